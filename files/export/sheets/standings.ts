import type { Rules } from '../../../core/club/competitions/rules.ts';
import type { Tally } from '../../../core/club/competitions/standings.ts';
import type { CompetitionData } from '../../../core/club/competitions/views/competition-data.ts';
import { detailsIn, peopleOf } from '../../../core/club/competitions/views/competition-data.ts';
import type { PlaceView, RowView, StandingsView } from '../../../core/club/competitions/views/types.ts';
import { describeRules } from '../../../core/club/competitions/wording.ts';
import type { PlayerId } from '../../../core/club/people/player.ts';
import type { PrivateDetails } from '../../../core/club/people/private-details.ts';
import { PODIUM } from '../../../core/files/exporting.ts';
import type { Language } from '../../../core/language.ts';
import { signed } from '../../../core/notation.ts';
import { joined } from '../../../core/text/phrase.ts';
import { inWords, translate } from '../../../core/text/translate.ts';
import type { Block, Shapes } from '../document.ts';
import { type Field, tabulate } from '../fields.ts';
import { isolated, pointsText, wordsIn } from '../words.ts';
import { countColumns, goalsText, type Printed, printTable, rankAndName, shortHeading, strong } from './printing.ts';

type Entry = RowView & { readonly table: StandingsView };

function footnoteOf({ footnote, table }: Entry, language: Language): string | null {
  const text = footnote && inWords(table.footnotes.find(({ mark }) => mark === footnote)?.text, language);
  return text ? text.slice(`${footnote} `.length) : null;
}

function fieldsFor(tables: readonly StandingsView[], rules: Rules, language: Language): Field<Entry>[] {
  const words = wordsIn(language);
  const shows = (column: keyof StandingsView['shows']): boolean => tables.some((table) => table.shows[column]);
  const isAdjusted = tables.some(({ footnotes }) => footnotes.length > 0);
  const count = (key: string, name: keyof Tally | 'rank' | 'goalDifference', shown = true): Field<Entry> => ({
    key,
    header: words[name],
    shown,
    value: (row) => row[name],
  });
  return [
    {
      key: 'group',
      header: words.group,
      shown: tables.length > 1,
      value: ({ table }) => inWords(table.name, language),
    },
    count('rank', 'rank'),
    { key: 'name', header: words.name, value: ({ entrant }) => entrant.name },
    count('played', 'played'),
    count('won', 'won'),
    count('drawn', 'drawn'),
    count('lost', 'lost'),
    count('goals_for', 'goalsFor'),
    count('goals_against', 'goalsAgainst'),
    count('goal_difference', 'goalDifference'),
    count('points', 'points'),
    count('adjustment', 'adjustment', isAdjusted),
    count('points_against', 'pointsAgainst', rules.plusMinus),
    count('game_points_for', 'gamePointsFor', shows('gamePoints')),
    count('game_points_against', 'gamePointsAgainst', shows('gamePoints')),
    count('buchholz', 'buchholz', shows('buchholz')),
    count('fouls', 'fouls', shows('fouls')),
    { key: 'footnote', header: words.note, shown: isAdjusted, value: (row) => footnoteOf(row, language) },
    { key: 'moves', header: '', shown: false, value: ({ moves }) => moves },
    { key: 'placed_by', header: words.placedBy, shown: false, value: ({ placedBy }) => placedBy },
  ];
}

const gamePointsText = (row: RowView): string => `${row.gamePointsFor}:${row.gamePointsAgainst}`;
const goesOn = ({ goesTo }: RowView): boolean => goesTo !== null && !goesTo.sideEvent;

function printedColumns({ shows }: StandingsView, language: Language): Printed<RowView>[] {
  const words = wordsIn(language);
  return [
    ...rankAndName<RowView>(words, ({ rank, entrant, withdrawn }) => [
      rank,
      withdrawn ? `${entrant.name} (${words.withdrawn})` : entrant.name,
    ]),
    ...countColumns(words),
    shows.gamePoints && { ...shortHeading(words, 'gamePoints'), width: 42, cell: gamePointsText },
    { header: words.goals, align: 'center', width: 46, cell: goalsText },
    {
      header: words.short.difference,
      meaning: words.goalDifference,
      align: 'center',
      width: 28,
      isMinor: true,
      cell: (row) => signed(row.goalDifference),
    },
    shows.buchholz && { ...shortHeading(words, 'buchholz'), width: 24, cell: (row) => row.buchholz },
    shows.fouls && { header: words.fouls, align: 'center', width: 28, cell: (row) => row.fouls },
    {
      ...shortHeading(words, 'points'),
      width: 36,
      cell: (row) => strong(inWords(row.pointsText, language) + (row.footnote ?? '')),
    },
  ];
}

/** Names each tie-break once, with the places that it decided. */
function tieNote({ rows }: StandingsView, language: Language): string[] {
  const byRule = Map.groupBy(
    rows.filter(({ played }) => played > 0),
    ({ placedBy }) => placedBy,
  );
  const parts = [...byRule].flatMap(([rule, tied]) =>
    rule === null || rule === 'shared'
      ? []
      : `${translate(language, `tournament:tiebreak.${rule}`)} (${tied.map(({ rank }) => rank).join(', ')})`,
  );
  return parts.length > 0 ? [`${wordsIn(language).placedBy}: ${parts.join('; ')}.`] : [];
}

/** Who changes division, and the footnotes of adjusted points. */
function leagueNotes({ rows, footnotes }: StandingsView, language: Language): string[] {
  const moves = (['up', 'down'] as const).flatMap((way) => {
    const places = rows.flatMap((row, at) => (row.moves === way ? at + 1 : []));
    const range = [...new Set([places[0], places.at(-1)])].join('–');
    return places.length > 0 ? translate(language, `sheets:moves.${way}`, { count: places.length, range }) : [];
  });
  return [...moves, ...footnotes.map(({ text }) => inWords(text, language))];
}

function blocksOf(table: StandingsView, caption: string | null, language: Language): Block[] {
  const next = new Set(table.rows.filter(goesOn).map(({ goesTo }) => inWords(goesTo?.name, language)));
  const goesTo = translate(language, 'sheets:goesTo', { stage: [...next].join(', ') });
  const lines = [...(next.size > 0 ? [goesTo] : []), ...leagueNotes(table, language), ...tieNote(table, language)];
  const isMarked = (row: RowView): boolean => goesOn(row) || row.moves === 'up';
  return [
    { kind: 'table', table: printTable(caption, table.rows, printedColumns(table, language), isMarked) },
    { kind: 'notes', lines },
  ];
}

function chatLine(row: RowView, table: StandingsView, language: Language): string {
  const figures = [
    translate(language, 'sheets:count.matches', { count: row.played }),
    ...(table.shows.gamePoints ? [gamePointsText(row)] : []),
    goalsText(row),
  ];
  return `${row.rank}. ${isolated(row.entrant.name)} – ${pointsText(inWords(row.pointsText, language), language)}${row.footnote ?? ''} (${figures.join(', ')})`;
}

export function standingsShapes(tables: readonly StandingsView[], rules: Rules, language: Language): Shapes {
  const captionOf = (table: StandingsView): string | null => (tables.length > 1 ? inWords(table.name, language) : null);
  const hasGamePoints = tables.some(({ shows }) => shows.gamePoints);
  const entries = tables.flatMap((table) => table.rows.map((row) => ({ ...row, table })));
  return {
    ...tabulate(entries, fieldsFor(tables, rules, language)),
    blocks: () => [
      ...tables.flatMap((table) => blocksOf(table, captionOf(table), language)),
      { kind: 'notes', lines: [inWords(joined(describeRules(rules, hasGamePoints), ' '), language)] },
    ],
    chat: () =>
      tables.map((table) =>
        [
          captionOf(table) ?? [],
          table.rows.map((row) => chatLine(row, table, language)),
          leagueNotes(table, language),
        ].flat(),
      ),
  };
}

/** Pass numbers are only in the data, since pages and chats are passed on. */
export function placesShapes(
  places: readonly PlaceView[],
  data: CompetitionData,
  language: Language,
  passes?: ReadonlyMap<PlayerId, PrivateDetails>,
): Shapes {
  const words = wordsIn(language);
  const club = ({ entrant }: PlaceView): string => detailsIn(data, entrant.id).club ?? '';
  const columns = rankAndName<PlaceView>(words, ({ place, entrant }) => [place, entrant.name]);
  const pass = ({ entrant }: PlaceView): string | null => {
    const numbers = peopleOf(data, entrant.id).map(({ id }) => passes?.get(id)?.passNumber);
    return numbers.some(Boolean) ? numbers.map((number) => number ?? '-').join(' / ') : null;
  };
  if (places.some(club)) columns.push({ header: words.club, align: 'left', cell: club });
  return {
    ...tabulate(places, [
      { key: 'place', header: words.place, value: ({ place }) => place },
      { key: 'name', header: words.name, value: ({ entrant }) => entrant.name },
      { key: 'club', header: words.club, shown: places.some(club), value: (row) => club(row) || null },
      { key: 'pass_number', header: words.passNumber, shown: places.some(pass), value: pass },
    ]),
    blocks: () => [{ kind: 'table', table: printTable(null, places, columns, ({ place }) => place <= PODIUM) }],
    chat: () => [places.map(({ place, entrant }) => `${place}. ${isolated(entrant.name)}`)],
  };
}
