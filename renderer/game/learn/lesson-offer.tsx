import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '../../api/hooks.ts';
import { useSettings } from '../../api/settings.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Row } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';

/** Offers the lesson on the set-up screen, without holding up the kick-off. */
export function LessonOffer(): ReactNode {
  const { t } = useTranslation('learn');
  const [{ lesson }, change] = useSettings('learn');
  // Until the settings are in, the default would show the offer to those who have turned it down.
  const { isSuccess } = useRead('settings.get', {});
  if (!isSuccess || lesson !== 'new') return null;
  const actions = (
    <Row>
      <ButtonLink size="small" icon={GraduationCap} href="/learn/lesson">
        {t('lesson.start')}
      </ButtonLink>
      <Button size="small" variant="quiet" onPress={() => change({ lesson: 'declined' })}>
        {t('offer.decline')}
      </Button>
    </Row>
  );
  return <Notice actions={actions}>{t('offer.text')}</Notice>;
}
