import type { Side } from '../../vocabulary.ts';
import { STEPS_PER_SECOND } from './dimensions.ts';
import { type Vector, ZERO } from './space.ts';
import { Table } from './table.ts';
import type { BallState, TableEvent, TableLayout } from './table-types.ts';
import { createWorld } from './world.ts';

export interface Trial {
  /** The ball's centre at each step, starting where it lay. */
  readonly path: readonly Vector[];
  readonly events: readonly TableEvent[];
  /** Its velocity as it was struck. */
  readonly launch: Vector;
  /** The ball as the trial ended. */
  readonly ball: BallState;
}

/** Ends a trial early, once the rest is of no interest. */
export type Enough = (ball: BallState, events: readonly TableEvent[]) => boolean;

const LONGEST_TRIAL = 6 * STEPS_PER_SECOND;

const isFinal = (event: TableEvent): boolean =>
  event.type === 'rest' || event.type === 'crossed' || (event.type === 'move-ended' && !event.touched);

/** A scratch table on which to try a kick before making it. Each trial ends with the ball at rest or out. */
export class TrialTable {
  readonly #world = createWorld();
  readonly #table = new Table(this.#world);

  /** That side's kicker must be at the ball in the layout. */
  kick(layout: TableLayout, side: Side, power: number, enough?: Enough, seed?: number): Trial {
    const table = this.#table;
    table.arrange(layout);
    const path = [table.ball.position];
    const events: TableEvent[] = [];
    let launch = ZERO;
    const swinging = table.swing(side, power, seed);
    for (let step = 0; swinging && step < LONGEST_TRIAL; step++) {
      const latest = table.step();
      events.push(...latest);
      if (launch === ZERO) launch = table.ball.velocity;
      if (table.ball.position !== path.at(-1)) path.push(table.ball.position);
      if (latest.some(isFinal) || enough?.(table.ball, latest)) break;
    }
    return { path, events, launch, ball: table.ball };
  }

  dispose(): void {
    this.#world.free();
  }
}
