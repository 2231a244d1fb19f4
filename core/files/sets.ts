import { nameKey, tidyName } from '../club/people/player.ts';
import type { ColumnQuestion } from './questions.ts';

/** Sorts rows into sets by a column that is not read. */

export interface RowSet<Row> {
  /** In its first spelling; empty for the rows without one. */
  readonly value: string;
  readonly rows: Row[];
}

/** With more values than this, a column holds something of each row's own. */
const MOST_SETS = 40;

/** Equal for values that differ only in case, spacing or a full stop. */
export const valueKey = (value: string): string => nameKey(value).replace(/(?<=.)\.$/, '');

/** Empty if there are too many. */
export function setsBy<Row>(rows: readonly Row[], cellOf: (row: Row) => string): RowSet<Row>[] {
  const byKey = new Map<string, RowSet<Row>>();
  const byCell = new Map<string, RowSet<Row>>();
  for (const row of rows) {
    const cell = cellOf(row);
    let set = byCell.get(cell);
    if (!set) {
      set = byKey.get(valueKey(cell)) ?? { value: tidyName(cell), rows: [] };
      byCell.set(cell, set);
      if (byKey.set(valueKey(cell), set).size > MOST_SETS) return [];
    }
    set.rows.push(row);
  }
  return [...byKey.values()];
}

export const countedValues = (sets: readonly RowSet<unknown>[]): ColumnQuestion['values'] =>
  sets.map(({ value, rows }) => ({ value, rows: rows.length }));

/** A column's heading, or its number if it has none or shares it. */
export function columnLabel(header: readonly string[], column: number): string {
  const heading = tidyName(header[column] ?? '');
  return heading && header.indexOf(header[column] ?? '') === column ? heading : String(column + 1);
}

/** A list has few kinds of people, such as those who come, those who wait and those who have cancelled. */
const MOST_KINDS = 6;
/** These describe a person, and never say whether he belongs in the list. */
const PERSONAL =
  /^(?:sex|gender|geschlecht|anrede|title|titel|m\/[wfd]|w\/m|(?:wohn)?ort|town|city|stadt|land|country|nation|plz|post|zip|stra[sß]|street|add?ress|e-?mail|mail|tel|phone|mobil|handy|geb|birth|born|jahrgang|age|alter|(?:t-)?shirt|size|größe|team|mannschaft|hand|paid|bezahlt|fee|startgeld|beitrag|eintritt|joined)/i;

export const isPersonal = (heading: string): boolean => PERSONAL.test(heading);

/** Whether the sets of a column in a list of people may be those who belong in it and those who do not. */
export function sortsPeople(heading: string, sets: readonly RowSet<unknown>[]): boolean {
  if (sets.length < 2 || sets.length > MOST_KINDS || isPersonal(heading)) return false;
  const values = sets.map(({ value }) => value).filter(Boolean);
  const areFlags = values.every((value) => /^[01]$/.test(value)) && sets.length === 2;
  const areWords = values.every((value) => !/^\P{L}*\d|@/u.test(value));
  return (areFlags || areWords) && (values.length < sets.length || sets.some(({ rows }) => rows.length > 1));
}
