import type { Turn } from '../../../core/game/rules/turn.ts';
import { GOAL, goalCentre } from '../../../core/game/table/dimensions.ts';
import { distance, headingTo, wrapAngle } from '../../../core/game/table/space.ts';
import { MAX_OFFSET, type Stance } from '../../../core/game/table/stance.ts';

/** Two people look at one screen, so there an aim at the goal shows only as a fan over all of it. */
export interface Fan {
  /** The heading to the middle of the goal. */
  readonly middle: number;
  /** The angle from there to either edge. */
  readonly half: number;
  /** The angle that one tap of a key moves the aim. Two taps lead from the middle into a corner. */
  readonly step: number;
}

/** In centimetres from the middle of the goal. */
const REACH = { edge: GOAL.width / 2 + 1.75, corner: GOAL.width / 2 - 1.15 } as const;
/** A shot with full curl starts up to this many radians further out. */
const CURL_ALLOWANCE = 0.15;

/** Where a kick is from, and the end that it attacks. */
export type Attack = Pick<Turn, 'at' | 'end' | 'mayScore'>;

export function fanOf({ at, end }: Attack, offset: number): Fan {
  const range = distance(at, goalCentre(end));
  return {
    middle: headingTo(at, goalCentre(end)),
    half: Math.atan2(REACH.edge, range) + (CURL_ALLOWANCE * Math.abs(offset)) / MAX_OFFSET,
    step: Math.atan2(REACH.corner, range) / 2,
  };
}

export function isInFan(turn: Attack, { aim, offset }: Stance): boolean {
  const { middle, half } = fanOf(turn, offset);
  return turn.mayScore && Math.abs(wrapAngle(aim - middle)) <= half;
}
