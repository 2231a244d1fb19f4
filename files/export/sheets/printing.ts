import type { Block, PrintCell, PrintColumn, PrintTable } from '../document.ts';
import type { Words } from '../words.ts';

/** A printed column and the function that fills its cells. `false` is skipped, so that columns can be conditional. */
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

/** A table without a caption, as the only block of a sheet. */
export const loneTable = <Item>(items: readonly Item[], printed: readonly Printed<Item>[]): Block[] => [
  { kind: 'table', table: printTable(null, items, printed) },
];

export const BLANK: PrintCell = { text: '' };
export const strong = (text: string | number): PrintCell => ({ text: String(text), tone: 'strong' });
export const soft = (text: string | number): PrintCell => ({ text: String(text), tone: 'soft' });

/** The two columns that every ranking begins with. */
export function rankAndName<Item>(
  words: Words,
  read: (item: Item) => readonly [rank: number, name: string],
): Printed<Item>[] {
  return [
    { header: '#', meaning: words.rank, align: 'right', width: 20, cell: (item) => soft(read(item)[0]) },
    { header: words.name, align: 'left', cell: (item) => strong(read(item)[1]) },
  ];
}

export const COUNTS = ['played', 'won', 'drawn', 'lost'] as const;

/** The columns for matches played, won, drawn and lost. A phone shows only the first. */
export const countColumns = (words: Words): Printed<Record<(typeof COUNTS)[number], number>>[] =>
  COUNTS.map((name) => ({
    ...shortHeading(words, name),
    width: 22,
    isMinor: name !== 'played',
    cell: (row) => row[name],
  }));

/** The start of a centred column with an abbreviated header, such as "Pts" for "Points". */
export const shortHeading = (words: Words, name: keyof Words['short'] & keyof Words): PrintColumn => ({
  header: words.short[name],
  meaning: words[name],
  align: 'center',
});

export const goalsText = (row: { goalsFor: number; goalsAgainst: number }): string =>
  `${row.goalsFor}:${row.goalsAgainst}`;
