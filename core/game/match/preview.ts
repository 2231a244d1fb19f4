import type { Side } from '../../vocabulary.ts';
import type { Turn } from '../rules/turn.ts';
import { clamp, type Vector } from '../table/space.ts';
import type { Table } from '../table/table.ts';
import { type Trial, TrialTable } from '../table/trial.ts';
import { hasDemands, meetsDemands } from './demands.ts';

const POWER_STEP = 0.04;
/** A kick that is only just enough on the scratch table may not be on the real felt. */
const MARGIN = 0.07;

/** Tries a kick on a scratch table before it is made on the real one. */
export class Preview {
  readonly #table: Table;
  #trials: TrialTable | null = null;

  constructor(table: Table) {
    this.#table = table;
  }

  path(side: Side, power: number, aim: number): readonly Vector[] {
    const layout = this.#table.layout();
    const kickers = { ...layout.kickers, [side]: { ...layout.kickers[side], aim } };
    return this.#try(side, power, { ...layout, kickers }).path;
  }

  /** The power, raised if need be until the kick meets the turn's demands. Null if no power does. */
  powerToSatisfy(turn: Turn, power: number): number | null {
    if (!hasDemands(turn)) return power;
    const satisfies = (tried: number): boolean => meetsDemands(turn, this.#try(turn.side, tried));
    for (let enough = clamp(power, 0, 1); enough <= 1; enough += POWER_STEP) {
      if (satisfies(enough - MARGIN) && satisfies(enough)) return enough;
    }
    return turn.mustShoot ? null : power;
  }

  dispose(): void {
    this.#trials?.dispose();
    this.#trials = null;
  }

  #try(side: Side, power: number, layout = this.#table.layout()): Trial {
    this.#trials ??= new TrialTable();
    return this.#trials.kick(layout, side, power);
  }
}
