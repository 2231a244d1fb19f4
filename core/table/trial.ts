import type { Side } from '../vocabulary.ts';
import { STEPS_PER_SECOND } from './dimensions.ts';
import type { Vector } from './space.ts';
import { createTable } from './table.ts';
import type { BallState, KeeperPlay, Layout, TableEvent } from './table-types.ts';
import { createWorld } from './world.ts';

export interface Trial {
  /** The ball's centre at each step, from its lie on. */
  readonly path: readonly Vector[];
  readonly events: readonly TableEvent[];
  /** The ball as the trial ended. */
  readonly ball: BallState;
}

/** Ends a trial early, once the rest is of no interest. */
export type Enough = (ball: BallState, events: readonly TableEvent[]) => boolean;

/** A scratch table on which to try a kick before making it. Each trial ends with the ball at rest or out. */
export interface TrialTable {
  /** That side's kicker must be at the ball in the layout. */
  kick(layout: Layout, side: Side, power: number, enough?: Enough): Trial;
  keeperPlay(layout: Layout, side: Side, play: KeeperPlay): Trial;
  dispose(): void;
}

const LONGEST_TRIAL = 6 * STEPS_PER_SECOND;

const isFinal = (event: TableEvent): boolean =>
  event.type === 'rest' || event.type === 'crossed' || (event.type === 'move-ended' && !event.touched);

export function createTrialTable(): TrialTable {
  const world = createWorld();
  const table = createTable(world);

  function run(layout: Layout, begin: () => boolean, enough?: Enough): Trial {
    table.arrange(layout);
    const path = [table.ball.position];
    const events: TableEvent[] = [];
    for (let step = begin() ? 0 : LONGEST_TRIAL; step < LONGEST_TRIAL; step++) {
      const latest = table.step();
      events.push(...latest);
      if (table.ball.position !== path.at(-1)) path.push(table.ball.position);
      if (latest.some(isFinal) || enough?.(table.ball, latest)) break;
    }
    return { path, events, ball: table.ball };
  }

  return {
    kick: (layout, side, power, enough) => run(layout, () => table.swing(side, power), enough),
    keeperPlay: (layout, side, play) => run(layout, () => table.keeperPlay(side, play)),
    dispose: () => world.free(),
  };
}
