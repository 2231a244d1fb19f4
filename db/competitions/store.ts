import { randomUUID } from 'node:crypto';
import { dequal } from 'dequal';
import { z } from 'zod';
import { type Patch, patchBetween, patchSchema } from '../../core/club/competitions/changes/patch.ts';
import { emptyCompetition } from '../../core/club/competitions/changes/setup.ts';
import { type Competition, type Fixture, isPlayed } from '../../core/club/competitions/competition.ts';
import {
  adjustmentSchema,
  type Entrant,
  entryOf,
  lineUpSize,
  ownNameOf,
  startRatingsSchema,
} from '../../core/club/competitions/entrant.ts';
import { fieldSize } from '../../core/club/competitions/entry-list.ts';
import { LIMITS } from '../../core/club/competitions/limits.ts';
import { progressOf } from '../../core/club/competitions/progress.ts';
import { isImported, type Setup, setupSchema } from '../../core/club/competitions/setup.ts';
import { earnedPlaces, placesOf } from '../../core/club/competitions/state/places.ts';
import { stateOf } from '../../core/club/competitions/state/state.ts';
import { nameKey, type PlayerId } from '../../core/club/people/player.ts';
import { refusal } from '../../core/refusal.ts';
import type { Db } from '../connection.ts';
import { nextId } from '../next-id.ts';
import { followFixtures } from './follow-fixtures.ts';

interface Copy {
  readonly revision: string;
  readonly competition: Competition;
}

/** Enough for the largest event, whose competitions are all read at each change. */
const COPIES_KEPT = LIMITS.inEvent + 4;
/** Compiled, because checking thousands of fixtures would otherwise take as long as reading them. */
const fixturesSchema = z.compile(patchSchema.shape.fixtures);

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

/** Stored JSON is checked on its way in, so that damage is named here and does not fail somewhere else. */
export function parseFacts<Schema extends z.ZodType>(id: number, schema: Schema, json: string): z.output<Schema> {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    throw refusal('unreadable-competition', { id });
  }
}

export const findCompetitionByName = (db: Db, name: string): number | undefined =>
  db.prepare<[string], number>('SELECT id FROM competitions WHERE name_key = ?').pluck().get(nameKey(name));

export const findCompetitionByUid = (db: Db, uid: string): number | undefined =>
  db.prepare<[string], number>('SELECT id FROM competitions WHERE uid = ? AND deleted_at IS NULL').pluck().get(uid);

/** Reads these columns of a competition. Refuses one that is unknown or deleted. */
export function competitionRow<Row>(db: Db, id: number, columns: string): Row {
  const row = db
    .prepare<[number], Row>(`SELECT ${columns} FROM competitions WHERE id = ? AND deleted_at IS NULL`)
    .get(id);
  if (row) return row;
  throw refusal('unknown-competition', { id });
}

/** The uid that tells a competition from those of other clubs, and how often it has been changed. */
export const identityOf = (db: Db, id: number): { uid: string; changes: number } =>
  competitionRow(db, id, 'uid, (SELECT count(*) FROM changes WHERE competition_id = competitions.id) AS changes');

export function freeNameKey(db: Db, name: string, owner?: number): string {
  if ((findCompetitionByName(db, name) ?? owner) === owner) return nameKey(name);
  throw refusal('name-taken/competition', { name });
}

/** An entrant is stored in columns, so the type check demands that each of these fields is read and written. */
type EntrantColumns = Record<Exclude<keyof Entrant, 'kind' | 'players'>, unknown>;

interface EntrantRow extends Pick<Entrant, 'id' | 'seed' | 'rating'>, Record<'late' | 'withdrawn' | 'undrawn', number> {
  readonly name: string | null;
  readonly ranking: number | null;
  readonly club: string | null;
  readonly adjustments: string | null;
  readonly startRatings: string | null;
}

function readEntrants(db: Db, id: number, { playedBy }: Setup): Entrant[] {
  const entrants = db
    .prepare<[number], EntrantRow>(
      'SELECT id, team_name AS name, seed, rating, ranking, club, late, withdrawn, undrawn, adjustments, start_ratings AS startRatings FROM entrants WHERE competition_id = ? ORDER BY id',
    )
    .all(id)
    .map(({ name, ...row }) => ({
      ...row,
      ...entryOf(playedBy.kind, [], name),
      ranking: row.ranking ?? undefined,
      club: row.club ?? undefined,
      adjustments: row.adjustments === null ? undefined : parseFacts(id, adjustmentSchema.array(), row.adjustments),
      startRatings: row.startRatings === null ? undefined : parseFacts(id, startRatingsSchema, row.startRatings),
      undrawn: row.undrawn === 1 || undefined,
      late: row.late === 1,
      withdrawn: row.withdrawn === 1,
      players: new Array<PlayerId | null>(lineUpSize(playedBy)).fill(null),
    }));
  const lineUps = new Map(entrants.map((entrant) => [entrant.id, entrant.players]));
  const members = db.prepare<[number], [number, number, PlayerId]>(
    'SELECT entrant_id, position, player_id FROM entrant_players WHERE competition_id = ?',
  );
  for (const [entrant, position, player] of members.raw().all(id)) lineUps.get(entrant)?.splice(position, 1, player);
  return entrants satisfies EntrantColumns[];
}

export const loadSetup = (db: Db, id: number): Setup =>
  parseFacts(id, setupSchema, competitionRow<{ setup: string }>(db, id, 'setup').setup);

export function loadCompetition(db: Db, id: number): Competition {
  type Row = Record<'revision' | 'setup' | 'entryList' | 'draws' | 'decisions', string> & { nextFixtureId: number };
  const columns = 'revision, setup, entry_list AS entryList, draws, decisions, next_fixture_id AS nextFixtureId';
  const row = competitionRow<Row>(db, id, columns);
  const copy = copies.get(db)?.get(id);
  if (copy?.revision === row.revision) return remember(db, copy);
  const setup = parseFacts(id, setupSchema, row.setup);
  const facts = db
    .prepare<[number], string>('SELECT facts FROM fixtures WHERE competition_id = ? ORDER BY id')
    .pluck()
    .all(id);
  const competition: Competition = {
    id,
    setup,
    entrants: readEntrants(db, id, setup),
    entryList: parseFacts(id, patchSchema.shape.entryList.unwrap(), row.entryList),
    draws: parseFacts(id, patchSchema.shape.draws.unwrap(), row.draws),
    decisions: parseFacts(id, patchSchema.shape.decisions.unwrap(), row.decisions),
    fixtures: parseFacts(id, fixturesSchema, `[${facts.join()}]`),
    nextFixtureId: row.nextFixtureId,
  };
  return remember(db, { revision: row.revision, competition });
}

/** Reserves the id and the name; the first change fills it. */
export function insertCompetition(db: Db, setup: Setup, uid: string = randomUUID()): Competition {
  const revision = randomUUID();
  const empty = emptyCompetition(nextId(db, 'competitions'), setup);
  db.prepare(
    'INSERT INTO competitions (id, name_key, setup, uid, next_fixture_id, revision) VALUES (?, ?, ?, ?, ?, ?)',
  ).run(empty.id, freeNameKey(db, setup.name), JSON.stringify(setup), uid, empty.nextFixtureId, revision);
  return remember(db, { revision, competition: empty });
}

function writeEntrants(db: Db, { id, entrants }: Competition): void {
  db.prepare('DELETE FROM entrants WHERE competition_id = ?').run(id);
  const insert = db.prepare(
    `INSERT INTO entrants (competition_id, team_name, id, seed, rating, ranking, club, late, withdrawn, undrawn, adjustments,
       start_ratings)
     VALUES (?, ?, @id, @seed, @rating, @ranking, @club, @late, @withdrawn, @undrawn, @adjustments, @startRatings)`,
  );
  const insertMember = db.prepare(
    'INSERT INTO entrant_players (competition_id, entrant_id, position, player_id) VALUES (?, ?, ?, ?)',
  );
  for (const entrant of entrants) {
    const { seed, rating, ranking = null, club = null, late, withdrawn, undrawn = false } = entrant;
    const flags = { late: Number(late), withdrawn: Number(withdrawn), undrawn: Number(undrawn) };
    const adjustments = JSON.stringify(entrant.adjustments) ?? null;
    const startRatings = JSON.stringify(entrant.startRatings) ?? null;
    const row: EntrantColumns = { id: entrant.id, seed, rating, ranking, club, adjustments, startRatings, ...flags };
    insert.run(id, ownNameOf(entrant) ?? null, row);
    for (const [position, player] of entrant.players.entries())
      if (player !== null) insertMember.run(id, entrant.id, position, player);
  }
}

export const matchIdsOf = (fixtures: readonly Fixture[]): Set<number> =>
  new Set(fixtures.flatMap(({ result }) => (isPlayed(result) ? result.matchId : [])));

/** A match counts for exactly as long as a fixture holds it. */
function writeFixtures(
  db: Db,
  { id, setup }: Competition,
  forward: Patch,
  back: Patch,
  written?: ReadonlySet<Fixture>,
): void {
  const remove = db.prepare('DELETE FROM fixtures WHERE id = ?');
  const write = db.prepare(
    'INSERT INTO fixtures (id, competition_id, facts) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET facts = excluded.facts',
  );
  for (const fixtureId of forward.removed) remove.run(fixtureId);
  const unwritten = forward.fixtures.filter((fixture) => !written?.has(fixture));
  for (const fixture of unwritten) write.run(fixture.id, id, JSON.stringify(fixture));
  const count = db.prepare('UPDATE matches SET counts = @counts WHERE id IN (SELECT value FROM json_each(@ids))');
  count.run({ counts: 0, ids: JSON.stringify([...matchIdsOf(back.fixtures)]) });
  count.run({ counts: 1, ids: JSON.stringify([...matchIdsOf(unwritten)]) });
  followFixtures(db, setup, unwritten);
}

/** An imported league has places even with fixtures unplayed, since they may never be. */
function writePlaces(db: Db, competition: Competition): void {
  const state = stateOf(competition);
  const hasPlaces = state.finished || isImported(competition.setup);
  const [places, earned] = hasPlaces ? [placesOf(state), earnedPlaces(state)] : [];
  const stored = db
    .prepare<[number], [number, number | null, number]>(
      'SELECT id, place, earned FROM entrants WHERE competition_id = ?',
    )
    .raw();
  const update = db.prepare('UPDATE entrants SET place = ?, earned = ? WHERE competition_id = ? AND id = ?');
  for (const [entrant, ...was] of stored.all(competition.id)) {
    const now = [places?.get(entrant) ?? null, Number(earned?.has(entrant) ?? true)];
    if (!dequal(now, was)) update.run(now, competition.id, entrant);
  }
}

/** What lists, seasons and players' pages read, so that they need not work out each competition. */
export function writeDerived(db: Db, competition: Competition): void {
  const { status, played, total } = progressOf(stateOf(competition));
  const update = db.prepare(
    'UPDATE competitions SET status = ?, entrant_count = ?, played = ?, total = ? WHERE id = ?',
  );
  update.run(status, fieldSize(competition), played, total, competition.id);
  writePlaces(db, competition);
}

/** Writes what has changed, and returns the way back. `written` are fixtures that an import has stored with their matches. */
export function saveCompetition(
  db: Db,
  before: Competition,
  after: Competition,
  written?: ReadonlySet<Fixture>,
): Patch {
  const { id, setup, entryList, draws, decisions, nextFixtureId } = after;
  const [forward, back] = [patchBetween(before, after), patchBetween(after, before)];
  const revision = randomUUID();
  db.prepare(
    `UPDATE competitions SET name_key = ?, setup = ?, entry_list = ?, draws = ?, decisions = ?, next_fixture_id = ?, revision = ?
     WHERE id = ?`,
  ).run(
    freeNameKey(db, setup.name, id),
    ...[setup, entryList, draws, decisions].map((part) => JSON.stringify(part)),
    nextFixtureId,
    revision,
    id,
  );
  if (forward.entrants) writeEntrants(db, after);
  writeFixtures(db, after, forward, back, written);
  writeDerived(db, after);
  remember(db, { revision, competition: after });
  return back;
}

export function archiveCompetition(db: Db, id: number, archived: boolean): void {
  const update = db.prepare('UPDATE competitions SET archived = ? WHERE id = ? AND deleted_at IS NULL');
  if (update.run(Number(archived), id).changes === 0) throw refusal('unknown-competition', { id });
}

/** Whatever `work` has written is taken back if its answer `isVoid`. */
export function tentatively<Answer>(db: Db, work: () => Answer, isVoid: (answer: Answer) => boolean): Answer {
  db.exec('SAVEPOINT tentative');
  const answer = work();
  db.exec(`${isVoid(answer) ? 'ROLLBACK TO tentative;' : ''} RELEASE tentative`);
  return answer;
}
