import { ClipboardList, House, RotateCcw, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { foulsOf, type LineUp, scoreOf, sideName } from '../../../../core/api/matches.ts';
import { winnerOf } from '../../../../core/club/competitions/score.ts';
import { pairText } from '../../../../core/club/competitions/wording.ts';
import type { MatchReport } from '../../../../core/game/match/report.ts';
import type { MatchSettings } from '../../../../core/game/rules/settings.ts';
import { momentsOf } from '../../../../core/game/show/moments.ts';
import { bySide } from '../../../../core/vocabulary.ts';
import { useRead } from '../../../api/hooks.ts';
import { errorText } from '../../../locales/language.ts';
import { Button, ButtonLink } from '../../../ui/button.tsx';
import { Grid, Row } from '../../../ui/layout.tsx';
import { navigate } from '../../../ui/navigation.ts';
import { Notice } from '../../../ui/notice.tsx';
import { pupilOf, reviewUnstored } from '../../coach/coach-store.ts';
import { useStartButton } from '../../input/use-start-button.ts';
import { Comparison } from '../../report/comparison.tsx';
import { MomentList } from '../../report/moment-list.tsx';
import { ScoreLine } from '../../report/score-line.tsx';
import { Debrief } from '../../show/debrief.tsx';
import { TableDialog } from '../hud/table-dialog.tsx';
import { pluralIf } from '../hud/wording.ts';
import { kickOff } from '../kick-off.ts';
import { useWayBack } from '../way-back.ts';
import { NextHandicap } from './next-handicap.tsx';
import { isRefusedByFixture } from './send-result.ts';
import type { ResultStatus } from './use-result.ts';

/** The result may have been corrected or taken back since it was stored. */
function Stored({ matchId, asFriendly }: { matchId: number; asFriendly: boolean }): ReactNode {
  const { t } = useTranslation(['menus', 'report']);
  const { data, error } = useRead('matches.get', { matchId });
  if (error) return <Notice tone="warning">{errorText(error)}</Notice>;
  if (!data) return <Notice tone="neutral">{t('fullTime.sending')}</Notice>;
  if (!data.counts) return <Notice tone="warning">{t('report:replaced')}</Notice>;
  return <Notice tone="success">{t(asFriendly ? 'fullTime.storedFriendly' : 'fullTime.stored')}</Notice>;
}

/** Where the series stands with this match, or that the match is played again. */
function Series({ fixtureId }: { fixtureId: number }): ReactNode {
  const { t } = useTranslation('series');
  const { series, score, winner } = useRead('fixtures.get', { fixtureId }).data?.fixture ?? {};
  if (!series || !score) return null;
  if (!winner) return <Notice>{t('fullTime.replayed')}</Notice>;
  const text = t(series.decides ? 'fullTime.decided' : 'fullTime.stands', { wins: pairText(series.wins) });
  return series.bestOf > 1 && <Notice>{text}</Notice>;
}

function Storage({ result }: { result: ResultStatus }): ReactNode {
  const { t } = useTranslation('menus');
  if (result.status === 'stored') return <Stored {...result} />;
  if (result.status !== 'failed') {
    return <Notice tone="neutral">{t(result.status === 'guests' ? 'fullTime.guests' : 'fullTime.sending')}</Notice>;
  }
  const { error, sendAgain, sendAsFriendly } = result;
  const actions = (
    <Row>
      {isRefusedByFixture(error) && <Button onPress={sendAsFriendly}>{t('fullTime.asFriendly')}</Button>}
      <Button variant="primary" onPress={sendAgain}>
        {t('fullTime.sendAgain')}
      </Button>
    </Row>
  );
  return (
    <Notice tone="danger" title={t('fullTime.failed')} actions={actions}>
      {errorText(error)} {t(isRefusedByFixture(error) ? 'fullTime.kept' : 'fullTime.resending')}
    </Notice>
  );
}

interface Props {
  lineUp: LineUp;
  settings: MatchSettings;
  report: MatchReport;
  result: ResultStatus;
}

function Ways({ lineUp, settings, result, onCoach }: Omit<Props, 'report'> & { onCoach?(): void }): ReactNode {
  const { t } = useTranslation(['menus', 'career', 'coach']);
  const { fixtureId } = lineUp;
  const found = useRead('fixtures.get', fixtureId === null ? null : { fixtureId }).data;
  const wayBack = useWayBack();
  const back =
    found && wayBack({ id: found.fixture.competitionId, name: found.competitionName, careerId: found.careerId });
  const rematch = (): void => kickOff(lineUp, settings);
  useStartButton(() => (back ? navigate(back.href) : fixtureId === null && rematch()));
  const variant = result.status === 'failed' ? 'secondary' : 'primary';
  return (
    <Row justify="center" gap={3}>
      {back && (
        <ButtonLink size="large" variant={variant} icon={Trophy} href={back.href}>
          {t(found?.careerId ? 'career:back' : 'fullTime.toCompetition')}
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
      {result.status === 'guests' && onCoach && (
        <Button size="large" icon={ClipboardList} onPress={onCoach}>
          {t('coach:title')}
        </Button>
      )}
      <ButtonLink size="large" icon={House} href="/">
        {t('fullTime.home')}
      </ButtonLink>
    </Row>
  );
}

/** No button has the focus at first, since the players may still be pressing their kick keys. */
export function FullTime({ report, ...props }: Props): ReactNode {
  const { t } = useTranslation('menus');
  const sides = bySide((side) => ({ name: sideName(props.lineUp.sides[side]), kit: props.lineUp.sides[side].kit }));
  const score = scoreOf(report);
  const winner = winnerOf(score);
  const { kicks, ruleSet } = report;
  const toCoach = (): void =>
    reviewUnstored({ kicks, ruleSet, score, teams: sides, side: pupilOf(props.lineUp.sides) });
  const moments = useMemo(() => momentsOf(report), [report]);
  const title = winner
    ? t('fullTime.winner', { name: sides[winner].name, ...pluralIf(props.lineUp.sides[winner].partner !== undefined) })
    : t('fullTime.draw');
  return (
    <TableDialog wide title={title}>
      <ScoreLine teams={sides} score={score} />
      <Debrief
        lineUp={props.lineUp}
        winner={winner}
        matchId={props.result.status === 'stored' ? props.result.matchId : null}
      />
      <Storage result={props.result} />
      {props.result.status === 'stored' && !props.result.asFriendly && props.lineUp.fixtureId !== null && (
        <Series fixtureId={props.lineUp.fixtureId} />
      )}
      {props.lineUp.fixtureId === null && (
        <NextHandicap lineUp={props.lineUp} settings={props.settings} score={score} />
      )}
      <Ways {...props} onCoach={kicks.length > 0 ? toCoach : undefined} />
      <Grid>
        <MomentList teams={sides} moments={moments} players={props.lineUp.sides} fixtureId={props.lineUp.fixtureId} />
        <Comparison teams={sides} figures={report} fouls={foulsOf(report)} />
      </Grid>
    </TableDialog>
  );
}
