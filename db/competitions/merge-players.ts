import { randomUUID } from 'node:crypto';
import type { Player, PlayerId } from '../../core/club/player.ts';
import { refusal } from '../../core/tournament/changes/change.ts';
import { fusedEntrants } from '../../core/tournament/changes/fuse-entrants.ts';
import type { Patch } from '../../core/tournament/changes/patch.ts';
import { say } from '../../core/tournament/wording.ts';
import type { Db } from '../connection.ts';
import { getPlayer } from '../players.ts';
import { closeHistory, logChange } from './history.ts';
import { packLedger } from './ledger.ts';
import { loadCompetition, saveCompetition } from './store.ts';

interface Pair {
  readonly keep: PlayerId;
  readonly merge: PlayerId;
}

const BETWEEN_THEM = 'home_player_id IN (@keep, @merge) AND away_player_id IN (@keep, @merge)';

/** In an imported league two spellings become one entrant. A drawn competition has a place for each, so it cannot. */
function fuseSharedEntries(db: Db, pair: Pair, names: readonly [string, string], now: number): void {
  const shared = db.prepare<Pair, number>(
    'SELECT competition_id FROM entrant_players WHERE player_id = @keep INTERSECT SELECT competition_id FROM entrant_players WHERE player_id = @merge',
  );
  for (const id of shared.pluck().all(pair)) {
    const before = loadCompetition(db, id);
    const after = fusedEntrants(before, pair.keep, pair.merge);
    if (!after) {
      const { name } = before.setup;
      throw refusal(
        'share-competition',
        `“${names[0]}” and “${names[1]}” both have a place in the fixtures of “${name}”.`,
        `„${names[0]}“ und „${names[1]}“ stehen beide im Spielplan von „${name}“.`,
      );
    }
    saveCompetition(db, before, after);
    closeHistory(db, id);
    logChange(
      db,
      id,
      now,
      say(`Merged ${names[1]} into ${names[0]}`, `${names[1]} mit ${names[0]} zusammengeführt`),
      null,
    );
  }
}

/** Undoing must never bring back the player who is gone, nor enter the one who stays twice. */
function repointHistory(db: Db, { keep, merge }: Pair): void {
  const changes = db.prepare<[], [number, number, string]>(
    `SELECT id, competition_id, patch FROM changes WHERE instr(patch, '"entrants":[{')`,
  );
  for (const [id, competitionId, stored] of changes.raw().all()) {
    const patch: Patch = JSON.parse(stored);
    const players = patch.entrants?.flatMap((entrant) => entrant.players) ?? [];
    if (!players.includes(merge)) continue;
    const entrants = patch.entrants?.map((one) => ({
      ...one,
      players: one.players.map((player) => (player === merge ? keep : player)),
    }));
    db.prepare('UPDATE changes SET patch = ? WHERE id = ? AND patch IS NOT NULL').run(
      JSON.stringify({ ...patch, entrants }),
      id,
    );
    if (players.includes(keep)) closeHistory(db, competitionId);
  }
}

/** Every column with a foreign key to `players`, so that a new table cannot be forgotten. */
function repointColumns(db: Db, pair: Pair): void {
  const columns = db.prepare<[], [string, string]>(
    `SELECT tables.name, keys."from" FROM sqlite_schema AS tables, pragma_foreign_key_list(tables.name) AS keys
     WHERE tables.type = 'table' AND keys."table" = 'players'`,
  );
  for (const [table, column] of columns.raw().all())
    db.prepare(`UPDATE "${table}" SET "${column}" = @keep WHERE "${column}" = @merge`).run(pair);
}

export function mergePlayers(db: Db, keep: PlayerId, merge: PlayerId, now: number): Player {
  const pair = { keep, merge };
  const [kept, merged] = [getPlayer(db, keep), getPlayer(db, merge)];
  if (keep === merge) throw refusal('same-player', 'Choose two different players.', 'Wähle zwei verschiedene Spieler.');
  if (db.prepare(`SELECT 1 FROM matches WHERE counts AND ${BETWEEN_THEM}`).get(pair)) {
    throw refusal(
      'have-met',
      `“${kept.name}” and “${merged.name}” have played each other, so they are two people.`,
      `„${kept.name}“ und „${merged.name}“ haben gegeneinander gespielt, sind also zwei Personen.`,
    );
  }
  fuseSharedEntries(db, pair, [kept.name, merged.name], now);
  repointHistory(db, pair);
  db.prepare(
    'UPDATE competitions SET revision = ? WHERE id IN (SELECT competition_id FROM entrant_players WHERE player_id = ?)',
  ).run(randomUUID(), merge);
  repointColumns(db, pair);
  db.prepare('DELETE FROM players WHERE id = ?').run(merge);
  packLedger(db);
  return kept;
}
