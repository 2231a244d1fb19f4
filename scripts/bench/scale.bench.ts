import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CallName } from '../../core/api/contract.ts';
import { fixturePage } from '../../core/tournament/views/rounds.ts';
import { Club } from '../../db/club.ts';
import { openSheet } from '../../db/competitions/sheet.ts';
import type { Db } from '../../db/connection.ts';
import { createDispatch } from '../../electron/handlers/dispatch.ts';
import { fillWithOneLeague, fillWithYears } from './large-club.ts';
import { atMost, type Measurement, medianMs } from './measurement.ts';

const LIMIT_MS = 50;
const RUNS = 9;

const CLUB_QUERIES: readonly CallName[] = [
  'players.list',
  'players.record',
  'ratings.list',
  'competitions.list',
  'seasons.list',
  'seasons.get',
];
const COMPETITION_QUERIES = [
  'get',
  'tables',
  'crossTables',
  'brackets',
  'fixtures',
  'fairPlay',
  'matchDay',
  'history',
].map((view) => `competitions.${view}`);

type Call = (name: string, input: object) => Promise<void>;

function callerOf(club: Club): Call {
  const dispatch = createDispatch(club, { emit: () => {}, log: console.error });
  return async (name, input) => {
    const answer = await dispatch(name, input);
    if (!answer.ok) throw new Error(answer.refusal.text.en);
  };
}

async function slowestQuery(call: Call, subject: string, names: readonly string[], id: number): Promise<Measurement> {
  const times: [string, number][] = [];
  for (const name of names) times.push([name, await medianMs(RUNS, () => call(name, { id }))]);
  const detail = times
    .map(([name, ms]) => `${name.replace(/^competitions\.(?!list)/, '')} ${ms.toFixed(0)}`)
    .join(', ');
  return atMost(`Slowest query of ${subject}, ms`, Math.max(...times.map(([, ms]) => ms)), LIMIT_MS, detail);
}

async function measureCompetition(club: Club, subject: string, id: number): Promise<Measurement[]> {
  const call = callerOf(club);
  const fixtures = club.read((db) => {
    const sheet = openSheet(db, id);
    const only = sheet.state.finished ? 'settled' : 'open';
    return fixturePage(sheet, { only, limit: RUNS }).rounds.flatMap((round) => round.fixtures);
  });
  const saving = await medianMs(RUNS, () =>
    call('results.enter', { fixtureId: fixtures.pop()?.id, goals: { home: 9, away: 8 } }),
  );
  const queries = await slowestQuery(call, subject, COMPETITION_QUERIES, id);
  const opening = await medianMs(3, () => {
    // As after another program's write: the copy in memory no longer holds.
    club.write((db) => db.prepare('UPDATE competitions SET revision = hex(randomblob(8)) WHERE id = ?').run(id));
    return call('competitions.get', { id });
  });
  return [
    queries,
    atMost(`Saving a result in ${subject}, ms`, saving, LIMIT_MS),
    atMost(`First opening of ${subject}, ms`, opening, LIMIT_MS),
  ];
}

async function measureClub(fill: (db: Db) => Record<string, number>, subject: string): Promise<Measurement[]> {
  const folder = mkdtempSync(join(tmpdir(), 'tipp-club-scale-'));
  const club = await Club.open(folder);
  try {
    const competitions = club.write(fill);
    const measurements = [await slowestQuery(callerOf(club), subject, CLUB_QUERIES, 1)];
    for (const [name, id] of Object.entries(competitions))
      measurements.push(...(await measureCompetition(club, name, id)));
    return measurements;
  } finally {
    club.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function measure(): Promise<Measurement[]> {
  return [
    ...(await measureClub(fillWithYears, 'a club of 2,000 players and 100,000 matches')),
    ...(await measureClub(fillWithOneLeague, 'the same in a single league')),
  ];
}
