import type { Controller } from '../../../core/game/match/driver.ts';
import type { MatchInput } from '../../../core/game/match/input.ts';
import type { Match } from '../../../core/game/match/match-types.ts';
import { firstLegalWall, wallFacingBall } from '../../../core/game/match/positions.ts';
import { TRIGGERS } from '../../../core/game/opponent/flaws.ts';
import type { Routine } from '../../../core/game/opponent/hands.ts';
import type { Turn } from '../../../core/game/rules/turn.ts';
import { GOAL, goalCentre } from '../../../core/game/table/dimensions.ts';
import { FEET } from '../../../core/game/table/figures.ts';
import { headingTo, stepFrom } from '../../../core/game/table/space.ts';
import type { Stance } from '../../../core/game/table/stance.ts';
import type { Side } from '../../../core/vocabulary.ts';
import { type Habits, mindOf } from '../../fairness/person.ts';
import { withTrick } from '../../fairness/tricks.ts';
import { withPrelude } from './prelude.ts';

export interface Pupil {
  readonly side: Side;
  readonly seed: number;
  readonly habits: Habits;
  /** Changes his stance without kicking, which his scripted hand cannot do. */
  show(stance: Partial<Stance>): void;
}

/** A mind that does what one scouting report says, and all else as usual. */
export type AdvisedMind = (pupil: Pupil) => Controller;

const SECONDS = { look: 0.05, swing: 0.4, spare: 0.4, lastMoves: 0.8 } as const;

function* awaitReady(match: Match): Routine {
  while (match.view().phase === 'wait') yield SECONDS.look;
}

/** At the near post, or with `way` -1 at the far one. */
const atPost = ({ at, end }: Turn, way = 1): number =>
  headingTo(at, { ...goalCentre(end), z: (way * (at.z < 0 ? -GOAL.width : GOAL.width)) / 2 });

export const ignore: AdvisedMind = ({ side, seed, habits }) => mindOf(side, seed, habits);

export const waitBeforeShooting: AdvisedMind = ({ side, seed, habits }) =>
  withPrelude(side, seed, habits, function* (match) {
    yield* awaitReady(match);
    yield TRIGGERS.waitSeconds - SECONDS.lastMoves;
  });

export const feint: AdvisedMind = ({ side, seed, habits, show }) =>
  withPrelude(side, seed, habits, function* (match, turn) {
    yield* awaitReady(match);
    show({ aim: atPost(turn) });
    yield TRIGGERS.cornerSeconds + SECONDS.spare;
  });

export const swingTheAim: AdvisedMind = ({ side, seed, habits, show }) =>
  withPrelude(side, seed, habits, function* (match, turn) {
    yield* awaitReady(match);
    for (let swing = 0; swing <= TRIGGERS.swings; swing++) {
      show({ aim: atPost(turn, swing % 2 ? -1 : 1) });
      yield SECONDS.swing;
    }
  });

export const turnHisBack: AdvisedMind = ({ side, seed, habits, show }) =>
  withPrelude(side, seed, habits, function* (match, turn) {
    yield* awaitReady(match);
    show({ aim: headingTo(goalCentre(turn.end), turn.at) });
    yield TRIGGERS.backTurnedSeconds + SECONDS.spare;
  });

export const changeFeet: AdvisedMind = ({ side, seed, habits, show }) =>
  withPrelude(side, seed, habits, function* (match) {
    yield* awaitReady(match);
    for (let change = 0; change < TRIGGERS.footChanges; change++) {
      show({ foot: FEET[(FEET.indexOf(match.view().sides[side].stance.foot) + 1) % FEET.length] });
      yield SECONDS.swing;
    }
  });

export const keepKeeperMoving: AdvisedMind = (pupil) =>
  withTrick(ignore(pupil), { fidget: 'sways his keeper', every: 0.6 }, pupil.side, pupil.seed, true);

export const layTheWall: AdvisedMind = ({ side, seed, habits }) =>
  mindOf(side, seed, { ...habits, walls: { set: 1, lying: 1 } });

/** As near to his own goal as the rules allow, in front of its near half. */
function wallFarBack(turn: Turn): MatchInput {
  const goal = { ...goalCentre(turn.end), z: (Math.sign(turn.at.z) * GOAL.width) / 5 };
  const outwards = headingTo(goal, turn.at);
  const wall = firstLegalWall(turn, (along) => wallFacingBall(turn.at, stepFrom(goal, outwards, along), false));
  return wall ? { type: 'wall', ...wall.at, lying: false } : { type: 'lift' };
}

export const standTheWallBack: AdvisedMind = (pupil) => {
  const mind = ignore(pupil);
  return (match, events) => {
    const send = (side: Side, input: MatchInput): void => {
      const turn = input.type === 'wall' && match.view().turn;
      match.send(side, turn ? wallFarBack(turn) : input);
    };
    mind({ ...match, send }, events);
  };
};
