import type { Help } from '../rules/settings.ts';
import { endOf, type Game } from '../rules/state.ts';
import type { Turn } from '../rules/terms.ts';
import { wallDistance } from '../rules/walls.ts';
import { BALL_RADIUS } from '../table/ball.ts';
import { CENTRE_SPOT, otherEnd, STEP_SECONDS } from '../table/dimensions.ts';
import type { Foot } from '../table/figures.ts';
import { clamp, type Spot, wrapAngle } from '../table/space.ts';
import {
  distanceToWall,
  LIFTED,
  MAX_GAP,
  MAX_OFFSET,
  type Placement,
  type Stance,
  type Wall,
} from '../table/stance.ts';
import type { Table } from '../table/table-types.ts';
import type { Side } from '../vocabulary.ts';
import type { MatchInput, Role } from './input.ts';
import { nearestLegalWall, openingAim, openingWall, wallFacingBall } from './positions.ts';

/** Below the pro's level, the hand lets go of a wall this long after it last moved it. */
const GRIP_SECONDS = 0.3;
/** A kicker is taken off the pitch this long after his kick. */
const FOLLOW_THROUGH_SECONDS = 0.35;

/** One player's hand on his kicker, which is at the ball, standing as a wall, or lifted. */
export class KickerHand {
  role: Role = 'defend';
  stance: Stance;
  /** Where the wall is, or would be put first. */
  wall: Wall = wallFacingBall(CENTRE_SPOT, CENTRE_SPOT, false);
  placement: Placement = LIFTED;
  readonly #table: Table;
  readonly #side: Side;
  readonly #help: Help;
  #later: { left: number; readonly act: () => void } | null = null;

  constructor(table: Table, side: Side, help: Help, foot: Foot) {
    this.#table = table;
    this.#side = side;
    this.#help = help;
    this.stance = { aim: 0, gap: 0, offset: 0, foot };
  }

  /** A pro is handed the ball at a restart only, and sets his own wall. */
  beginTurn(game: Game, turn: Turn): void {
    const end = endOf(game, this.#side);
    const helped = this.#help !== 'pro';
    this.stance = { aim: openingAim(turn.at, otherEnd(end)), gap: 0, offset: 0, foot: this.stance.foot };
    this.role = 'defend';
    if (!helped && !turn.restart && this.#wallMayStay(turn, game)) return;
    this.lift();
    const wall = openingWall(turn, end);
    this.wall = wall ?? wallFacingBall(turn.at, { x: 0, z: turn.at.z }, false);
    if (turn.side !== this.#side) {
      if (helped && wall) this.#place(wall);
    } else if (helped || turn.restart) this.goToBall(turn.at);
  }

  goToBall(ball: Spot): void {
    this.role = 'attack';
    this.#place({ kind: 'at-ball', ...this.stance, ball, held: this.#help !== 'beginner' });
  }

  leaveBall(): void {
    if (this.role === 'attack') this.lift();
    this.role = 'defend';
  }

  adjust({ aim, gap, offset, foot }: Partial<Stance>, ball: Spot): void {
    const now = this.stance;
    this.stance = {
      aim: wrapAngle(aim ?? now.aim),
      gap: clamp(gap ?? now.gap, 0, MAX_GAP),
      offset: clamp(offset ?? now.offset, -MAX_OFFSET, MAX_OFFSET),
      foot: foot ?? now.foot,
    };
    if (this.role === 'attack') this.goToBall(ball);
  }

  /** A beginner's wall stops at the nearest legal place, and his hand is never in the way. */
  moveWall({ x, z, heading, lying }: Extract<MatchInput, { type: 'wall' }>, game: Game, turn: Turn): void {
    const facingBall = wallFacingBall(turn.at, { x, z }, lying ?? this.wall.lying);
    const wanted = { ...facingBall, facing: heading ?? facingBall.facing };
    const wall =
      this.#help === 'beginner' ? nearestLegalWall(turn, endOf(game, this.#side), wanted) : { ...wanted, held: true };
    if (!wall) return;
    this.role = 'defend';
    this.wall = wall;
    this.#place(wall);
    this.keepHold();
  }

  /** The player is still at it, although the wall may not move just now. */
  keepHold(): void {
    if (this.#help === 'club' && this.placement.kind === 'wall' && this.placement.held) {
      this.#later = { left: GRIP_SECONDS, act: () => this.letGo() };
    }
  }

  letGo(): void {
    if (this.placement.kind !== 'wall' || !this.placement.held) return;
    this.wall = { ...this.placement, held: false };
    this.#place(this.wall);
  }

  lift(): void {
    this.wall = { ...this.wall, held: false };
    this.#place(LIFTED);
  }

  /** He has struck the ball. Only a pro's hand stays behind him, where a rebound can hit it. */
  followThrough(): void {
    if (this.placement.kind !== 'at-ball') return;
    if (this.#help === 'club') this.#place({ ...this.placement, held: false });
    this.#later = { left: FOLLOW_THROUGH_SECONDS, act: () => this.lift() };
  }

  step(): void {
    if (!this.#later) return;
    this.#later.left -= STEP_SECONDS;
    if (this.#later.left <= 0) this.#later.act();
  }

  /** H8 lifts it; so does a ball that has come to rest against it. */
  #wallMayStay(turn: Turn, game: Game): boolean {
    const { placement } = this;
    if (placement.kind !== 'wall' || distanceToWall(turn.at, placement) < 2 * BALL_RADIUS) return false;
    return wallDistance(turn, endOf(game, this.#side)) !== null;
  }

  #place(placement: Placement): void {
    this.#later = null;
    this.placement = placement;
    this.#table.placeKicker(this.#side, placement);
  }
}
