import { LIMITS } from '../../../core/files/reading.ts';
import { refusal } from '../../../core/refusal.ts';

/** What a file may come to, of each thing that costs time or memory. The longest file that we export fits well. */
const MOST = {
  cells: LIMITS.cells,
  filledCells: LIMITS.filledCells,
  characters: 60_000_000,
  /** What is read and forgotten, such as the tags of a worksheet's rows and cells. */
  tags: 10_000_000,
  /** What a reader keeps an object for: a formula, a style, a shared text, anything in an ODS file or in JSON. */
  objects: 2_400_000,
  /** Of an archive, or the lists in JSON. */
  parts: 2_000,
};

/** An empty row costs as much memory as this many cells. */
const LEAST_ROW = 8;

/** Adds up what one file comes to, and refuses it as soon as that is too much. */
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
