import { ClipboardList, House, RotateCcw, Trophy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { foulsOf, type LineUp, scoreOf } from '../../../core/api/matches.ts';
import type { Replay } from '../../../core/match/replay.ts';
import type { MatchReport } from '../../../core/match/report.ts';
import { Refusal } from '../../../core/refusal.ts';
import type { MatchSettings } from '../../../core/rules/settings.ts';
import { winnerOf } from '../../../core/tournament/score.ts';
import { bySide } from '../../../core/vocabulary.ts';
import { useRead } from '../../api/hooks.ts';
import { useStartButton } from '../../input/use-start-button.ts';
import { errorText } from '../../locales/language.ts';
import { Comparison } from '../../report/comparison.tsx';
import { GoalList } from '../../report/goal-list.tsx';
import { ReplayDialog } from '../../report/replay-dialog.tsx';
import { ScoreLine } from '../../report/score-line.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Grid, Row } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Curtain } from '../hud/curtain.tsx';
import { kickOff } from '../kick-off.ts';
import type { Result } from './use-result.ts';

/** The fixture will never take this result, however often it is sent. */
const FIXTURE_REFUSALS = [
  'unknown-fixture',
  'fixture-not-ready',
  'fixture-finished',
  'wrong-players',
  'missing-player',
  'winner-needed',
];

function Storage({ result }: { result: Result }): ReactNode {
  const { t } = useTranslation('play');
  if (result.status === 'stored') {
    return <Notice tone="success">{t(result.asFriendly ? 'fullTime.storedFriendly' : 'fullTime.stored')}</Notice>;
  }
  if (result.status !== 'failed') {
    return <Notice tone="neutral">{t(result.status === 'guests' ? 'fullTime.guests' : 'fullTime.sending')}</Notice>;
  }
  const { error, sendAgain, sendAsFriendly } = result;
  const actions = (
    <Row>
      {error instanceof Refusal && FIXTURE_REFUSALS.includes(error.code) && (
        <Button onPress={sendAsFriendly}>{t('fullTime.asFriendly')}</Button>
      )}
      <Button variant="primary" onPress={sendAgain}>
        {t('fullTime.sendAgain')}
      </Button>
    </Row>
  );
  return (
    <Notice tone="danger" title={t('fullTime.failed')} actions={actions}>
      {errorText(error)}
    </Notice>
  );
}

interface Props {
  lineUp: LineUp;
  settings: MatchSettings;
  report: MatchReport;
  result: Result;
}

function Ways({ lineUp, settings, result }: Omit<Props, 'report'>): ReactNode {
  const { t } = useTranslation('play');
  const { fixtureId } = lineUp;
  const fixture = useRead('fixtures.get', fixtureId === null ? null : { fixtureId }).data?.fixture;
  const rematch = (): void => kickOff(lineUp, settings);
  useStartButton(rematch, fixtureId === null && (result.status === 'stored' || result.status === 'guests'));
  const variant = result.status === 'failed' ? 'secondary' : 'primary';
  return (
    <Row justify="center" gap={3}>
      {fixture && (
        <ButtonLink size="large" variant={variant} icon={Trophy} href={`/competitions/${fixture.competitionId}`}>
          {t('fullTime.toCompetition')}
        </ButtonLink>
      )}
      {fixtureId === null && (
        <Button size="large" variant={variant} icon={RotateCcw} onPress={rematch}>
          {t('fullTime.rematch')}
        </Button>
      )}
      {result.status === 'stored' && (
        <ButtonLink size="large" icon={ClipboardList} href={`/matches/${result.matchId}`}>
          {t('fullTime.report')}
        </ButtonLink>
      )}
      <ButtonLink size="large" icon={House} href="/">
        {t('fullTime.home')}
      </ButtonLink>
    </Row>
  );
}

/** No button has the focus at first, since the players may still be pressing their kick keys. */
export function FullTime({ report, ...props }: Props): ReactNode {
  const { t } = useTranslation('play');
  const [replay, setReplay] = useState<Replay | null>(null);
  const { sides } = props.lineUp;
  const score = scoreOf(report);
  const winner = winnerOf(score);
  const goals = report.goals.map((goal) => ({ ...goal, hasReplay: goal.replay !== null }));
  return (
    <Curtain wide title={winner ? t('fullTime.winner', { name: sides[winner].name }) : t('fullTime.draw')}>
      <ScoreLine teams={sides} score={score} />
      <Storage result={props.result} />
      <Ways {...props} />
      <Grid>
        <GoalList teams={sides} goals={goals} onReplay={(goal) => setReplay(goals[goal]?.replay ?? null)} />
        <Comparison teams={sides} figures={report} fouls={foulsOf(report)} />
      </Grid>
      {replay && (
        <ReplayDialog replay={replay} kits={bySide((side) => sides[side].kit)} onClose={() => setReplay(null)} />
      )}
    </Curtain>
  );
}
