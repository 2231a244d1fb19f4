import type { DataColumn, Shapes, Value } from './document.ts';

/** One fact about an item: a field in JSON, and a column in a spreadsheet. */
export interface Field<Item> extends DataColumn {
  readonly key: string;
  /** False leaves the column out of spreadsheets, for example when it would be empty. JSON has every field. */
  readonly shown?: boolean;
  value(item: Item): Value;
}

export function tabulate<Item>(
  items: readonly Item[],
  fields: readonly Field<Item>[],
): Required<Pick<Shapes, 'data' | 'json'>> {
  const columns = fields.filter(({ shown = true }) => shown);
  return {
    data: () => ({ columns, rows: items.map((item) => columns.map(({ value }) => value(item))) }),
    json: () => items.map((item) => Object.fromEntries(fields.map(({ key, value }) => [key, value(item)]))),
  };
}

/** A name from the code, such as `wrong-colour`, as JSON spells it. */
export const jsonKey = (name: string): string => name.replaceAll('-', '_');

export const isVaried = (texts: readonly string[]): boolean => texts.some((text) => text !== texts[0]);
