import { type MatchRules, matchRulesSchema } from '../../core/game/rules/settings.ts';
import type { BySide } from '../../core/vocabulary.ts';
import type { Db } from '../connection.ts';
import { parseStored } from './stored-json.ts';

/** Every kick-off of a fixture on screen. It stays when its match is discarded, so that the next one is seen to be a second. */

/** A correction can give a fixture other entrants, and they then begin it for the first time. */
export interface FixturePairing {
  readonly competitionId: number;
  readonly fixtureId: number;
  readonly entrants: string;
}

/** The entrants are unknown for a match that was begun in a club of format 5. */
const OF_PAIRING = `competition_id = @competitionId AND fixture_id = @fixtureId
  AND coalesce(entrants, @entrants) = @entrants`;

/** What a fixture is played by on screen. */
export interface Terms {
  readonly rules: MatchRules;
  readonly start: BySide<number>;
}

export function insertKickOff(db: Db, key: string, pairing: FixturePairing, { rules, start }: Terms): void {
  db.prepare(
    'REPLACE INTO kick_offs VALUES (NULL, @key, @competitionId, @fixtureId, @entrants, @rules, @home, @away, @home, @away)',
  ).run({
    ...pairing,
    ...start,
    key,
    rules: JSON.stringify(rules),
  });
}

export function termsAtKickOff(db: Db, key: string, fixtureId: number): Terms | undefined {
  const row = db
    .prepare<[string, number], BySide<number> & { rules: string }>(
      'SELECT rules, home_start AS home, away_start AS away FROM kick_offs WHERE key = ? AND fixture_id = ?',
    )
    .get(key, fixtureId);
  return row && { rules: parseStored(matchRulesSchema, row.rules), start: { home: row.home, away: row.away } };
}

export function noteScore(db: Db, key: string, { home, away }: BySide<number>): void {
  db.prepare('UPDATE kick_offs SET home_goals = ?, away_goals = ? WHERE key = ?').run(home, away, key);
}

/** How the pairing's latest match stood when it was last heard of. */
export const latestScore = (db: Db, pairing: FixturePairing): BySide<number> | undefined =>
  db
    .prepare<FixturePairing, BySide<number>>(
      `SELECT home_goals AS home, away_goals AS away FROM kick_offs WHERE ${OF_PAIRING} ORDER BY id DESC`,
    )
    .get(pairing);

export const hasBeenBegunAgain = (db: Db, key: string): boolean =>
  db
    .prepare(
      `SELECT 1 FROM kick_offs AS own JOIN kick_offs AS later USING (competition_id, fixture_id)
       WHERE own.key = ? AND later.id > own.id`,
    )
    .get(key) !== undefined;
