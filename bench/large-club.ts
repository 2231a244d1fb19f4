import { competitionCalls } from '../core/api/competitions.ts';
import { commandSchema } from '../core/club/competitions/changes/command.ts';
import type { ListedResult } from '../core/club/competitions/listed-league.ts';
import { DEFAULT_RULES } from '../core/club/competitions/rules.ts';
import { fixturePage } from '../core/club/competitions/views/rounds.ts';
import { DEFAULT_SEASON_RULES } from '../core/club/seasons/season.ts';
import { DAY_MS } from '../core/notation.ts';
import { createRandom } from '../core/random.ts';
import { loadData } from '../db/competitions/competition-data.ts';
import type { Db } from '../db/connection.ts';
import { ensurePlayers, listPlayers } from '../db/players.ts';
import { saveSeason, setSeasonEvent } from '../db/seasons.ts';
import { createCompetition } from '../electron/features/competitions/create.ts';
import { send } from '../electron/features/competitions/door.ts';
import { prepareLeague, storeLeague } from '../electron/features/import/store-league.ts';
import { numberedNames } from './competitions.ts';

const PLAYERS = 2_000;
const MATCHES = 100_000;

const START = Date.UTC(2015, 0, 1);
const random = createRandom(5);
const NAMES = numberedNames(PLAYERS);

const someGoals = (): { home: number; away: number } => ({ home: random.integer(0, 6), away: random.integer(0, 6) });

function everyoneOnce(names: readonly string[]): ListedResult[] {
  return names.flatMap((home, at) => names.slice(at + 1).map((away) => ({ home, away, goals: someGoals() })));
}

/** An open of 256 on 64 tables, played into its seventh Swiss round. */
function championship(db: Db, now: number): number {
  const entrants = ensurePlayers(db, NAMES.slice(0, 256)).map(({ id }) => id);
  const request = { name: 'Championship', preset: 'open', seed: 1, entrants, hall: { tables: Array(64).fill('real') } };
  const id = createCompetition({ db, now }, competitionCalls['competitions.create'].input.parse(request));
  for (let round = 1; round < 7; round++) {
    for (const { id: fixtureId } of fixturePage(loadData(db, id), { round }).rounds.flatMap(
      ({ fixtures }) => fixtures,
    )) {
      const command = { kind: 'results.enter', fixtureId, goals: someGoals(), fouls: [{ side: 'home', kind: 'push' }] };
      send({ db, now: now + round }, id, commandSchema.parse(command));
    }
  }
  return id;
}

function importLeague(db: Db, { name, rows, now }: { name: string; rows: ListedResult[]; now: number }): number {
  const planned = { name, rules: DEFAULT_RULES, added: rows, rewritten: [], before: null, club: listPlayers(db) };
  const league = prepareLeague(db, planned, now);
  storeLeague(db, league, now);
  return league.after.id;
}

/**
 * Fills a club with weekly leagues of 20 players, the first 40 of which make a season. Adds a league of 128 and a running
 * championship, and returns the ids of these two by their descriptions.
 */
export function fillWithYears(db: Db): Record<string, number> {
  const season = saveSeason(db, { ...DEFAULT_SEASON_RULES, name: 'Season' });
  const count = db.prepare<[], number>('SELECT count(*) FROM matches').pluck();
  const league = importLeague(db, { name: 'Large league', rows: everyoneOnce(NAMES.slice(0, 128)), now: START });
  let week = 1;
  for (; (count.get() ?? 0) < MATCHES; week++) {
    const names = Array.from({ length: 20 }, (_, at) => NAMES[(week * 13 + at) % PLAYERS] ?? '');
    const id = importLeague(db, { name: `League ${week}`, rows: everyoneOnce(names), now: START + week * 7 * DAY_MS });
    if (week <= 40) setSeasonEvent(db, season.id, id, true);
  }
  return { 'a league of 8,128 matches': league, 'an open of 256': championship(db, START + week * 7 * DAY_MS) };
}
