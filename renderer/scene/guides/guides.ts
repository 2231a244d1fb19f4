import type { MatchView } from '../../../core/match/view.ts';
import type { Help } from '../../../core/rules/settings.ts';
import { BALL_RADIUS } from '../../../core/table/ball.ts';
import { type End, otherEnd, penaltySpot } from '../../../core/table/dimensions.ts';
import type { Spot, Vector } from '../../../core/table/space.ts';
import { type BySide, otherSide, SIDES, type Side } from '../../../core/vocabulary.ts';

export interface Target extends Spot {
  readonly radius: number;
}

/** What is drawn on the felt to help the players, and what the camera needs to know about the play. */
export interface Guides {
  readonly ballMarked: boolean;
  readonly ballMoving: boolean;
  /** The stop that the behind-the-kicker camera frames, and whether it stands with the defender. */
  readonly follow: { readonly at: Spot; readonly attacked: End; readonly defending: boolean } | null;
  readonly turn: { readonly side: Side; readonly attacked: End } | null;
  /** The heading of each kicker at the ball. */
  readonly aims: readonly number[];
  /** The circle round the ball that a wall must stay out of. */
  readonly wallLimit: (Target & { readonly breached: boolean }) | null;
  /** The penalty area that the ball lies in, so that no wall is allowed. */
  readonly noWallAt: End | null;
  /** A wall that would give away a foul where it is. */
  readonly badWall: Spot | null;
  readonly keeperReach: { readonly end: End; readonly mayPlay: boolean } | null;
  /** The ball's previewed flight. */
  readonly path?: readonly Vector[];
  readonly targets?: readonly Target[];
}

export const NO_GUIDES: Guides = {
  ballMarked: false,
  ballMoving: false,
  follow: null,
  turn: null,
  aims: [],
  wallLimit: null,
  noWallAt: null,
  badWall: null,
  keeperReach: null,
};

function defenderGuides(view: MatchView, defender: Side): Partial<Guides> {
  const { x, z } = view.ball.position;
  const { wall, wallFoul, may } = view.sides[defender];
  const breached = wallFoul === 'wall-too-near';
  return {
    wallLimit: view.wallDistance === null ? null : { x, z, radius: view.wallDistance + BALL_RADIUS, breached },
    noWallAt: view.wallDistance === null ? view.ends[defender] : null,
    badWall: wallFoul ? wall.at : null,
    keeperReach: { end: view.ends[defender], mayPlay: may.keeperPlay },
  };
}

/**
 * Each guide belongs to the player it helps, and a pro gets none. The behind-the-kicker camera changes ends with every
 * turn, unless there is one `viewer`: then it always faces the way that side plays.
 */
export function guidesFor(view: MatchView, help: BySide<Help>, viewer?: Side): Guides {
  const ball = { ...NO_GUIDES, ballMarked: true, ballMoving: !view.ball.resting && view.phase !== 'toss' };
  if (!view.turn) return ball;
  const { side, at } = view.turn;
  const defender = otherSide(side);
  const attacked = otherEnd(view.ends[side]);
  // After a goal the turn is already the kick-off, but everyone still wants to see the net.
  const follow =
    view.breakReason === 'goal'
      ? { at: penaltySpot(view.ends[side]), attacked: view.ends[side], defending: viewer === side }
      : { at, attacked, defending: viewer === defender };
  const inPlay = { ...ball, follow };
  if (view.phase !== 'wait' && view.phase !== 'kick') return inPlay;
  const helped = SIDES.filter((player) => help[player] !== 'pro');
  return {
    ...inPlay,
    turn: helped.length > 0 ? { side, attacked } : null,
    aims: helped
      .filter((player) => view.sides[player].role === 'attack')
      .map((player) => view.sides[player].stance.aim),
    ...(helped.includes(defender) && defenderGuides(view, defender)),
  };
}
