import { ClipboardList } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../ui/button.tsx';
import { Page } from '../../ui/layout.tsx';
import { EmptyState } from '../../ui/notice.tsx';
import { ScoreLine } from '../report/score-line.tsx';
import { useCoachStore } from './coach-store.ts';
import { MatchReview } from './match-review.tsx';

/** The coach for a match that has no report in the club. */
export default function UnstoredScreen(): ReactNode {
  const { t } = useTranslation(['coach', 'report', 'common']);
  const match = useCoachStore(({ unstored }) => unstored);
  const play = <ButtonLink href="/play?against=computer">{t('common:nav.play')}</ButtonLink>;
  return (
    <Page title={t('report:title')} subtitle={match && t('unstored')} actions={match && play}>
      {match ? (
        <>
          <ScoreLine teams={match.teams} score={match.score} />
          <MatchReview match={match} />
        </>
      ) : (
        <EmptyState icon={ClipboardList} title={t('none.title')} text={t('none.text')}>
          {play}
        </EmptyState>
      )}
    </Page>
  );
}
