import type { FairPlayRow } from '../../../core/club/competitions/views/types.ts';
import type { Language } from '../../../core/language.ts';
import { translate } from '../../../core/text/translate.ts';
import { FOUL_KINDS } from '../../../core/vocabulary.ts';
import type { Block, Shapes } from '../document.ts';
import { type Field, jsonKey, tabulate } from '../fields.ts';
import { isolated, twoDecimals, wordsIn } from '../words.ts';
import { type Printed, printTable, rankAndName, shortHeading, soft, strong } from './printing.ts';

/** Only the kinds that occurred get a column, under a letter that the note explains. */
function blocksOf(rows: readonly FairPlayRow[], language: Language): Block[] {
  const words = wordsIn(language);
  const kinds = FOUL_KINDS.filter((kind) => rows.some(({ byKind }) => byKind[kind] > 0)).map((kind, index) => ({
    kind,
    header: String.fromCharCode(65 + index),
    meaning: translate(language, `report:foulNames.${kind}`),
  }));
  const columns: Printed<FairPlayRow>[] = [
    ...rankAndName<FairPlayRow>(words, ({ rank, entrant }) => [rank, entrant.name]),
    { ...shortHeading(words, 'played'), width: 20, cell: ({ played }) => played },
    ...kinds.map(
      ({ kind, ...heading }): Printed<FairPlayRow> => ({
        ...heading,
        align: 'center',
        width: 14,
        cell: ({ byKind }) => byKind[kind] || soft('·'),
      }),
    ),
    { header: words.fouls, align: 'center', width: 28, cell: ({ fouls }) => fouls },
    { header: words.perMatch, align: 'center', width: 46, cell: (row) => strong(twoDecimals(row.perMatch, language)) },
  ];
  const legend = kinds.map(({ header, meaning }) => `${header}: ${meaning}`).join(' · ');
  return [
    { kind: 'table', table: printTable(null, rows, columns) },
    { kind: 'notes', lines: legend ? [legend] : [] },
  ];
}

export function foulShapes(rows: readonly FairPlayRow[], language: Language): Shapes {
  const words = wordsIn(language);
  const fields: Field<FairPlayRow>[] = [
    { key: 'rank', header: words.rank, value: ({ rank }) => rank },
    { key: 'name', header: words.name, value: ({ entrant }) => entrant.name },
    { key: 'played', header: words.played, value: ({ played }) => played },
    { key: 'fouls', header: words.fouls, value: ({ fouls }) => fouls },
    { key: 'per_match', header: words.perMatch, value: ({ perMatch }) => Math.round(perMatch * 100) / 100 },
    ...FOUL_KINDS.map(
      (kind): Field<FairPlayRow> => ({
        key: jsonKey(kind),
        header: translate(language, `report:foulNames.${kind}`),
        value: ({ byKind }) => byKind[kind],
      }),
    ),
  ];
  const chatLine = ({ rank, entrant, fouls, played }: FairPlayRow): string =>
    `${rank}. ${isolated(entrant.name)} – ${translate(language, 'sheets:count.fouls', { count: fouls })} (${translate(language, 'sheets:count.matches', { count: played })})`;
  return { ...tabulate(rows, fields), blocks: () => blocksOf(rows, language), chat: () => [rows.map(chatLine)] };
}
