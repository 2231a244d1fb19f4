import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RULE_SETS } from '../../../../core/game/rules/rule-sets.ts';
import { BALL_RADIUS } from '../../../../core/game/table/ball.ts';
import { HALF_LENGTH, PITCH, penaltySpot } from '../../../../core/game/table/dimensions.ts';
import { reachOutline } from '../../../../core/game/table/keeping.ts';
import { cornerSpot, goalKickSpot } from '../../../../core/game/table/pitch.ts';
import styles from './pitch.module.css';
import { Ball, Figure, Keeper, Label, Limit, Path, Pitch, pointsOf, ShadedArea, spot, type Window } from './pitch.tsx';
import type { Topic } from './topics.ts';

interface Diagram extends Window {
  draw(t: TFunction<'learn'>): ReactNode;
}

const DIAGRAMS: Readonly<Record<Topic, Diagram>> = {
  colour: {
    centre: spot(16, 0),
    width: 60,
    draw: (t) => (
      <>
        <Figure at={spot(-7, 0)} facing={spot(0, 0)} team="attack" />
        <Path through={[spot(-4, 0), spot(21, -7)]} />
        <Path through={[spot(-4, 0), spot(21, 7)]} />
        <Ball at={spot(-4, 0)} />
        <Ball at={spot(24, -7.8)} radius={2.2} />
        <Ball at={spot(24, 7.8)} radius={2.2} colour="black" />
        <Label at={spot(22, -13)}>{t('diagrams.labels.again')}</Label>
        <Label at={spot(22, 13)}>{t('diagrams.labels.theirs')}</Label>
      </>
    ),
  },
  kickOff: {
    centre: spot(6, 0),
    width: 52,
    draw: (t) => (
      <>
        <Limit round={spot(0, 0)} radius={PITCH.circleRadius} />
        <Figure at={spot(-3, 0)} facing={spot(0, 0)} team="attack" />
        <Path through={[spot(0, 0), spot(15, -6)]} />
        <Path through={[spot(0, 0), spot(5, 3)]} />
        <Ball at={spot(0, 0)} />
        <Ball at={spot(16.6, -6.6)} />
        <Ball at={spot(6.4, 3.9)} />
        <Label at={spot(17, -10)}>{t('diagrams.labels.longEnough')}</Label>
        <Label at={spot(9, 6.4)} anchor="start">
          {t('diagrams.labels.tooShort')}
        </Label>
      </>
    ),
  },
  goals: {
    centre: spot(50, 0),
    width: 20,
    draw: (t) => (
      <>
        <Ball at={spot(HALF_LENGTH + 1.2, -2)} radius={BALL_RADIUS} />
        <Ball at={spot(HALF_LENGTH + 0.4, 2)} radius={BALL_RADIUS} />
        <Label at={spot(52.2, -2)} anchor="end">
          {t('diagrams.labels.goal')}
        </Label>
        <Label at={spot(52.2, 2)} anchor="end">
          {t('diagrams.labels.noGoal')}
        </Label>
      </>
    ),
  },
  wall: {
    centre: spot(23, 0),
    width: 74,
    draw: (t) => (
      <>
        <ShadedArea />
        <Limit round={spot(7, 3)} radius={RULE_SETS.amateur.wallDistance + BALL_RADIUS} />
        <Figure at={spot(4, 3.2)} facing={spot(7, 3)} team="attack" />
        <Figure at={spot(24.6, 1.8)} facing={spot(7, 3)} team="defence" lying />
        <Keeper />
        <Ball at={spot(7, 3)} />
        <Label at={spot(15.5, 0)}>{t('diagrams.labels.centimetres', { length: RULE_SETS.amateur.wallDistance })}</Label>
        <Label at={spot(44.8, -15)}>{t('diagrams.labels.noWall')}</Label>
      </>
    ),
  },
  keeper: {
    centre: spot(42, 0),
    width: 40,
    draw: (t) => (
      <>
        <polygon points={pointsOf(reachOutline(1))} className={styles.limit} />
        <Keeper />
        <Path through={[spot(47, 3), spot(28, 7.5)]} />
        <Ball at={spot(47, 3)} />
        <Label at={spot(43, -6)} anchor="end">
          {t('diagrams.labels.reach')}
        </Label>
      </>
    ),
  },
  out: {
    centre: spot(26, -17),
    width: 72,
    draw: (t) => (
      <>
        <Keeper />
        <Path through={[spot(18, -14), spot(10.6, -33)]} />
        <Path through={[spot(18, -14), spot(51, -1.6), spot(57, -10)]} />
        <Figure at={spot(16, -11.6)} facing={spot(18, -14)} team="attack" />
        <Ball at={spot(10, -35)} colour="black" />
        <Ball at={cornerSpot(1, spot(53, -1))} />
        <Ball at={goalKickSpot(1, spot(53, -1))} colour="black" />
        <Label at={spot(13, -32)} anchor="start">
          {t('diagrams.labels.kickIn')}
        </Label>
        <Label at={spot(48.5, -32)} anchor="end">
          {t('diagrams.labels.corner')}
        </Label>
        <Label at={spot(45.5, -12.6)}>{t('diagrams.labels.goalKick')}</Label>
      </>
    ),
  },
  freeKicks: {
    centre: spot(19, 0),
    width: 84,
    draw: (t) => (
      <>
        <Limit round={spot(5, 0)} radius={RULE_SETS.amateur.freeKickDistance + BALL_RADIUS} />
        <Figure at={spot(2, 0)} facing={spot(5, 0)} team="attack" />
        <Figure at={spot(30.4, 2)} facing={spot(5, 0)} team="defence" />
        <Keeper />
        <Ball at={spot(5, 0)} />
        <Label at={spot(19, 0)}>
          {t('diagrams.labels.centimetres', { length: RULE_SETS.amateur.freeKickDistance })}
        </Label>
      </>
    ),
  },
  penalties: {
    centre: spot(42, 0),
    width: 44,
    draw: (t) => (
      <>
        <ShadedArea />
        <Figure at={spot(39, 0)} facing={penaltySpot(1)} team="attack" />
        <Keeper />
        <Ball at={penaltySpot(1)} />
        <Label at={spot(42, 4)}>{t('diagrams.labels.spot')}</Label>
        <Label at={spot(52, -6.6)}>{t('diagrams.labels.still')}</Label>
      </>
    ),
  },
  time: {
    centre: spot(0, 0),
    width: 124,
    draw: (t) => (
      <>
        <Ball at={spot(-28, -14)} radius={3} />
        <Path through={[spot(-23, -14), spot(30, -14)]} />
        <Label at={spot(0, -20)}>{t('diagrams.labels.firstHalf')}</Label>
        <Ball at={spot(28, 14)} radius={3} colour="black" />
        <Path through={[spot(23, 14), spot(-30, 14)]} />
        <Label at={spot(0, 20)}>{t('diagrams.labels.secondHalf')}</Label>
      </>
    ),
  },
};

export function TopicDiagram({ topic }: { topic: Topic }): ReactNode {
  const { t } = useTranslation('learn');
  const { draw, ...window } = DIAGRAMS[topic];
  return (
    <Pitch {...window} label={t(`diagrams.${topic}`)}>
      {draw(t)}
    </Pitch>
  );
}
