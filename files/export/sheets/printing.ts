import type { PrintCell, PrintColumn, PrintTable } from '../document.ts';

/** A column for people, with the way to fill it. False entries are left out, so that columns can be conditional. */
export type Printed<Item> = (PrintColumn & { cell(item: Item): PrintCell | string | number }) | false;

export function printTable<Item>(
  caption: string | null,
  items: readonly Item[],
  printed: readonly Printed<Item>[],
  isMarked?: (item: Item) => boolean,
): PrintTable {
  const columns = printed.filter((column) => column !== false);
  const cellsOf = (item: Item): PrintCell[] =>
    columns.map((column) => {
      const cell = column.cell(item);
      return typeof cell === 'object' ? cell : { text: String(cell) };
    });
  return { caption, columns, rows: items.map((item) => ({ cells: cellsOf(item), marked: isMarked?.(item) })) };
}

export const strong = (text: string | number): PrintCell => ({ text: String(text), tone: 'strong' });
export const soft = (text: string | number): PrintCell => ({ text: String(text), tone: 'soft' });

/** The two columns that every ranking begins with. */
export function rankAndName<Item>(
  headers: { readonly rank: string; readonly name: string },
  read: (item: Item) => readonly [rank: number, name: string],
): Printed<Item>[] {
  return [
    { header: '#', meaning: headers.rank, align: 'right', width: 20, cell: (item) => soft(read(item)[0]) },
    { header: headers.name, align: 'left', cell: (item) => strong(read(item)[1]) },
  ];
}
