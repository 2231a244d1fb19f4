import type { ColumnValue } from '../../../core/files/questions.ts';
import { columnLabel, countedValues, type RowSet, setsBy, valueKey } from '../../../core/files/sets.ts';
import { refusal } from '../../../core/refusal.ts';
import type { Findings } from './findings.ts';
import { type Grid, seemsOurs } from './grid.ts';
import { sampleBelow } from './layout.ts';
import { excerpt, type Place } from './remarks.ts';
import { PARTS } from './sentences.ts';

/** Asks which sets of rows to read, where a column sorts them, and leaves the others out. */

interface Placed {
  readonly place: Place;
}

export interface SpareColumn<Item> {
  /** As a question names it. */
  readonly label: string;
  /** From 1. Zero for the headings between the rows. */
  readonly number: number;
  /** We wrote it, so it raises no question. */
  readonly isOurs: boolean;
  cellOf(item: Item): string;
}

interface Table {
  readonly grid: Grid;
  readonly layout: { readonly headerAt: number };
  readonly worksheet: Place['worksheet'];
}

const MOST_COLUMNS = 100;
/** The only column of ours that parts rows which do not belong together. The file of a whole event has it. */
const COMPETITION = /^(?:competition|wettbewerb)$/i;

/** The columns that pass the test. Those of several worksheets are one if they have the same heading. */
export function spareColumns<Source extends Table>(
  sources: readonly Source[],
  isSpare: (source: Source, column: number) => boolean,
): SpareColumn<Placed>[] {
  const all = sources.flatMap((source) => {
    const { grid, layout, worksheet } = source;
    const header = grid.lines ? PARTS : (grid.rows[layout.headerAt] ?? []);
    const width = Math.max(header.length, ...sampleBelow(grid.rows, layout.headerAt).map(({ length }) => length));
    return [...Array(Math.min(width, MOST_COLUMNS)).keys()]
      .filter((at) => isSpare(source, at))
      .map((at) => ({ label: columnLabel(header, at), at, grid, worksheet }));
  });
  return [...Map.groupBy(all, ({ label }) => label)].map(([label, parts]) => ({
    label,
    number: (parts[0]?.at ?? 0) + 1,
    isOurs: parts.every(({ grid }) => seemsOurs(grid)),
    cellOf: ({ place }) => {
      const part = parts.find(({ worksheet }) => worksheet === place.worksheet);
      return part?.grid.rows[place.row - 1]?.[part.at] ?? '';
    },
  }));
}

/** Sorts the answers by the column that they are about. Refuses one that no row of the file fits. */
export function answersByColumn<Item, Answer extends ColumnValue>(
  answers: readonly Answer[] = [],
  columns: readonly SpareColumn<Item>[],
  items: readonly Item[],
): Map<SpareColumn<Item>, Answer[]> {
  const values = new Map<SpareColumn<Item>, Set<string>>();
  const holds = (column: SpareColumn<Item>, value: string): boolean => {
    if (!values.has(column)) values.set(column, new Set([...new Set(items.map(column.cellOf))].map(valueKey)));
    return values.get(column)?.has(valueKey(value)) === true;
  };
  return Map.groupBy(answers, ({ column: named, value }) => {
    const found =
      columns.find((column) => valueKey(column.label) === valueKey(named) && holds(column, value)) ??
      columns.find((column) => ['', String(column.number)].includes(named) && holds(column, value));
    if (found) return found;
    throw refusal('unknown-value', { value: excerpt(named ? `${named}=${value}` : value) });
  });
}

/** Returns the items that are to be read, and the columns that were asked about. */
export function withChosenSets<Item extends Placed>(
  items: readonly Item[],
  columns: readonly SpareColumn<Item>[],
  isInDoubt: (column: SpareColumn<Item>, sets: readonly RowSet<Item>[]) => boolean,
  findings: Findings,
): { chosen: readonly Item[]; asked: ReadonlySet<SpareColumn<Item>> } {
  const answers = answersByColumn(findings.answers.only, columns, items);
  const filters = [...answers].map(([column, values]) => {
    const keys = new Set(values.map(({ value }) => valueKey(value)));
    return {
      column,
      cells: new Set([...new Set(items.map(column.cellOf))].filter((cell) => keys.has(valueKey(cell)))),
    };
  });
  const passing = (some: typeof filters): readonly Item[] =>
    some.length === 0
      ? items
      : items.filter((item) => some.every(({ column, cells }) => cells.has(column.cellOf(item))));
  const chosen = passing(filters);
  const asked = new Set<SpareColumn<Item>>();
  for (const column of columns) {
    const isAnswered = answers.has(column);
    if (column.isOurs && !isAnswered && !COMPETITION.test(column.label)) continue;
    // An answered column is listed with all of its sets, so that the answer can be changed.
    const sets = setsBy(isAnswered ? items : chosen, column.cellOf);
    if (!isAnswered && (sets.length < 2 || !isInDoubt(column, sets))) continue;
    asked.add(column);
    findings.askAboutColumn(
      { doubt: 'all-sets', column: column.label, values: countedValues(sets) },
      isAnswered ? [] : sets,
    );
  }
  if (chosen.length === items.length) return { chosen, asked };
  const kept = new Set(chosen);
  for (const item of items) if (!kept.has(item)) findings.account(item.place, 'notice', 'all-sets/other');
  findings.notice(null, 'all-sets/chosen', { count: chosen.length, total: items.length });
  return { chosen, asked };
}
