import type { Level } from '../../vocabulary.ts';
import type { Exercise } from '../practice/exercise.ts';
import { corner, lob, place, shoot } from '../practice/exercises.ts';
import { judgeShot } from '../practice/judging.ts';
import { HALF_LENGTH, PENALTY_DISTANCE } from '../table/dimensions.ts';
import { type Ring, stepFrom } from '../table/space.ts';
import type { StationName } from './games/targets.ts';

/** One kick of a party game, and what it is worth. */
export interface Station {
  readonly exercise: Exercise;
  /** For a goal, or for the innermost ring. Each ring further out is worth one less. */
  readonly points: number;
  /** The computer in goal. Without one, the keeper stands still. */
  readonly keeper?: Level;
}

/** A station's rings within one another, the largest first. */
export const ringsOf = (outer: Ring, { points }: Station): Ring[] =>
  Array.from({ length: points }, (_, ring) => ({ ...outer, radius: (outer.radius * (points - ring)) / points }));

const ringAt = (range: number, radius: number): Exercise => ({
  setup(history) {
    const setup = place.setup(history);
    return { ...setup, ring: { ...stepFrom(setup.turn.at, history.random.between(-0.5, 0.5), range), radius } };
  },
  judge: place.judge,
});

export const STATIONS: Readonly<Record<StationName, Station>> = {
  'near-ring': { exercise: ringAt(20, 7.5), points: 3 },
  'open-corner': { exercise: shoot, points: 2 },
  'far-ring': { exercise: ringAt(38, 12), points: 3 },
  lob: { exercise: lob, points: 3 },
  corner: { exercise: corner, points: 4 },
};

/** Each time that someone has scored, a better keeper comes, and the ball goes back as far as no wall is allowed (R13). */
const KEEPERS: readonly Level[] = ['windup', 'rusty', 'padlock'];
const STEP_BACK = 3;

export const penaltyRange = (stepsBack: number): number => PENALTY_DISTANCE + Math.min(2, stepsBack) * STEP_BACK;

export const penaltyStation = (stepsBack: number): Station => ({
  exercise: {
    setup: () => ({
      turn: { restart: 'penalty', side: 'home', at: { x: HALF_LENGTH - penaltyRange(stepsBack), z: 0 } },
      isManned: true,
      opening: {},
    }),
    judge: judgeShot,
  },
  points: 1,
  keeper: KEEPERS[stepsBack] ?? 'mainframe',
});
