import type { Player } from '../../../core/club/people/player.ts';
import type { Db } from '../../../db/connection.ts';
import { erasedInLeague } from '../../../db/erasure.ts';
import { namesKnownTo } from '../../../db/imports.ts';

/**
 * Whom the names in a league's files stand for, from a name's key to the player's name today. A file that still has an
 * erased person's name must neither bring it back nor double his results.
 */
export function knownTo(
  db: Db,
  leagueId: number,
  inFile: readonly string[],
): { names: Map<string, string>; erased: Player[] } {
  const { players, known } = erasedInLeague(db, leagueId, inFile);
  return { names: new Map([...known, ...namesKnownTo(db, leagueId)]), erased: players };
}
