import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from './button.tsx';
import { EmptyState } from './notice.tsx';

export function NotFound(): ReactNode {
  const { t } = useTranslation();
  return (
    <EmptyState icon={Compass} title={t('notFound.title')}>
      <ButtonLink href="/" variant="primary">
        {t('notFound.home')}
      </ButtonLink>
    </EmptyState>
  );
}
