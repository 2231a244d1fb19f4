import { nameKey, tidyName } from '../club/people/player.ts';
import { headingsAmong } from './list-headings.ts';
import { linesOf } from './list-rows.ts';
import { readList, textOfRows } from './name-list.ts';
import { type NameEvidence, oddNames, plainName } from './odd-names.ts';
import { isOurHeader } from './our-headings.ts';
import type { OddName } from './questions.ts';
import { columnLabel, type RowSet, setsBy, sortsPeople } from './sets.ts';

/** The questions that a typed or pasted list raises, and the text as their answers leave it. */

export interface ListDoubts {
  readonly names: readonly OddName[];
  /** Each set has the numbers of its rows. */
  readonly columns: readonly { readonly column: string; readonly sets: readonly RowSet<number>[] }[];
}

const MOST_COLUMNS = 100;

/** `alsoRead` are the columns that the caller reads itself. */
export function doubtsInList(text: string, known: NameEvidence['known'], alsoRead: readonly number[] = []): ListDoubts {
  const { rows, layout, header, listed } = readList(text);
  if (isOurHeader(header)) return { names: [], columns: [] };
  const named = listed.filter(({ name }) => name !== '');
  const headings = headingsAmong(named);
  const names = oddNames([...new Set(named.map(({ person }) => person.name))], {
    known,
    isHeading: (name) => headings.has(name),
  });
  const read = [...layout.parts, ...Object.values(layout.details), ...alsoRead];
  const width = Math.min(MOST_COLUMNS, Math.max(header.length, rows[(named[0]?.row ?? 0) - 1]?.length ?? 0));
  const numbers = named.map(({ row }) => row).filter((row) => rows[row - 1]?.length !== 1);
  const columns = [...Array(width).keys()].flatMap((at) => {
    const sets = read.includes(at) ? [] : setsBy(numbers, (row) => rows[row - 1]?.[at] ?? '');
    return sortsPeople(header[at] ?? '', sets) ? { column: columnLabel(header, at), sets } : [];
  });
  return { names, columns };
}

export function withoutRows(text: string, numbers: readonly number[]): string {
  const leftOut = new Set(numbers);
  return textOfRows(readList(text).rows.filter((_, at) => !leftOut.has(at + 1)));
}

/** Writes each name as the map says, or takes its row out where that is null. Numbers and other columns stay. */
export function withNamesMended(text: string, mended: ReadonlyMap<string, string | null>): string {
  const { rows, layout, listed } = readList(text);
  const names = new Map(listed.map(({ row, person }) => [row - 1, person.name]));
  return textOfRows(
    rows.flatMap((cells, at) => {
      const name = names.get(at) ?? '';
      const into = mended.get(name);
      if (into === null) return [];
      if (into === undefined) return [cells];
      const holder = (cells.length === 1 ? [0] : layout.parts).find((column) =>
        tidyName(cells[column] ?? '').includes(name),
      );
      const mend = (cell: string, column: number): string => {
        if (column === holder) return tidyName(cell).replace(name, () => into);
        return holder === undefined && layout.parts.includes(column) ? (plainName(tidyName(cell)) ?? '') : cell;
      };
      return [cells.map(mend)];
    }),
  );
}

/** The same for lines that hold several names, as those of pairs and teams do. */
export const withNamesReplaced = (text: string, mended: ReadonlyMap<string, string | null>): string =>
  linesOf(text)
    .map((line) =>
      [...mended].reduce(
        (now, [name, into]) =>
          now
            .split('\t')
            .map((cell) =>
              nameKey(cell).includes(nameKey(name)) ? tidyName(cell).replace(name, () => into ?? '') : cell,
            )
            .join('\t'),
        line,
      ),
    )
    .join('\n');
