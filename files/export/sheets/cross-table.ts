import type { CrossCell, CrossTableView } from '../../../core/club/competitions/views/types.ts';
import type { Language } from '../../../core/language.ts';
import { inWords, translate } from '../../../core/text/translate.ts';
import type { Block, DataTable, JsonRecord, PrintCell, Shapes, Value } from '../document.ts';
import { wordsIn } from '../words.ts';
import { soft, strong } from './printing.ts';

const settled = (meetings: readonly CrossCell[]): CrossCell[] =>
  meetings.filter(({ text }) => text !== null).sort((a, b) => Number(b.atHome) - Number(a.atHome));

/** With a long dash, since a spreadsheet takes 12:7 for a time and 12-7 for a date. */
const spreadsheetText = (meetings: readonly CrossCell[]): string | null =>
  settled(meetings)
    .map(({ text }) => text?.replaceAll(':', '–'))
    .join(' / ') || null;

/** The groups share their columns, which are therefore numbered as the rows are. */
function dataOf(tables: readonly CrossTableView[], language: Language): DataTable {
  const words = wordsIn(language);
  const width = Math.max(...tables.map(({ entrants }) => entrants.length));
  const [only] = tables.length === 1 ? tables : [];
  const opponents = Array.from(
    { length: width },
    (_, index) => only?.entrants[index]?.name ?? `${words.number} ${index + 1}`,
  );
  return {
    columns: [...(only ? [] : [words.group]), words.number, words.name, ...opponents].map((header) => ({ header })),
    rows: tables.flatMap(({ name, entrants, cells, omitted }) => {
      const rows: Value[][] = entrants.map((entrant, row) => [
        row + 1,
        entrant.name,
        ...opponents.map((_, column) => spreadsheetText(cells[row]?.[column] ?? [])),
      ]);
      if (omitted > 0)
        rows.push([null, translate(language, 'sheets:omitted', { omitted }), ...opponents.map(() => null)]);
      return only ? rows : rows.map((row) => [inWords(name, language), ...row]);
    }),
  };
}

function recordsOf({ name, entrants, cells, omitted }: CrossTableView, language: Language): JsonRecord[] {
  return entrants.map((entrant, row) => ({
    group: inWords(name, language),
    name: entrant.name,
    omitted,
    meetings: entrants.flatMap((opponent, column) =>
      (cells[row]?.[column] ?? []).map(({ text, mark, atHome }) => ({
        opponent: opponent.name,
        at_home: atHome,
        score: text,
        outcome: mark,
      })),
    ),
  }));
}

function printedCell(meetings: readonly CrossCell[]): PrintCell {
  const played = settled(meetings);
  const tone = (['won', 'lost'] as const).find(
    (outcome) => played.length > 0 && played.every(({ mark }) => mark === outcome),
  );
  return { text: played.map(({ text }) => text).join('\n'), tone };
}

function blocksOf({ entrants, cells, omitted }: CrossTableView, caption: string | null, language: Language): Block[] {
  const words = wordsIn(language);
  const columns = [
    { header: '#', meaning: words.number, align: 'right', width: 16 } as const,
    { header: words.name, align: 'left' } as const,
    ...entrants.map(({ name }, index) => ({ header: String(index + 1), meaning: name, align: 'center' }) as const),
  ];
  const rows = entrants.map(({ name }, row) => ({
    cells: [
      soft(row + 1),
      strong(name),
      ...entrants.map(
        (_, column): PrintCell =>
          column === row ? { text: '', tone: 'blocked' } : printedCell(cells[row]?.[column] ?? []),
      ),
    ],
  }));
  return [
    { kind: 'grid', table: { caption, columns, rows } },
    { kind: 'notes', lines: omitted > 0 ? [translate(language, 'sheets:omitted', { omitted })] : [] },
  ];
}

export function crossTableShapes(tables: readonly CrossTableView[], language: Language): Shapes {
  return {
    data: () => dataOf(tables, language),
    json: () => tables.flatMap((table) => recordsOf(table, language)),
    blocks: () => [
      ...tables.flatMap((table) => blocksOf(table, tables.length > 1 ? inWords(table.name, language) : null, language)),
      { kind: 'notes', lines: [wordsIn(language).rowsSide] },
    ],
  };
}
