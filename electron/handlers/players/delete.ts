import type { PlayerId } from '../../../core/club/player.ts';
import { type Refusal, refusal } from '../../../core/refusal.ts';
import { listCareers } from '../../../db/careers.ts';
import type { Db } from '../../../db/connection.ts';
import { matchesOfPlayer } from '../../../db/matches.ts';
import { changesThatEnter, closeHistoryUpTo, removePlayer } from '../../../db/player-references.ts';
import { competitionsOfPlayer, getPlayer } from '../../../db/players.ts';

function obstacleTo(db: Db, id: PlayerId): Refusal | undefined {
  const { name } = getPlayer(db, id);
  if (matchesOfPlayer(db, id).length > 0) return refusal('player-in-use/matches', { name });
  if (listCareers(db).some(({ playerId }) => playerId === id)) return refusal('player-in-use/career', { name });
  const [entered] = competitionsOfPlayer(db, id);
  return entered && refusal('player-in-use/entered', { name, competition: entered.name });
}

export function deletePlayer(db: Db, id: PlayerId): null {
  const obstacle = obstacleTo(db, id);
  if (obstacle) throw obstacle;
  // An undo must not bring back someone who is gone.
  for (const change of changesThatEnter(db, id)) closeHistoryUpTo(db, change);
  removePlayer(db, id);
  return null;
}

/** Says whether the player could go. */
export const deleteIfUnused = (db: Db, id: PlayerId): boolean => !obstacleTo(db, id) && deletePlayer(db, id) === null;
