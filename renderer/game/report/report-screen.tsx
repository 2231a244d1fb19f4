import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MatchRecord } from '../../../core/api/matches.ts';
import { movesRatings } from '../../../core/game/rules/handicap.ts';
import { awayKitAgainst } from '../../../core/kit.ts';
import { bySide } from '../../../core/vocabulary.ts';
import { useRead } from '../../api/hooks.ts';
import { useFormat } from '../../locales/format.ts';
import { useSay } from '../../locales/language.ts';
import { Grid, Page } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Loaded } from '../../ui/progress.tsx';
import { pupilOf } from '../coach/coach-store.ts';
import { MatchReview } from '../coach/match-review.tsx';
import { useWayBack } from '../play/way-back.ts';
import { Comparison } from './comparison.tsx';
import { FoulList } from './foul-list.tsx';
import { MomentList } from './moment-list.tsx';
import { ScoreLine } from './score-line.tsx';

function Report({ id, players, score, fouls, origin, playedAt, counts, competition, details }: MatchRecord): ReactNode {
  const { t } = useTranslation(['report', 'play', 'handicap']);
  const say = useSay();
  const format = useFormat();
  const wayBack = useWayBack();
  const { data: kicks = [] } = useRead('matches.kicks', details && { matchId: id });
  const { data: moments } = useRead('matches.moments', details && { matchId: id });
  const first = bySide((side) => players[side][0]);
  const kits = details?.kits ?? { home: first.home.kit, away: awayKitAgainst(first.home.kit, first.away.kit) };
  const teams = bySide((side) => {
    const [player, partner] = players[side];
    if (partner) return { name: `${player.name} / ${partner.name}`, kit: kits[side] };
    // A career's opponents are no players of the club, and have no page.
    return { name: player.name, kit: kits[side], id: competition?.careerId && player.computer ? undefined : player.id };
  });
  const occasion = competition ? say(competition.round) : t('friendly');
  const when = origin === 'imported' ? format.date(playedAt) : format.dateTime(playedAt);

  return (
    <Page
      title={t('title')}
      subtitle={[occasion, details && t(`play:ruleSets.${details.ruleSet}`), when].filter(Boolean).join(' · ')}
      back={competition ? wayBack(competition) : undefined}
    >
      {!counts && <Notice tone="warning">{t('replaced')}</Notice>}
      <ScoreLine teams={teams} score={score} />
      {!movesRatings(score) && <Notice tone="neutral">{t('handicap:unrated')}</Notice>}
      {origin !== 'screen' && <Notice tone="neutral">{t(`origins.${origin}`)}</Notice>}
      <Grid>
        {moments && (
          <MomentList teams={teams} moments={moments} players={first} fixtureId={competition?.fixtureId ?? null} />
        )}
        {(details || fouls.length > 0) && <Comparison teams={teams} figures={details} fouls={fouls} />}
      </Grid>
      {details && kicks.length > 0 && (
        <MatchReview match={{ kicks, ruleSet: details.ruleSet, teams, score, side: pupilOf(first) }} />
      )}
      {fouls.length > 0 && <FoulList teams={teams} fouls={fouls} />}
    </Page>
  );
}

export function ReportScreen({ matchId }: { matchId: number }): ReactNode {
  return <Loaded query={useRead('matches.get', { matchId })}>{(record) => <Report {...record} />}</Loaded>;
}
