import type { Collider } from '@dimforge/rapier3d-compat';
import type { BallBody } from './ball-body.ts';
import { STEP_SECONDS } from './dimensions.ts';
import { layFelt } from './fittings.ts';
import { LineWatch } from './lines.ts';
import type { Solid } from './solid.ts';
import { length, type Vector } from './space.ts';
import type { TableEvent } from './table-types.ts';
import { type Approach, Touches } from './touches.ts';
import { calibrate } from './world.ts';
import type { WorldContents } from './world-contents.ts';

/** How far things may close in on each other in one slice of a step, once they are about to touch. In cm. */
const STRIDE = { solid: 0.15, felt: 0.04 } as const;
/** How far the ball may tumble in one slice near the felt, in radians. */
const TUMBLE = 0.3;
/** A solid gets a Rapier body when the ball comes within `enter` cm, and loses it beyond `leave`. */
const NEAR = { enter: 0.02, leave: 0.5 } as const;
/** A figure that overlaps a resting ball by more than this was put down on it. With less, the ball just leans on it. */
const PRESSED = 0.05;
const MOST_SLICES = 400;
/** With its lowest corner any higher, a tumbling ball cannot reach the felt. */
const TUMBLING_HEIGHT = 0.25;

const stirs = ({ solid, moving }: Approach): boolean =>
  moving || (solid.owner.side !== null && solid.overlap > PRESSED);

/** The figures, as the ball's motion needs them. */
export interface Movers {
  advance(seconds: number, events: TableEvent[]): void;
  noteTouch(solid: Solid): void;
}

/** Steps the world in slices so short that the ball can pass through nothing, and reports what it meets. */
export class Motion {
  readonly ball: BallBody;
  readonly #contents: WorldContents;
  #felt: Collider | null = null;
  readonly #solids: readonly Solid[];
  readonly #movers: Movers;
  #lines: LineWatch;
  readonly #touches = new Touches();

  constructor(contents: WorldContents, ball: BallBody, solids: readonly Solid[], movers: Movers) {
    calibrate(contents.world);
    this.#contents = contents;
    this.#solids = solids;
    this.#movers = movers;
    this.ball = ball;
    this.#lines = new LineWatch(this.ball.state);
  }

  /** Call after the ball has been put somewhere by hand. */
  restart(): void {
    this.#lines = new LineWatch(this.ball.state);
    this.clearWorld();
  }

  clearanceAt(centre: Vector): number {
    for (const solid of this.#solids) solid.measure(centre);
    return Math.min(...this.#solids.map((solid) => solid.clearance));
  }

  step(duration: number): TableEvent[] {
    const events: TableEvent[] = [];
    this.#touches.pass(duration);
    for (let left = duration; left > 0; ) {
      for (const solid of this.#solids) solid.measure(this.ball.state.position);
      // The slices are equal, because Rapier starts each one from the impulses of the last.
      const slices = Math.ceil(left / Math.max(this.#longestSlice(), STEP_SECONDS / MOST_SLICES) - 1e-9);
      const seconds = slices > 1 ? left / slices : left;
      this.#slice(seconds, events);
      left -= seconds;
    }
    const rest = this.ball.state.resting ? null : this.ball.comeToRest(duration);
    if (rest) {
      events.push(rest);
      this.clearWorld();
    }
    return events;
  }

  clearWorld(): void {
    this.#touches.forget();
    for (const solid of this.#solids) solid.leave();
    this.ball.leave();
    this.#felt = null;
    this.#contents.clear();
  }

  #longestSlice(): number {
    const { velocity, spin, resting } = this.ball.state;
    const speed = length(velocity);
    let longest = STEP_SECONDS;
    for (const solid of this.#solids) {
      longest = Math.min(longest, Math.max(solid.clearance, STRIDE.solid) / (speed + solid.speed));
    }
    if (resting) return longest;
    const lift = this.ball.lift;
    if (velocity.y < 0) longest = Math.min(longest, Math.max(lift, STRIDE.felt) / -velocity.y);
    return lift > TUMBLING_HEIGHT ? longest : Math.min(longest, TUMBLE / Math.sqrt(spin.x ** 2 + spin.z ** 2));
  }

  #slice(seconds: number, events: TableEvent[]): void {
    const before = this.ball.state;
    const near = this.#solids.filter((solid) => solid.clearance <= NEAR.enter);
    if (this.ball.carried || (before.resting && near.length === 0)) {
      this.#movers.advance(seconds, events);
      return;
    }
    const touched = this.#stepWorld(near, seconds, events);
    // A strike in this slice has already set the ball's state, or nothing has stirred the resting ball.
    if (this.ball.state !== before || (before.resting && !touched.some(stirs))) return;
    if (before.resting) this.ball.wake();
    this.ball.read();
    if (touched.length === 0) this.ball.feelFelt(before);
    events.push(...this.#touches.report(touched, before, this.ball.state));
    for (const { solid, moving } of touched) if (moving) this.#movers.noteTouch(solid);
    this.#lines.follow(this.ball.state, events);
    if (this.#lines.crossed === 'goal' && touched.some(({ solid }) => solid.owner.part === 'net'))
      this.ball.catchInNet();
  }

  /** Steps Rapier, and returns those of the near solids that touched the ball. */
  #stepWorld(near: readonly Solid[], seconds: number, events: TableEvent[]): Approach[] {
    const { world } = this.#contents;
    this.#felt ??= layFelt(this.#contents);
    const ball = this.ball.enter();
    for (const solid of this.#solids) {
      if (solid.clearance <= NEAR.enter) solid.enter(this.#contents);
      else if (solid.clearance > NEAR.leave || solid.speed > 0) solid.leave();
    }
    const approaches = near.map((solid) => ({ solid, moving: solid.speed > 0 }));
    this.#movers.advance(seconds, events);
    for (const solid of near) solid.sweep();
    world.timestep = seconds;
    world.step();
    return approaches.filter(({ solid }) => solid.touches(world, ball.faces));
  }
}
