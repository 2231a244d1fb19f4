import Database from 'better-sqlite3';
import { type Competition, isPlayed } from '../../core/club/competitions/competition.ts';
import { checkCompetition } from '../../core/club/competitions/consistency/check.ts';
import { demand } from '../../core/club/competitions/consistency/values.ts';
import { Refusal, refusal } from '../../core/refusal.ts';
import type { Phrase } from '../../core/text/phrase.ts';
import { checkClock, checkHistory } from '../check/stored-history.ts';
import { storedMatches } from '../check/stored-matches.ts';
import type { Db } from '../connection.ts';
import { statement } from '../statement.ts';
import { loadCompetition } from './store.ts';

/** One damaged competition must not take the rest of the club down with it. */

/** Says why a competition cannot be read. An error of the database itself is rethrown. */
function causeIn(error: unknown): Phrase {
  if (error instanceof Database.SqliteError) throw error;
  const hasCause = error instanceof Refusal && error.code !== 'unreadable-competition';
  return (hasCause ? error : refusal('inconsistent/unreadable')).text;
}

/** For reading one competition among many: it gives nothing if that one cannot be read. */
export function unlessDamaged<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    causeIn(error);
    return undefined;
  }
}

/** Checks a competition against its stored matches. Each match that counts must be the result of one of its fixtures. */
export function checkStored(db: Db, competition: Competition, leniency = { wasTakenIn: false }): void {
  const matches = storedMatches(db, competition.id);
  checkCompetition(competition, (id) => matches.get(id), leniency);
  demand(competition.fixtures.filter(({ result }) => isPlayed(result)).length === matches.size, 'no-fixture');
}

const wasTakenIn = (db: Db, id: number): boolean =>
  statement(
    db,
    `SELECT 1 FROM changes WHERE competition_id = @id AND instr(fact, '"kind":"handed-in"')
       AND EXISTS (SELECT 1 FROM handed_versions WHERE competition_id = @id)`,
  ).get({ id }) !== undefined;

interface Verdict {
  readonly revision: string | undefined;
  readonly damage: Phrase | null;
  /** The history only grows, so what has been read of it is not read again. */
  readonly lastChange: number;
}

const verdicts = new WeakMap<Db, Map<number, Verdict>>();

const revisionOf = (db: Db, id: number): string | undefined =>
  statement<[number], string>(db, 'SELECT revision FROM competitions WHERE id = ?').pluck().get(id);

function currentVerdict(db: Db, id: number): Verdict | undefined {
  const verdict = verdicts.get(db)?.get(id);
  return verdict && verdict.revision === revisionOf(db, id) ? verdict : undefined;
}

/** What is wrong with a competition, if anything. It is checked once for each of its revisions. */
export function damageOf(db: Db, id: number): Phrase | null {
  const known = currentVerdict(db, id);
  if (known) return known.damage;
  let damage: Phrase | null = null;
  let lastChange = verdicts.get(db)?.get(id)?.lastChange ?? 0;
  try {
    checkStored(db, loadCompetition(db, id), { wasTakenIn: wasTakenIn(db, id) });
    checkClock(db, id);
    lastChange = checkHistory(db, id, lastChange);
  } catch (error) {
    damage = causeIn(error);
  }
  verdicts.set(db, (verdicts.get(db) ?? new Map()).set(id, { revision: revisionOf(db, id), damage, lastChange }));
  return damage;
}

/** The damage that an earlier check has found in the current revision. It runs no new check. */
export const knownDamage = (db: Db, id: number): Phrase | null => currentVerdict(db, id)?.damage ?? null;

/** Checking more fixtures would keep other saves waiting. */
const MOST_CHECKED_FOR_AN_UNDO = 10_000;

/** Checks the state that an undo would restore, since the check of a backup does not replay its history. */
export function checkWayBack(db: Db, earlier: Competition): void {
  if (earlier.fixtures.length > MOST_CHECKED_FOR_AN_UNDO) return;
  try {
    const matches = storedMatches(db, earlier.id, { withReplaced: true });
    checkCompetition(earlier, (id) => matches.get(id), { wasTakenIn: wasTakenIn(db, earlier.id) });
  } catch (error) {
    const cause = causeIn(error);
    if (!damageOf(db, earlier.id)) throw refusal('unreadable-competition/undo', { cause });
  }
}
