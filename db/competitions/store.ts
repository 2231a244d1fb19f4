import { randomUUID } from 'node:crypto';
import { nameKey, type PlayerId } from '../../core/club/player.ts';
import type { Refusal } from '../../core/refusal.ts';
import { refusal } from '../../core/tournament/changes/change.ts';
import { type Patch, patchBetween } from '../../core/tournament/changes/patch.ts';
import { emptyCompetition } from '../../core/tournament/changes/setup.ts';
import {
  type Competition,
  type Entrant,
  type Fixture,
  isPlayed,
  type Setup,
} from '../../core/tournament/competition.ts';
import { placesOf } from '../../core/tournament/state/places.ts';
import { stateOf } from '../../core/tournament/state/state.ts';
import { progressOf } from '../../core/tournament/views/overview.ts';
import type { Db } from '../connection.ts';
import { packLedger } from './ledger.ts';

interface Copy {
  readonly revision: string;
  readonly competition: Competition;
}

const COPIES_KEPT = 8;

/** The competitions that each connection used last. A copy holds only while its revision is the stored one. */
const copies = new WeakMap<Db, Map<number, Copy>>();

function remember(db: Db, copy: Copy): Competition {
  const own = copies.get(db) ?? new Map<number, Copy>();
  copies.set(db, own);
  own.delete(copy.competition.id);
  own.set(copy.competition.id, copy);
  for (const id of [...own.keys()].slice(0, -COPIES_KEPT)) own.delete(id);
  return copy.competition;
}

export const unknownCompetition = (id: number): Refusal =>
  refusal(
    'unknown-competition',
    `There is no competition with the number ${id}.`,
    `Es gibt keinen Wettbewerb mit der Nummer ${id}.`,
  );

export const findCompetitionByName = (db: Db, name: string): number | undefined =>
  db.prepare<[string], number>('SELECT id FROM competitions WHERE name_key = ?').pluck().get(nameKey(name));

function freeNameKey(db: Db, name: string, owner?: number): string {
  if ((findCompetitionByName(db, name) ?? owner) === owner) return nameKey(name);
  throw refusal(
    'name-taken',
    `There is already a competition called “${name}”.`,
    `Es gibt schon einen Wettbewerb namens „${name}“.`,
  );
}

type EntrantRow = Omit<Entrant, 'players' | 'late' | 'withdrawn'> & {
  readonly late: number;
  readonly withdrawn: number;
};

function readEntrants(db: Db, id: number, { teamSize }: Setup): Entrant[] {
  const entrants = db
    .prepare<[number], EntrantRow>(
      'SELECT id, team_name AS teamName, seed, rating, late, withdrawn FROM entrants WHERE competition_id = ? ORDER BY id',
    )
    .all(id)
    .map((row) => ({
      ...row,
      late: row.late === 1,
      withdrawn: row.withdrawn === 1,
      players: new Array<PlayerId | null>(teamSize ?? 1).fill(null),
    }));
  const lineUps = new Map(entrants.map((entrant) => [entrant.id, entrant.players]));
  const members = db.prepare<[number], [number, number, PlayerId]>(
    'SELECT entrant_id, position, player_id FROM entrant_players WHERE competition_id = ?',
  );
  for (const [entrant, position, player] of members.raw().all(id)) lineUps.get(entrant)?.splice(position, 1, player);
  return entrants;
}

export function loadCompetition(db: Db, id: number): Competition {
  const row = db
    .prepare<[number], Record<'revision' | 'setup' | 'draws' | 'decisions', string> & { nextFixtureId: number }>(
      'SELECT revision, setup, draws, decisions, next_fixture_id AS nextFixtureId FROM competitions WHERE id = ?',
    )
    .get(id);
  if (!row) throw unknownCompetition(id);
  const copy = copies.get(db)?.get(id);
  if (copy?.revision === row.revision) return remember(db, copy);
  const setup: Setup = JSON.parse(row.setup);
  const facts = db
    .prepare<[number], string>('SELECT facts FROM fixtures WHERE competition_id = ? ORDER BY id')
    .pluck()
    .all(id);
  const competition: Competition = {
    id,
    setup,
    entrants: readEntrants(db, id, setup),
    draws: JSON.parse(row.draws),
    decisions: JSON.parse(row.decisions),
    fixtures: JSON.parse(`[${facts.join()}]`),
    nextFixtureId: row.nextFixtureId,
  };
  return remember(db, { revision: row.revision, competition });
}

/** Reserves the id and the name; the first change fills it. */
export function insertCompetition(db: Db, setup: Setup): Competition {
  const insert = db.prepare('INSERT INTO competitions (name_key, setup) VALUES (?, ?)');
  return emptyCompetition(
    Number(insert.run(freeNameKey(db, setup.name), JSON.stringify(setup)).lastInsertRowid),
    setup,
  );
}

function writeEntrants(db: Db, { id, entrants }: Competition): void {
  db.prepare('DELETE FROM entrants WHERE competition_id = ?').run(id);
  const insert = db.prepare(
    'INSERT INTO entrants (competition_id, id, team_name, seed, rating, late, withdrawn) VALUES (?, ?, ?, ?, ?, ?, ?)',
  );
  const insertMember = db.prepare(
    'INSERT INTO entrant_players (competition_id, entrant_id, position, player_id) VALUES (?, ?, ?, ?)',
  );
  for (const entrant of entrants) {
    insert.run(
      id,
      entrant.id,
      entrant.teamName,
      entrant.seed,
      entrant.rating,
      Number(entrant.late),
      Number(entrant.withdrawn),
    );
    for (const [position, player] of entrant.players.entries())
      if (player !== null) insertMember.run(id, entrant.id, position, player);
  }
}

const matchIdsOf = (fixtures: readonly Fixture[]): Set<number> =>
  new Set(fixtures.flatMap(({ result }) => (isPlayed(result) ? result.matchId : [])));

/** A match counts for exactly as long as a fixture holds it. */
function writeFixtures(db: Db, id: number, forward: Patch, back: Patch): void {
  const remove = db.prepare('DELETE FROM fixtures WHERE id = ?');
  const write = db.prepare(
    'INSERT INTO fixtures (id, competition_id, facts) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET facts = excluded.facts',
  );
  for (const fixtureId of forward.removed) remove.run(fixtureId);
  for (const fixture of forward.fixtures) write.run(fixture.id, id, JSON.stringify(fixture));
  const count = db.prepare('UPDATE matches SET counts = @counts WHERE id = @matchId AND counts != @counts');
  const held = matchIdsOf(forward.fixtures);
  for (const matchId of matchIdsOf(back.fixtures)) if (!held.has(matchId)) count.run({ matchId, counts: 0 });
  for (const matchId of held) count.run({ matchId, counts: 1 });
  packLedger(db);
}

/** An imported league has places even with fixtures unplayed, since they may never be. */
function writePlaces(db: Db, competition: Competition): void {
  const state = stateOf(competition);
  const places = state.finished || competition.setup.imported ? placesOf(state) : undefined;
  const stored = db
    .prepare<[number], [number, number | null]>('SELECT id, place FROM entrants WHERE competition_id = ?')
    .raw();
  const update = db.prepare('UPDATE entrants SET place = ? WHERE competition_id = ? AND id = ?');
  for (const [entrant, was] of stored.all(competition.id)) {
    const place = places?.get(entrant) ?? null;
    if (place !== was) update.run(place, competition.id, entrant);
  }
}

/** Writes what has changed, and returns the way back. */
export function saveCompetition(db: Db, before: Competition, after: Competition): Patch {
  const { id, setup, entrants, draws, decisions, nextFixtureId } = after;
  const [forward, back] = [patchBetween(before, after), patchBetween(after, before)];
  const revision = randomUUID();
  const { status, played, total } = progressOf(stateOf(after));
  db.prepare(
    `UPDATE competitions SET name_key = ?, setup = ?, draws = ?, decisions = ?, next_fixture_id = ?, revision = ?,
       status = ?, entrant_count = ?, played = ?, total = ? WHERE id = ?`,
  ).run(
    freeNameKey(db, setup.name, id),
    ...[setup, draws, decisions].map((part) => JSON.stringify(part)),
    nextFixtureId,
    revision,
    status,
    entrants.length,
    played,
    total,
    id,
  );
  if (forward.entrants) writeEntrants(db, after);
  writeFixtures(db, id, forward, back);
  writePlaces(db, after);
  remember(db, { revision, competition: after });
  return back;
}

export function archiveCompetition(db: Db, id: number, archived: boolean): void {
  if (db.prepare('UPDATE competitions SET archived = ? WHERE id = ?').run(Number(archived), id).changes === 0)
    throw unknownCompetition(id);
}

export function deleteCompetition(db: Db, id: number): void {
  if (db.prepare('DELETE FROM competitions WHERE id = ?').run(id).changes === 0) throw unknownCompetition(id);
  packLedger(db);
}
