import { useQuery } from '@tanstack/react-query';
import type { TFunction } from 'i18next';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sideName, type UnfinishedMatch } from '../../../core/api/matches.ts';
import { call } from '../../api/client.ts';
import { useRead } from '../../api/hooks.ts';
import { useFormat } from '../../locales/format.ts';
import { ask } from '../../ui/ask.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Row } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toastError } from '../../ui/toast.tsx';
import { matchRoute } from './kick-off.ts';
import { discardResult, KEPT_RESULTS_QUERY, keptResults } from './match/kept-results.ts';

/** How many unfinished matches are listed. Older ones appear as these are resumed or discarded. */
const MOST_SHOWN = 3;

export function discard(key: string): Promise<void> {
  discardResult(key);
  return call('matches.discard', { key });
}

/** Asks first, and answers whether the player said yes. */
export async function discardMatch(key: string, t: TFunction<'menus'>): Promise<boolean> {
  const yes = await ask({
    title: t('resume.ask'),
    text: t('resume.askText'),
    yes: t('resume.discard'),
    isDanger: true,
  });
  if (yes) await discard(key).catch(toastError);
  return yes;
}

type Offer = Omit<UnfinishedMatch, 'savedAt'> & { readonly savedAt?: number };

function Unfinished({ lineUp: { key, sides }, score, period, savedAt }: Offer): ReactNode {
  const { t } = useTranslation('menus');
  const format = useFormat();
  const actions = (
    <Row>
      <Button onPress={() => discardMatch(key, t)}>{t('resume.discard')}</Button>
      <ButtonLink variant="primary" icon={Play} href={matchRoute(key)}>
        {t(period ? 'resume.resume' : 'resume.store')}
      </ButtonLink>
    </Row>
  );
  return (
    <Notice
      tone="warning"
      title={`${sideName(sides.home)} ${score.home}:${score.away} ${sideName(sides.away)}`}
      actions={actions}
    >
      {period && savedAt
        ? t('resume.unfinished', { period: t(`periods.${period}`, { ns: 'play' }), when: format.dateTime(savedAt) })
        : t('resume.notStored')}
    </Notice>
  );
}

/** The matches that were cut off or not stored: all of them, or those of one fixture. */
export function useUnfinished(fixtureId?: number): Offer[] {
  const { data: saved = [] } = useRead('matches.unfinished', {});
  const { data: kept = [] } = useQuery({ queryKey: KEPT_RESULTS_QUERY, queryFn: keptResults, gcTime: 0, staleTime: 0 });
  return [
    ...kept.map(({ lineUp, snapshot }) => ({ lineUp, score: snapshot.game.score, period: null })),
    ...saved.filter(({ lineUp }) => !kept.some((result) => result.lineUp.key === lineUp.key)),
  ].filter(({ lineUp }) => fixtureId === undefined || lineUp.fixtureId === fixtureId);
}

export function ResumeNotice({ fixtureId }: { fixtureId?: number }): ReactNode {
  return useUnfinished(fixtureId)
    .slice(0, MOST_SHOWN)
    .map((match) => <Unfinished key={match.lineUp.key} {...match} />);
}
