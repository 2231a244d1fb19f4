import type { Player } from '../../../core/club/people/player.ts';
import type { Db } from '../../../db/connection.ts';
import { erasedInLeague } from '../../../db/erasure.ts';
import { namesKnownTo } from '../../../db/imports.ts';

/**
 * Maps the names in a league's earlier files to the players' current names. It includes erased players, so that a file
 * which still names one neither brings the name back nor doubles the results.
 */
export function knownTo(
  db: Db,
  leagueId: number,
  inFile: readonly string[],
): { names: Map<string, string>; erased: Player[] } {
  const { players, known } = erasedInLeague(db, leagueId, inFile);
  return { names: new Map([...known, ...namesKnownTo(db, leagueId)]), erased: players };
}
