import { LIMITS } from '../../../core/files/reading.ts';
import { refusal } from '../../../core/refusal.ts';

/** Limits on everything in a file that costs time or memory. The longest file that we export is well within them. */
const MOST = {
  cells: LIMITS.cells,
  filledCells: LIMITS.filledCells,
  characters: 60_000_000,
  /** Things that the reader does not keep, such as the tags of a worksheet's rows and cells. */
  tags: 10_000_000,
  /** Things that the reader makes an object for: formulas, styles, shared texts, and everything in ODS or JSON. */
  objects: 2_400_000,
  /** The files in an archive, or the lists in JSON. */
  parts: 2_000,
};

/** An empty row costs as much memory as this many cells. */
const LEAST_ROW = 8;

/** Counts what a file uses of each limit, and refuses the file as soon as it passes one. */
export class Allowance {
  readonly #left: Record<keyof typeof MOST, number> = { ...MOST };

  spend(what: keyof typeof MOST, count = 1): void {
    this.#left[what] -= count;
    if (this.#left[what] >= 0) return;
    throw what === 'cells' ? refusal('file-too-large/cells', { most: MOST.cells }) : refusal('file-too-large/contents');
  }

  spendOnRows(rows: number, width: number): void {
    this.spend('cells', rows * Math.max(width, LEAST_ROW));
  }
}
