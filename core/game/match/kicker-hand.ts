import type { Side } from '../../vocabulary.ts';
import type { Turn } from '../rules/turn.ts';
import { BALL_RADIUS } from '../table/ball.ts';
import { CENTRE_SPOT, otherEnd } from '../table/dimensions.ts';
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
import type { Table } from '../table/table.ts';
import type { HelpLevel } from './help.ts';
import type { KickerRole, MatchInputOf } from './input.ts';
import { nearestLegalWall, openingAim, openingWall, wallFacingBall } from './positions.ts';

/** A hand that lets go by itself does so this long after it last moved the wall. */
const GRIP_SECONDS = 0.3;
/** A kicker is taken off the pitch this long after his kick. */
const FOLLOW_THROUGH_SECONDS = 0.35;

/** One player's hand on his kicker, which is at the ball, standing as a wall, or lifted. */
export class KickerHand {
  role: KickerRole = 'defend';
  stance: Stance;
  /** Where the wall is, or would be put first. */
  wall: Wall = wallFacingBall(CENTRE_SPOT, CENTRE_SPOT, false);
  placement: Placement = LIFTED;
  readonly #table: Table;
  readonly #side: Side;
  readonly #help: HelpLevel;
  readonly #liesOnBack: boolean;
  #later: { left: number; readonly act: () => void } | null = null;

  constructor(table: Table, side: Side, help: HelpLevel, foot: Foot, liesOnBack: boolean) {
    this.#liesOnBack = liesOnBack;
    this.#table = table;
    this.#side = side;
    this.#help = help;
    this.stance = { aim: 0, gap: 0, offset: 0, foot };
  }

  /** Without help, the kicker is brought to the ball only at a restart, and the player sets his own wall. */
  beginTurn(turn: Turn): void {
    const isTaker = turn.side === this.#side;
    const helped = this.#help.setsUp;
    this.stance = {
      aim: openingAim(turn.at, isTaker ? turn.end : otherEnd(turn.end)),
      gap: 0,
      offset: 0,
      foot: this.stance.foot,
    };
    this.role = 'defend';
    if (!helped && !turn.restart && this.#wallMayStay(turn)) return;
    this.lift();
    const wall = isTaker ? null : openingWall(turn);
    this.wall = wall ?? wallFacingBall(turn.at, { x: 0, z: turn.at.z }, false);
    if (helped && wall) this.#place(wall);
    if (isTaker && (helped || turn.restart)) this.goToBall(turn.at);
  }

  goToBall(ball: Spot): void {
    this.role = 'attack';
    this.#place({ kind: 'at-ball', ...this.stance, ball, held: this.#help.grip !== 'none' });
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

  /** Where fouls are blocked, the wall stops at the nearest legal place. */
  moveWall({ x, z, heading, lying }: MatchInputOf<'wall'>, turn: Turn): void {
    const facingBall = wallFacingBall(turn.at, { x, z }, lying ?? this.wall.lying);
    const wanted = {
      ...facingBall,
      facing: heading ?? facingBall.facing,
      held: this.#help.grip !== 'none',
      onBack: this.#liesOnBack,
    };
    const wall = this.#help.blocksFouls ? nearestLegalWall(turn, wanted) : wanted;
    if (!wall) return;
    this.role = 'defend';
    this.wall = wall;
    this.#place(wall);
    this.keepHold();
  }

  /** Restarts the time until the hand lets go, because the player is still steering the wall. */
  keepHold(): void {
    if (this.#help.grip === 'lets-go' && this.placement.kind === 'wall' && this.placement.held) {
      this.#later = { left: GRIP_SECONDS, act: () => this.letGo() };
    }
  }

  letGo(): void {
    if (this.placement.kind !== 'wall' || !this.placement.held) return;
    this.wall = { ...this.placement, held: false };
    this.#place(this.wall);
  }

  standAs(wall: Wall | null): void {
    this.wall = wall ?? this.wall;
    this.#place(wall ?? LIFTED);
  }

  lift(): void {
    this.wall = { ...this.wall, held: false };
    this.#place(LIFTED);
  }

  /** Called after the strike. A hand that holds on stays behind the kicker, where a rebound can hit it. */
  followThrough(): void {
    if (this.placement.kind !== 'at-ball') return;
    if (this.#help.grip === 'lets-go') this.#place({ ...this.placement, held: false });
    this.#later = { left: FOLLOW_THROUGH_SECONDS, act: () => this.lift() };
  }

  step(seconds: number): void {
    if (!this.#later) return;
    this.#later.left -= seconds;
    if (this.#later.left <= 0) this.#later.act();
  }

  /** A wall is taken off if the ball is in its side's penalty area (H8) or has come to rest against it. */
  #wallMayStay(turn: Turn): boolean {
    const { placement } = this;
    if (placement.kind !== 'wall' || distanceToWall(turn.at, placement) < 2 * BALL_RADIUS) return false;
    return turn.side === this.#side || turn.wallDistance !== null;
  }

  #place(placement: Placement): void {
    this.#later = null;
    this.placement = placement;
    this.#table.placeKicker(this.#side, placement);
  }
}
