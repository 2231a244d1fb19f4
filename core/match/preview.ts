import { mustClear } from '../rules/stop.ts';
import type { Turn } from '../rules/terms.ts';
import type { Vector } from '../table/space.ts';
import type { Table } from '../table/table-types.ts';
import { createTrialTable, type Trial, type TrialTable } from '../table/trial.ts';
import type { Side } from '../vocabulary.ts';

const POWER_STEP = 0.04;
/** A kick that only just gets out on the scratch table may only just not on the real one. */
const MARGIN = 0.02;

/** Tries a kick on a scratch table before it is made on the real one. */
export class Preview {
  readonly #table: Table;
  #trials: TrialTable | null = null;

  constructor(table: Table) {
    this.#table = table;
  }

  path(side: Side, power: number): readonly Vector[] {
    return this.#try(side, power).path;
  }

  /** The power, raised if need be until a kick-off or goal kick is not short (R6, R18). */
  powerToClear(turn: Turn, power: number): number {
    if (!mustClear(turn)) return power;
    const clears = (tried: number): boolean =>
      this.#try(turn.side, tried).events.some(({ type }) => type === 'left' || type === 'crossed');
    for (let enough = Math.max(0, power); enough <= 1; enough += POWER_STEP) {
      if (clears(enough) && clears(enough - MARGIN)) return enough;
    }
    return power;
  }

  dispose(): void {
    this.#trials?.dispose();
    this.#trials = null;
  }

  #try(side: Side, power: number): Trial {
    this.#trials ??= createTrialTable();
    return this.#trials.kick(this.#table.layout(), side, power);
  }
}
