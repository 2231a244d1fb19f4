import type { CallName } from '../core/api/contract.ts';
import { fixturePage } from '../core/club/competitions/views/rounds.ts';
import type { Club } from '../db/club.ts';
import { loadData } from '../db/competitions/competition-data.ts';
import { withScratchClub } from '../scripts/app/scratch-club.ts';
import type { ScriptCaller } from '../scripts/app/script-caller.ts';
import { saveMs } from './competitions.ts';
import { fillWithYears } from './large-club.ts';
import { atMost, elapsedMs, type Measurement, medianMs } from './measurement.ts';

const LIMIT_MS = 50;
/** The first calculation of the ratings reads every match, so it may take longer. Later ones read only what has changed. */
const FIRST_RATINGS_MS = 500;
const RUNS = 9;

const CLUB_QUERIES: readonly CallName[] = [
  'players.list',
  'players.record',
  'ratings.list',
  'competitions.list',
  'seasons.list',
  'seasons.get',
];
const VIEWS = ['get', 'tables', 'crossTables', 'brackets', 'fixtures', 'fairPlay', 'matchDay', 'history'] as const;
const COMPETITION_QUERIES = VIEWS.map((view) => `competitions.${view}` as const);

async function slowestQuery(
  call: ScriptCaller,
  subject: string,
  names: readonly CallName[],
  id: number,
): Promise<Measurement> {
  const times: [string, number][] = [];
  for (const name of names) times.push([name, await medianMs(RUNS, () => call(name, { id }))]);
  const detail = times
    .map(([name, ms]) => `${name.replace(/^competitions\.(?!list)/, '')} ${ms.toFixed(0)}`)
    .join(', ');
  return atMost(`Slowest query of ${subject}, ms`, Math.max(...times.map(([, ms]) => ms)), LIMIT_MS, detail);
}

async function measureCompetition(call: ScriptCaller, club: Club, subject: string, id: number): Promise<Measurement[]> {
  const fixtures = club.read((db) => {
    const sheet = loadData(db, id);
    const only = sheet.state.finished ? 'settled' : 'open';
    return fixturePage(sheet, { only, limit: RUNS }).rounds.flatMap((round) => round.fixtures);
  });
  const saving = await medianMs(RUNS, () => saveMs(call, fixtures.pop()?.id ?? 0, { home: 9, away: 8 }));
  const queries = await slowestQuery(call, subject, COMPETITION_QUERIES, id);
  const opening = await medianMs(3, () => {
    // A new revision makes the host drop its copy in memory, as it does when another program has written.
    club.write((db) => db.prepare('UPDATE competitions SET revision = hex(randomblob(8)) WHERE id = ?').run(id));
    return call('competitions.get', { id });
  });
  return [
    queries,
    atMost(`Saving a result in ${subject}, ms`, saving, LIMIT_MS),
    atMost(`First opening of ${subject}, ms`, opening, LIMIT_MS),
  ];
}

async function measureClub(call: ScriptCaller, club: Club): Promise<Measurement[]> {
  const competitions = club.write(fillWithYears);
  await club.reopen();
  const subject = 'a club of 2,000 players and 100,000 matches';
  const firstRatings = await elapsedMs(() => call('ratings.list', {}));
  const measurements = [
    await slowestQuery(call, subject, CLUB_QUERIES, 1),
    atMost('Its ratings, the first time after a start, ms', firstRatings, FIRST_RATINGS_MS),
  ];
  for (const [name, id] of Object.entries(competitions))
    measurements.push(...(await measureCompetition(call, club, name, id)));
  return measurements;
}

export const measure = (): Promise<Measurement[]> => withScratchClub(measureClub);
