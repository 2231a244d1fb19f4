import { HELP } from '../../../../core/game/match/help.ts';
import type { MatchView } from '../../../../core/game/match/view.ts';
import type { Help } from '../../../../core/game/rules/settings.ts';
import { BALL_RADIUS } from '../../../../core/game/table/ball.ts';
import { type End, otherEnd } from '../../../../core/game/table/dimensions.ts';
import type { Ring, Spot, Vector } from '../../../../core/game/table/space.ts';
import { type BySide, otherSide, SIDES, type Side } from '../../../../core/vocabulary.ts';

/** How a kick would end. `short` fails a demand of the turn, such as leaving the centre circle or being a shot. */
export type Outlook = 'kept' | 'goal' | 'short' | 'plain';

/** A kick that somebody is preparing, as it is shown at the ball. */
export interface ShownKick {
  readonly side: Side;
  readonly aim: number;
  /** The angle to either side of `aim` within which the true aim is secret, or 0. */
  readonly fan: number;
  /** As shares of the most. A curl to the right is positive. */
  readonly loft: number;
  readonly curl: number;
  /** Places on the power gauge, from 0 to 1. */
  readonly share: number | null;
  readonly lastShare: number | null;
  /** How the kick would end at each place on the gauge, as far as the player's help tells. */
  readonly outlooks: readonly Outlook[];
  /** Whether the aim's line goes on to the edge of the pitch. */
  readonly hasLine: boolean;
}

/** What is drawn on the felt to help the players. */
export interface Guides {
  readonly ballMarked: boolean;
  readonly ballMoving: boolean;
  readonly turn: { readonly side: Side; readonly attacked: End } | null;
  /** Of each person whose kicker is at the ball, or whose keeper may play it. */
  readonly kicks: readonly ShownKick[];
  /** The circle round the ball that a wall must stay out of. */
  readonly wallLimit: (Ring & { readonly breached: boolean }) | null;
  /** The penalty area that the ball lies in, so that no wall is allowed. */
  readonly noWallAt: End | null;
  /** A wall that would give away a foul where it is. */
  readonly badWall: Spot | null;
  readonly keeperReach: { readonly end: End; readonly mayPlay: boolean } | null;
  /** The ball's previewed flight. */
  readonly path?: readonly Vector[];
  readonly targets?: readonly Ring[];
}

export const NO_GUIDES: Guides = {
  ballMarked: false,
  ballMoving: false,
  turn: null,
  kicks: [],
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

/** Each guide is shown only if the player whom it helps has guides on. A pro gets none. */
export function guidesFor(view: MatchView, help: BySide<Help>): Guides {
  const ball = { ...NO_GUIDES, ballMarked: true, ballMoving: !view.ball.resting && view.phase !== 'toss' };
  if (!view.turn) return ball;
  const { side } = view.turn;
  const defender = otherSide(side);
  const attacked = otherEnd(view.ends[side]);
  if (view.phase !== 'wait' && view.phase !== 'kick') return ball;
  const helped = SIDES.filter((player) => HELP[help[player]].showsGuides);
  return {
    ...ball,
    turn: helped.length > 0 ? { side, attacked } : null,
    ...(helped.includes(defender) && defenderGuides(view, defender)),
  };
}
