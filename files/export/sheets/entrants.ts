import { hasEntryList } from '../../../core/club/competitions/setup.ts';
import type { CompetitionData } from '../../../core/club/competitions/views/competition-data.ts';
import { type EntryListView, type EntryView, entryListView } from '../../../core/club/competitions/views/entry-list.ts';
import { type Language, LOCALES } from '../../../core/language.ts';
import { translate } from '../../../core/text/translate.ts';
import type { Block, DataTable, PrintCell, Shapes } from '../document.ts';
import { tabulate } from '../fields.ts';
import { isolated, twoDecimals, wordsIn } from '../words.ts';
import { type Printed, printTable, soft, strong } from './printing.ts';

const box = (isTicked: boolean): PrintCell =>
  isTicked ? { text: '☒', tone: 'ticked' } : { text: '☐', tone: 'unticked' };
const isTeam = ({ playerId }: EntryView): boolean => playerId === null;

function totals(list: EntryListView, language: Language): string[] {
  const { rows, fee, fees } = list;
  const count = (test: 'present' | 'paid'): number => rows.filter((row) => row[test]).length;
  const amount = (sum: number): string => twoDecimals(sum, language);
  const amounts = {
    fee: amount(fee),
    due: amount(fees.due),
    received: amount(fees.received),
    owed: amount(fees.owed),
  };
  return [
    translate(language, 'sheets:entries.count', {
      entries: rows.length,
      present: count('present'),
      paid: count('paid'),
    }),
    ...(fee > 0 ? [translate(language, 'sheets:entries.fees', amounts)] : []),
  ];
}

/** By name, since that is how someone at the desk looks people up. The waiting list keeps its order. */
function blocksOf(list: EntryListView, language: Language, isPublic: boolean): Block[] {
  const words = wordsIn(language);
  const { rows } = list;
  const columns: Printed<EntryView>[] = [
    { header: words.number, align: 'right', width: 22, cell: ({ position }) => soft(position) },
    { header: words.name, align: 'left', cell: (row) => strong((!isTeam(row) && row.players[0]?.ownName) || row.name) },
    rows.some(isTeam) && {
      header: words.titles.players,
      align: 'left',
      cell: ({ players }) => players.flatMap((one) => one?.name ?? []).join(', '),
    },
    rows.some(({ club }) => club) && { header: words.club, align: 'left', cell: ({ club }) => club ?? '' },
    rows.some(({ categories }) => categories.length > 0) && {
      header: words.categories,
      align: 'left',
      width: 62,
      isMinor: true,
      cell: ({ categories }) => categories.join(', '),
    },
    rows.some(({ ranking }) => ranking) && {
      header: words.ranking,
      align: 'center',
      width: 42,
      isMinor: true,
      cell: ({ ranking }) => ranking ?? '',
    },
    { header: words.entries.present, align: 'center', width: 44, cell: ({ present }) => box(present) },
    !isPublic && { header: words.entries.paid, align: 'center', width: 36, cell: ({ paid }) => box(paid) },
  ];
  const alphabet = new Intl.Collator(LOCALES[language], { numeric: true });
  const placed = rows.filter(({ waiting }) => !waiting).sort((a, b) => alphabet.compare(a.name, b.name));
  const waiting = rows.filter((row) => row.waiting);
  return [
    ...(isPublic ? [] : [{ kind: 'totals', lines: totals(list, language) } as const]),
    { kind: 'table', table: printTable(null, placed, columns) },
    ...(waiting.length > 0
      ? [{ kind: 'table', table: printTable(words.entries.waiting, waiting, columns) } as const]
      : []),
  ];
}

function dataOf(list: EntryListView, language: Language): DataTable {
  const words = wordsIn(language);
  const flag = (isSet: boolean): string => (isSet ? words.yes : words.no);
  const { columns, rows } = tabulate(list.rows, [
    { key: 'number', header: words.number, value: ({ position }) => position },
    { key: 'name', header: words.name, value: ({ name }) => name },
    { key: 'club', header: words.club, value: ({ club }) => club },
    { key: 'categories', header: words.categories, value: ({ categories }) => categories.join(', ') || null },
    { key: 'ranking', header: words.ranking, value: ({ ranking }) => ranking },
    { key: 'waiting', header: words.entries.waiting, value: ({ waiting }) => flag(waiting) },
    { key: 'present', header: words.entries.present, value: ({ present }) => flag(present) },
    { key: 'paid', header: words.entries.paid, value: ({ paid }) => flag(paid) },
    { key: 'fee', header: words.entries.fee, value: (row) => feeOf(list, row) },
    { key: 'received', header: words.entries.received, shown: list.fee > 0, value: ({ received }) => received },
  ]).data();
  // The labels stand outside the column of names, so that an import makes no players of them.
  const sumRows = (['due', 'received', 'owed'] as const).map((key) => [
    words.entries[key],
    ...columns.slice(3).map(() => null),
    list.fees[key],
    null,
  ]);
  return { columns, rows: list.fee > 0 ? [...rows, ...sumRows] : rows };
}

/** Only an entry with a place is charged the fee. */
const feeOf = ({ fee }: EntryListView, { hasPlace }: EntryView): number => (hasPlace ? fee : 0);

/** The public's page does not say who has paid. */
export function entrantShapes(data: CompetitionData, language: Language, isPublic = false): Shapes {
  const view = entryListView(data);
  // A competition without an entry list has no check-in, so its boxes stay empty, to be ticked by hand.
  const list = hasEntryList(data.state.competition.setup)
    ? view
    : { ...view, rows: view.rows.map((row) => ({ ...row, present: false })) };
  const lines = (isWaiting: boolean): string[] =>
    list.rows
      .filter(({ waiting }) => waiting === isWaiting)
      .map(({ position, name }) => `${position}. ${isolated(name)}`);
  return {
    data: () => dataOf(list, language),
    json: () =>
      list.rows.map((row) => {
        const { position: number, name, club, categories, ranking, waiting, present, paid, received } = row;
        return { number, name, club, categories, ranking, waiting, present, paid, fee: feeOf(list, row), received };
      }),
    blocks: () => blocksOf(list, language, isPublic),
    chat: () => [
      lines(false),
      ...(lines(true).length > 0 ? [[wordsIn(language).entries.waiting, ...lines(true)]] : []),
    ],
  };
}
