import { type ReactNode, use, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Score, StoredFoul } from '../../../../core/club/competitions/score.ts';
import type { FixtureView } from '../../../../core/club/competitions/views/types.ts';
import { pairText } from '../../../../core/club/competitions/wording.ts';
import { bySide, DECIDERS, type Decider, leaderOf } from '../../../../core/vocabulary.ts';
import { useRead } from '../../../api/hooks.ts';
import { Button, ButtonLink } from '../../../ui/button.tsx';
import { Segmented } from '../../../ui/choice.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { openDialog, useClose } from '../../../ui/dialogs.tsx';
import { Soft } from '../../../ui/layout.tsx';
import { Menu } from '../../../ui/menu.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { CompetitionContext } from '../competition-context.ts';
import { otherName } from '../event/names.ts';
import { useTexts } from '../texts.ts';
import { isOpen, isSettled, playRoute } from './fixture-state.ts';
import { FoulCounter } from './foul-counter.tsx';
import { GoalPair, goalsOf, typedPair } from './goal-pair.tsx';
import styles from './results.module.css';
import { useEnterResult } from './use-enter-result.ts';
import { useWalkoverItems } from './walkover.ts';

interface Props {
  fixture: FixtureView;
  storedFouls: readonly StoredFoul[];
  /** What has been typed already, in place of the stored score. */
  begun?: Score;
}

function OtherWays({ fixture }: { fixture: FixtureView }): ReactNode {
  const { t } = useTexts();
  const close = useClose();
  const items = useWalkoverItems(fixture, close);
  return (
    <>
      {isOpen(fixture) && <ButtonLink href={playRoute(fixture)}>{t('fixture.playOnScreen')}</ButtonLink>}
      {fixture.matchId !== null && <ButtonLink href={`/matches/${fixture.matchId}`}>{t('fixture.report')}</ButtonLink>}
      <Menu label={t('result.notPlayed')} items={items} trigger={<Button>{t('result.notPlayed')}</Button>} />
    </>
  );
}

function ResultForm({ fixture, storedFouls, begun }: Props): ReactNode {
  const { t, say, term, sides } = useTexts();
  const handicapText = useTranslation('handicap').t;
  const close = useClose();
  const open = use(CompetitionContext);
  const start = begun ?? fixture.score;
  const [typedGoals, setTypedGoals] = useState(typedPair(start?.goals));
  const [typedShootOut, setTypedShootOut] = useState(typedPair(start?.shootOut));
  const [inPlay, setInPlay] = useState<Decider>(
    !start || start.decider === 'shoot-out' ? 'regular-time' : start.decider,
  );
  const [fouls, setFouls] = useState<StoredFoul[]>();
  const [tried, setTried] = useState(false);
  const { enter, error, isPending } = useEnterResult(fixture);
  const names = sides(fixture);
  const goals = goalsOf(typedGoals);
  const isLevel = fixture.needsWinner && goals !== null && leaderOf(goals) === null;
  const shootOut = isLevel ? goalsOf(typedShootOut) : null;
  const isComplete = goals !== null && (!isLevel || shootOut !== null);

  const save = async (): Promise<void> => {
    setTried(true);
    if (isComplete && (await enter({ goals, decider: isLevel ? 'shoot-out' : inPlay, shootOut }, fouls))) close();
  };
  return (
    <Dialog
      wide
      title={t(isSettled(fixture) ? 'result.correct' : 'result.enter')}
      submit={{ onSubmit: () => void save() }}
      actions={<OtherWays fixture={fixture} />}
      write={{ isPending, error }}
    >
      <Soft>{[open && otherName(open, fixture.competitionId), say(fixture.title)].filter(Boolean).join(' · ')}</Soft>
      {fixture.start && <Notice>{handicapText('started', { start: pairText(fixture.start) })}</Notice>}
      <div className={styles.sheet}>
        <b>{names.home}</b>
        <GoalPair
          labels={bySide((side) => t('result.goalsOf', { name: names[side] }))}
          pair={typedGoals}
          onChange={setTypedGoals}
          autoFocus={!begun}
        />
        <b>{names.away}</b>
        {isLevel && (
          <>
            <span>{t('result.shootOut')}</span>
            <GoalPair
              labels={bySide((side) => t('result.penaltiesOf', { name: names[side] }))}
              pair={typedShootOut}
              onChange={setTypedShootOut}
              autoFocus={begun !== undefined && !tried}
            />
          </>
        )}
      </div>
      {fixture.needsWinner && !isLevel && (
        <Segmented
          label={t('result.decider')}
          hint={t('result.deciderHint')}
          className={styles.decider}
          options={DECIDERS.filter((value) => value !== 'shoot-out').map((value) => ({
            value,
            label: term(`decider.${value}`),
          }))}
          value={inPlay}
          onChange={setInPlay}
        />
      )}
      <FoulCounter names={names} fouls={fouls ?? storedFouls} onChange={setFouls} />
      {tried && !isComplete && (
        <Notice tone="danger">{t(goals ? 'result.shootOutMissing' : 'result.goalsMissing')}</Notice>
      )}
    </Dialog>
  );
}

function ResultDialog({ fixtureId, ...props }: Pick<Props, 'begun'> & { fixtureId: number }): ReactNode {
  const { data, error, isStale } = useRead('fixtures.get', { fixtureId });
  const { t } = useTexts();
  // The form copies the stored score once, so it must not start from an answer kept from an earlier visit.
  const [wasFresh, setWasFresh] = useState(false);
  if (data && !isStale && !wasFresh) setWasFresh(true);
  if (error && !wasFresh) return <Dialog title={t('result.enter')} error={error} />;
  return data && wasFresh && <ResultForm fixture={data.fixture} storedFouls={data.fouls} {...props} />;
}

/** Everything about one result: goals, how it was decided, fouls, or that it was not played. */
export function openResult(fixtureId: number, begun?: Score): void {
  openDialog(<ResultDialog fixtureId={fixtureId} begun={begun} />);
}
