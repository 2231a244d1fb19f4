import type { ExportSubject } from '../../../core/api/files.ts';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import type { ExportFormat, SheetName } from '../../../core/files/exporting.ts';
import { Refusal } from '../../../core/refusal.ts';
import type { Life } from '../life.ts';
import { checkNames } from './names.ts';
import { matchesIn, type Screens } from './screens.ts';

type Row = Readonly<Record<string, unknown>>;

export async function exported(
  { office }: Life,
  subject: ExportSubject,
  sheet: SheetName,
  format: ExportFormat,
): Promise<string> {
  return new TextDecoder().decode(
    (await office.call('files.export', { subject, sheet, format, language: 'en' })).bytes,
  );
}

export const columns = (rows: readonly Row[], ...keys: string[]): unknown[][] =>
  rows.map((row) => keys.map((key) => row[key]));

/** What a sheet has, and what the screens say that it should have. */
type Comparison = (rows: readonly Row[], screens: Screens) => [shown: unknown, expected: unknown];

const isPaired = ({ status, home, away }: FixtureView): boolean =>
  status !== 'bye' && home.name !== null && away.name !== null;

const fixtureRows =
  (isListed: (fixture: FixtureView) => boolean): Comparison =>
  (rows, { fixtures }) => [
    rows.map((row) => [
      ...columns([row], 'home', 'away', 'date', 'status').flat(),
      row.status === 'played' && [row.home_goals, row.away_goals],
    ]),
    fixtures
      .filter((fixture) => isListed(fixture) && isPaired(fixture))
      .map(({ home, away, date, status, score }) => [
        home.name,
        away.name,
        date,
        status,
        status === 'played' && [score?.goals.home, score?.goals.away],
      ]),
  ];

const games = fixtureRows(({ gameRound }) => gameRound !== null);

const missingFrom = (text: string, names: readonly (string | null)[]): unknown[] =>
  names.filter((name) => name && !text.includes(name));

/** A new sheet fails the type check until it has a comparison, or a sentence that says where it is checked. */
const COMPARISONS: Readonly<Record<SheetName, Comparison | string>> = {
  standings: (rows, { tables }) => [
    columns(rows, 'rank', 'name', 'played', 'goals_for', 'goals_against', 'points', 'moves'),
    tables
      .flatMap((table) => table.rows)
      .map((row) => [row.rank, row.entrant.name, row.played, row.goalsFor, row.goalsAgainst, row.points, row.moves]),
  ],
  places: (rows, { view }) => [
    columns(rows, 'place', 'name'),
    view.places.map(({ place, entrant }) => [place, entrant.name]),
  ],
  prizes: (rows, { prizes }) => [
    columns(rows, 'name', 'club', 'place'),
    prizes.flatMap(({ winners }) => winners).map(({ entrant, club, place }) => [entrant.name, club, place]),
  ],
  'cross-table': (rows, { crossTables }) => [
    rows.map(({ name, meetings }) => [name, columns(meetings as Row[], 'score').flat()]),
    crossTables.flatMap(({ entrants, cells }) =>
      entrants.map(({ name }, at) => [name, cells[at]?.flat().map(({ text }) => text)]),
    ),
  ],
  results: fixtureRows(({ gameRound }) => gameRound === null),
  games,
  'match-sheets': games,
  brackets: (rows, { brackets }) => [
    columns(rows, 'home', 'away', 'status', 'winner').sort(),
    brackets
      .flatMap(({ sections }) => matchesIn(sections))
      .filter(isPaired)
      .map(({ home, away, status, winner }) => [home.name, away.name, status, winner])
      .sort(),
  ],
  calendar: (rows, { fixtures }) => [
    columns(rows, 'date', 'time'),
    fixtures
      .filter(
        ({ gameRound, status, date, postponed }) => gameRound === null && status !== 'bye' && (date ?? postponed?.from),
      )
      .map(({ date, time, postponed }) => [date ?? postponed?.from, time]),
  ],
  individuals: (rows, { individuals }) => [
    columns(rows, 'rank', 'name', 'played', 'goals_for', 'points'),
    individuals.map(({ rank, name, played, goalsFor, points }) => [rank, name, played, goalsFor, points]),
  ],
  fouls: (rows, { fairPlay }) => [
    columns(rows, 'rank', 'name', 'fouls'),
    fairPlay.map(({ rank, entrant, fouls }) => [rank, entrant.name, fouls]),
  ],
  entrants: (rows, { entries, view }) =>
    entries
      ? [
          columns(rows, 'name', 'club', 'waiting', 'present', 'paid'),
          entries.rows.map(({ name, club, waiting, present, paid }) => [name, club, waiting, present, paid]),
        ]
      : [columns(rows, 'name').flat().sort(), view.entrants.map(({ name }) => name).sort()],
  'group-sheets': (rows, { fixtures }) => [
    rows.filter(
      (row) =>
        !fixtures.some(
          ({ round, home, away }) => round === row.round && home.name === row.home && away.name === row.away,
        ),
    ),
    [],
  ],
  certificates: (rows, { prizes }) => [
    missingFrom(
      JSON.stringify(rows),
      prizes.flatMap(({ winners }) => winners.map(({ entrant }) => entrant.name)),
    ),
    [],
  ],
  report: 'It is public, so the website checks it.',
  'score-sheets': 'It comes only as a PDF, which takes too long for every day. The action that exports makes it.',
  everything: 'It is compared with its parts.',
  event: 'Its rows of each competition are compared with that one’s sheets.',
  ranking: "It is a season's sheet.",
  players: "It is the club's sheet.",
};

/** Answers each sheet as JSON. */
export async function checkSheets(life: Life, screens: Screens): Promise<Record<string, unknown>> {
  const { office, judge } = life;
  const subject = { kind: 'competition', id: screens.view.id } as const;
  const sheets: Record<string, unknown> = {};
  for (const sheet of await office.call('files.sheets', { subject })) {
    if (sheet === 'score-sheets') continue;
    const text = await exported(life, subject, sheet, 'json').catch((error) => {
      if (error instanceof Refusal && error.code === 'no-certificates') return '[]';
      throw error;
    });
    const [comparison, rows] = [COMPARISONS[sheet], JSON.parse(text)];
    checkNames(life, text, sheet === 'report', `The sheet "${sheet}"`);
    if (typeof comparison !== 'string')
      judge.same(...comparison(rows, screens), `The sheet "${sheet}" agrees with the screens.`);
    if (sheet === 'event')
      for (const [key, part] of Object.entries<Row[]>(rows)) {
        const own = part.flatMap(({ competition, ...row }) => (competition === screens.view.name ? row : []));
        if (own.length > 0) judge.same(own, sheets[key], 'The sheet "event" agrees with its parts.', key);
      }
    else if (sheet !== 'everything') sheets[sheet] = rows;
    else
      for (const [key, part] of Object.entries(rows))
        judge.same(part, sheets[key.replace('_', '-')], 'The sheet "everything" agrees with its parts.', key);
  }
  return sheets;
}
