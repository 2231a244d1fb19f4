import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { errorText } from '../locales/language.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { EmptyState } from '../ui/notice.tsx';

export function Crashed({ error }: { error: unknown }): ReactNode {
  const { t } = useTranslation();
  return (
    <EmptyState icon={TriangleAlert} title={t('crashed.title')} text={`${errorText(error)} ${t('crashed.text')}`}>
      <Button variant="primary" onPress={() => location.reload()}>
        {t('crashed.reload')}
      </Button>
      <ButtonLink href="/">{t('notFound.home')}</ButtonLink>
    </EmptyState>
  );
}
