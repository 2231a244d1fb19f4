import { isSameName, type PlayerId } from '../../../core/club/player.ts';
import { readClubDetails } from '../../../db/club-details.ts';
import { handedPlayers, keepPlayerKey, setDetailsIn } from '../../../db/competitions/handed.ts';
import type { HandedPlayer, HandoverFile } from '../../../files/handover-file.ts';
import type { Context } from '../context.ts';
import { changePlayer, findPerson } from '../players/ensure.ts';

/**
 * Finds the file's players in the club, which stay as they are, and adds the others. Those come as guests, unless the
 * file is from a club of the same name.
 */
export function takeInPlayers(
  { db, now }: Context,
  competitionId: number,
  { players, club: sender }: HandoverFile,
): { ids: Map<number, PlayerId>; added: string[] } {
  const [own, ids] = [readClubDetails(db), handedPlayers(db, competitionId)];
  const taken = new Set(players.flatMap(({ key }) => ids.get(key) ?? []));
  const added: string[] = [];
  const add = ({ name, club, ranking, guest, kit, computer }: HandedPlayer): PlayerId => {
    const isMember = isSameName(sender, own.name) ? !guest : club !== null && isSameName(club, own.name);
    const player = changePlayer(db, undefined, { name, club, ranking, kit, computer, guest: !isMember }, now);
    added.push(player.name);
    return player.id;
  };
  // Whoever has no club goes first, since a namesake with one could be taken for him.
  for (const player of players.toSorted((a, b) => Number(a.club !== null) - Number(b.club !== null))) {
    if (ids.has(player.key)) continue;
    const id = findPerson(db, own, player, taken)?.id ?? add(player);
    taken.add(id);
    ids.set(player.key, id);
    keepPlayerKey(db, competitionId, player.key, id);
    if (player.categories.length > 0) setDetailsIn(db, competitionId, id, player);
  }
  return { ids, added };
}
