import { dequal } from 'dequal';
import type { Competition } from '../../../core/club/competitions/competition.ts';
import { playersOf } from '../../../core/club/competitions/entrant.ts';
import type { KeptPeople } from '../../../core/club/competitions/handover/renumber.ts';
import { clubOf, isOwnClub } from '../../../core/club/people/membership.ts';
import { isSameName, MAX_NAME_LENGTH, type Player, type PlayerId } from '../../../core/club/people/player.ts';
import { masksOf } from '../../../core/club/privacy/names.ts';
import { textsIn } from '../../../core/club/privacy/texts.ts';
import { readClubDetails } from '../../../db/club-details.ts';
import { handedPlayers, keepPlayerKey } from '../../../db/competitions/handed.ts';
import { loadSetup } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';
import { addErased } from '../../../db/erasure.ts';
import { setDetailsIn } from '../../../db/event-details.ts';
import { erasedAmong, findPlayerByName, getPlayer, namesakesOf, playersByIds } from '../../../db/players.ts';
import { hiddenPlayers, isLeftOut, isNameLeftOut, leaveOut, wasLeftOut } from '../../../db/site.ts';
import { keepSpellings, namesApart, spellingsOf } from '../../../db/spellings.ts';
import type { HandedPlayer, HandoverFile } from '../../../files/handover/schema.ts';
import type { Context } from '../../context.ts';
import { changePlayer, findPerson } from '../players/ensure.ts';

const MOST_SPELLINGS = 100;

type People = Pick<HandoverFile, 'club' | 'players' | 'leftOut' | 'competition' | 'matches'>;

const namesOf = (db: Db, id: PlayerId): string[] => [...new Set(spellingsOf(db, id).map(({ name }) => name))];

/** The hidden players who are named in a team's name, a venue or another text of the competition. */
function namedIn(db: Db, competition: Competition, hidden: ReadonlySet<PlayerId>): PlayerId[] {
  if (hidden.size === 0) return [];
  const { parts } = masksOf(...namesApart(db, hidden));
  const texts = textsIn(competition).filter((text) => parts(text) !== text);
  return [...hidden].filter((id) => texts.some((text) => masksOf(namesOf(db, id), []).parts(text) !== text));
}

/**
 * The players who have `keys`, with their wishes. Whoever is not to be named is listed too if a text names him or an
 * earlier file had him, so that the other club knows to keep that name from the public.
 */
export function handOutPlayers(
  db: Db,
  competition: Competition,
  keyOf: (player: PlayerId) => number,
  keys: ReadonlyMap<PlayerId, number>,
): HandedPlayer[] {
  const [hidden, earlier] = [hiddenPlayers(db), [...handedPlayers(db, competition.id).values()]];
  const ids = [
    ...keys.keys(),
    ...namedIn(db, competition, hidden),
    ...earlier.filter((id) => hidden.has(id)),
    ...erasedAmong(db, earlier),
  ];
  return [...playersByIds(db, ids, competition.id).values()].map(
    ({ id, ownName, club, categories, ranking, guest, kit, computer, erased = false }) => ({
      ...{ key: keyOf(id), name: ownName, club, categories: [...categories], ranking, guest, kit, computer, erased },
      leftOut: hidden.has(id),
      spellings: hidden.has(id) ? namesOf(db, id).slice(0, MOST_SPELLINGS) : [],
    }),
  );
}

/** A newcomer must differ from those of his name who are here already: by the club that sends him, or else by a number. */
function toldApart(db: Db, { name, club: own }: HandedPlayer, sender: string): Pick<Player, 'name' | 'club'> {
  const namesakes = namesakesOf(db, name);
  const club = own ?? ((namesakes.length > 0 && sender) || null);
  if (namesakes.every((other) => club !== null && !isSameName(other.club ?? '', club))) return { name, club };
  const numbered = (number: number): string => `${name.slice(0, MAX_NAME_LENGTH - 6)} ${number}`;
  let number = 2;
  while (namesakesOf(db, numbered(number)).length > 0) number++;
  return { name: numbered(number), club: own };
}

/**
 * Returns the names of all that is left out now and was not before. A file erases nobody here, since an import can be
 * undone: someone who is erased there is left out instead.
 */
function takeInWishes(db: Db, competitionId: number, file: People, ids: ReadonlyMap<number, PlayerId>): string[] {
  const inFile = new Set(ids.values());
  const hidden = file.players.flatMap(({ key, name, leftOut, erased, spellings }) => {
    const player = ids.has(key) && getPlayer(db, ids.get(key) ?? 0);
    if (!player || player.erased) return [];
    const otherNames = [name, ...spellings].filter((one) => one !== player.ownName);
    if (!erased) keepSpellings(db, player.id, otherNames);
    // This club may know him by a former name too.
    const twins = spellings.flatMap((one) => findPlayerByName(db, one) ?? []).filter(({ id }) => !inFile.has(id));
    return [player, ...twins].flatMap(({ id, name: shown }) => {
      const was = isLeftOut(db, 'players', id);
      if (was || leftOut || erased) leaveOut(db, 'players', id);
      return !was && (leftOut || erased) ? shown : [];
    });
  });
  if (isLeftOut(db, 'competitions', competitionId) || !(file.leftOut || wasLeftOut(db, competitionId))) return hidden;
  leaveOut(db, 'competitions', competitionId);
  return [loadSetup(db, competitionId).name, ...hidden];
}

/**
 * Finds the file's players in the club, which stay as they are but for their wishes, and adds the others. Those come as
 * guests, unless the file is from a club of the same name.
 */
export function takeInPlayers(
  { db }: Context,
  competitionId: number,
  file: People,
): { ids: Map<number, PlayerId>; added: string[]; newlyHidden: string[] } {
  const [own, ids] = [readClubDetails(db), handedPlayers(db, competitionId)];
  const taken = new Set(file.players.flatMap(({ key }) => ids.get(key) ?? []));
  const isFromUs = isOwnClub(file.club, own.name);
  // The sender's members come with its name, so that they are not taken for ours.
  const listed = file.players.map((one) => {
    const club = clubOf(one, file.club) || null;
    return isFromUs ? one : { ...one, club, guest: !isOwnClub(club, own.name) };
  });
  const added: string[] = [];
  const add = (one: HandedPlayer): Player => {
    const { ranking, kit, computer, guest } = one;
    if (one.erased) return getPlayer(db, addErased(db, guest));
    const player = changePlayer(db, undefined, { ...toldApart(db, one, file.club), ranking, kit, computer, guest });
    added.push(player.name);
    return player;
  };
  const find = (one: HandedPlayer): Player | undefined => {
    const found = one.erased ? undefined : findPerson(db, own, one, taken);
    return found && !taken.has(found.id) && !found.onlyInCareer ? found : undefined;
  };
  // Players who match by name and club go first, then those without a club, so that no namesake takes their match.
  const turnOf = (one: HandedPlayer): number => (one.club === null ? 1 : find(one)?.club ? 0 : 2);
  // Someone who is listed only for a wish is not added if this club keeps that name from the public already.
  const playing = new Set([
    ...playersOf(file.competition.entrants),
    ...file.matches.flatMap(({ players }) => [...players.home, ...players.away]),
  ]);
  const isKnown = (one: HandedPlayer): boolean =>
    ids.has(one.key) || (!playing.has(one.key) && !find(one) && isNameLeftOut(db, one.name));
  const turns = new Map(listed.flatMap((one) => (isKnown(one) ? [] : [[one, turnOf(one)] as const])));
  for (const [player] of [...turns].sort(([, a], [, b]) => a - b)) {
    const { id, guest } = find(player) ?? add(player);
    taken.add(id);
    ids.set(player.key, id);
    keepPlayerKey(db, competitionId, player.key, id);
    setDetailsIn(db, competitionId, id, { ...player, guest });
  }
  return { ids, added, newlyHidden: takeInWishes(db, competitionId, file, ids) };
}

/** Categories decide prizes, so those that only the other club has changed count for this event. Says whether any did. */
export function takeInCategories(
  db: Db,
  competitionId: number,
  players: readonly HandedPlayer[],
  base: KeptPeople,
  ids: ReadonlyMap<number, PlayerId>,
): boolean {
  const before = new Map(base.map(({ key, categories }) => [key, categories.map(({ name }) => name)]));
  const here = playersByIds(db, [...ids.values()], competitionId);
  const changed = players.flatMap(({ key, categories }) => {
    const [own, was] = [here.get(ids.get(key) ?? 0), before.get(key)];
    return own && dequal(own.categories, was) && !dequal(categories, was) ? { ...own, categories } : [];
  });
  for (const player of changed) setDetailsIn(db, competitionId, player.id, player);
  return changed.length > 0;
}
