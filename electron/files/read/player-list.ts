import { Refusal } from '../../../core/refusal.ts';
import { filledCells, type Grid, isBlank, type Row } from './grid.ts';
import { columnsOf, isNumber, isText, type Layout, layoutByHeader, sampleBelow } from './layout.ts';
import { holdsName, NameBook, type Spellings } from './names.ts';
import { CellFault, excerpt, type Findings } from './remarks.ts';

/** The columns that make up a name, in the order in which it is spoken. */
export interface ListLayout {
  readonly headerAt: number;
  readonly parts: readonly number[];
}

/** Further down, a lone "Team" or "Spieler" is more likely a name than a header. */
const MOST_TITLES = 5;
const LIST_MARK = /^(?:\d{1,4}[.)]|[-*•–])\s+/;

function nameParts({ columns: { firstName, lastName, name, player } }: Layout, rows: readonly Row[]): number[] {
  if (firstName !== undefined) return [firstName, lastName ?? name].filter((column) => column !== undefined);
  const single = [name, player, lastName].filter((column) => column !== undefined);
  const textual = columnsOf(rows, isText);
  return [single.find((column) => textual.includes(column)) ?? single[0]].filter((column) => column !== undefined);
}

export function listByHeader(rows: readonly Row[]): ListLayout | undefined {
  const layout = layoutByHeader(rows);
  if (!layout) return undefined;
  const { headerAt } = layout;
  const titles = rows.slice(0, headerAt).filter((row) => !isBlank(row)).length;
  if (titles > MOST_TITLES && filledCells(rows[headerAt] ?? []).length === 1) return undefined;
  const parts = nameParts(layout, sampleBelow(rows, headerAt));
  return parts.length > 0 ? { headerAt, parts } : undefined;
}

/** Without a header, one column of names will do, beside any numbers and dates. */
export function listByCells(rows: readonly Row[]): ListLayout {
  const sample = sampleBelow(rows, -1);
  const parts = columnsOf(sample, isText);
  const hasUnknownHeader = columnsOf(sample, isNumber).some((column) => isText(sample[0]?.[column] ?? ''));
  if (parts.length === 1 && !hasUnknownHeader) return { headerAt: -1, parts };
  throw new Refusal('no-header', {
    en: 'No header says what the columns hold; put “Home”, “Away” and “Result” above results, or “Name” (or “First name” and “Last name”) above players.',
    de: 'Keine Kopfzeile sagt, was in den Spalten steht; schreib „Heim“, „Gast“ und „Ergebnis“ über Ergebnisse oder „Name“ (oder „Vorname“ und „Nachname“) über Spieler.',
  });
}

/** In a list without a header, a score or a row of separators shows that it is no list of names. */
function insistOnPlainName(name: string): void {
  if (!/\s\d+\s*:\s*\d+|(?:[,;]\s*\d+){2}/.test(name)) return;
  throw new CellFault('not-a-name', {
    en: `“${excerpt(name)}” looks like a result, not a name; put a header such as “Home”, “Away”, “Result” above the columns`,
    de: `„${excerpt(name)}“ sieht nach einem Ergebnis aus, nicht nach einem Namen; schreib eine Kopfzeile wie „Heim“, „Gast“, „Ergebnis“ über die Spalten`,
  });
}

function listedNames({ rows }: Grid, { headerAt, parts }: ListLayout): { row: number; name: string }[] {
  const header = rows[headerAt]?.join();
  const listed = rows.flatMap((cells, at) => {
    if (at <= headerAt || isBlank(cells) || cells.join() === header) return [];
    return [{ row: at + 1, name: parts.map((column) => cells[column] ?? '').join(' ') }];
  });
  // "1. FC Köln" keeps its number unless the whole list is numbered.
  const isMarked = listed.length > 1 && listed.every(({ name }) => LIST_MARK.test(name));
  const isOneNumber = new Set(listed.map(({ name }) => /^\d+/.exec(name)?.[0] ?? name)).size === 1;
  return isMarked && !isOneNumber
    ? listed.map(({ row, name }) => ({ row, name: name.replace(LIST_MARK, '') }))
    : listed;
}

export function readPlayerList(sources: readonly { grid: Grid; layout: ListLayout }[], findings: Findings): string[] {
  const book = new NameBook();
  const firstRows = new Map<Spellings, number>();
  for (const { grid, layout } of sources) {
    for (const { row, name } of listedNames(grid, layout)) {
      const place = { row, worksheet: sources.length > 1 ? grid.worksheet : null };
      if (!holdsName(name)) {
        findings.notice(place, {
          code: 'row-skipped',
          en: 'it has no name, and is left out',
          de: 'Sie hat keinen Namen und wird ausgelassen',
        });
        continue;
      }
      findings.attempt(place, () => {
        if (layout.headerAt < 0) insistOnPlainName(name);
        const player = book.enter(name);
        const first = firstRows.get(player);
        if (first === undefined) return void firstRows.set(player, row);
        findings.notice(place, {
          code: 'name-repeated',
          en: `“${excerpt(name)}” is in row ${first} too, and counts as one player`,
          de: `„${excerpt(name)}“ steht schon in Zeile ${first} und zählt als ein Spieler`,
        });
      });
    }
  }
  return book.players.map(({ name }) => name);
}
