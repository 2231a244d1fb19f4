import type { Competition } from '../core/club/competitions/competition.ts';
import { checkFriendly } from '../core/club/competitions/consistency/match.ts';
import { demand, withCause } from '../core/club/competitions/consistency/values.ts';
import { progressOf } from '../core/club/competitions/progress.ts';
import { isImported } from '../core/club/competitions/setup.ts';
import { stateOf } from '../core/club/competitions/state/state.ts';
import { nameKey } from '../core/club/people/player.ts';
import { refusal } from '../core/refusal.ts';
import type { Phrase } from '../core/text/phrase.ts';
import { checkColumns } from './check/columns.ts';
import { checkRows } from './check/rows.ts';
import { checkCounters, checkParts, checkReferences } from './check/schema.ts';
import { storedMatches } from './check/stored-matches.ts';
import { damageOf, unlessDamaged } from './competitions/damage.ts';
import { loadCompetition, writeDerived } from './competitions/store.ts';
import type { Db } from './connection.ts';
import type { Migration } from './migrations/migrate.ts';
import { uncountedResults } from './phones/sent-results.ts';
import { listUnfinished, readUnfinished } from './reports/unfinished.ts';
import { readSettings } from './settings.ts';

const ofBackup = (check: () => void): void => withCause('backup-inconsistent', {}, check);

/** Refuses a backup whose tables do not match its format. It runs before the migrations, which could fire a foreign trigger. */
export const checkSchema = (db: Db, migrations: readonly Migration[]): void =>
  ofBackup(() => checkParts(db, migrations));

function demandReadable(field: string, read: () => unknown): void {
  demand(unlessDamaged(read), 'field', { field });
}

/** If a competition's format does not fix its fixtures, a lost one shows only in the stored number of matches. */
function lostFixtures(competition: Competition, total: number): Phrase | null {
  const { setup, entrants } = competition;
  const state = stateOf(competition);
  const isOpenPlan =
    isImported(setup) || entrants.some(({ late }) => late) || state.stages.some(({ format }) => format.roundByRound);
  return isOpenPlan && progressOf(state).total < total ? refusal('inconsistent/row', { part: 'fixtures' }).text : null;
}

/** Checks every competition, and returns what is wrong with the first damaged one. */
function checkCompetitions(db: Db): Phrase | undefined {
  const all = db.prepare<[], { id: number; name: string | null; total: number }>(
    'SELECT id, substr(name, 1, 80) AS name, total FROM competitions WHERE deleted_at IS NULL',
  );
  const causes = all.all().flatMap(({ id, name, total }) => {
    const cause = damageOf(db, id) ?? lostFixtures(loadCompetition(db, id), total);
    if (cause) return refusal('inconsistent/competition', { name: name || `#${id}`, cause }).text;
    demandReadable('sent_results.facts', () => uncountedResults(db, id));
    writeDerived(db, loadCompetition(db, id));
    return [];
  });
  return causes[0];
}

/** A key with a space in it is left alone: it was set so that no name finds that row. */
function rewriteNameKeys(db: Db): void {
  db.function('name_key', nameKey);
  const keys = [
    ['players', 'name_key', 'name'],
    ['players', 'own_key', 'own_name'],
    ['competitions', 'name_key', 'name'],
    ['seasons', 'name_key', 'name'],
  ];
  for (const [table, key, name] of keys)
    db.exec(
      `UPDATE OR IGNORE ${table} SET ${key} = name_key(${name})
       WHERE NOT instr(${key}, ' ') AND iif(${name} NOT NULL, ${key} != name_key(${name}))`,
    );
}

/**
 * Refuses a migrated backup that contradicts itself, with the cause. What is only derived is worked out afresh.
 * It may be all that is left of a club, so `withDamaged` lets it in if only single competitions are at fault.
 */
export function checkClub(db: Db, withDamaged: boolean): void {
  let cause: Phrase | undefined;
  ofBackup(() => {
    checkReferences(db);
    checkCounters(db);
    checkColumns(db);
    checkRows(db);
    cause = checkCompetitions(db);
    for (const [id, friendly] of storedMatches(db, null)) checkFriendly(friendly, friendly.score, id);
    demandReadable('settings.fields', () => readSettings(db));
    demandReadable('unfinished_matches', () => listUnfinished(db).map(({ lineUp }) => readUnfinished(db, lineUp.key)));
  });
  if (cause && !withDamaged) throw refusal('backup-partly-damaged', { cause });
  rewriteNameKeys(db);
}
