import { dequal } from 'dequal';
import type { PlayerFields } from '../../../core/api/players.ts';
import type { ClubDetails } from '../../../core/club/club-details.ts';
import {
  checkedName,
  isSameName,
  NO_DETAILS,
  type Person,
  type Player,
  rankingIn,
  tidyName,
} from '../../../core/club/people/player.ts';
import { calendarDay } from '../../../core/notation.ts';
import { refusal } from '../../../core/refusal.ts';
import { readClubDetails } from '../../../db/club-details.ts';
import type { Db } from '../../../db/connection.ts';
import {
  findPlayerByName,
  keepPastDetails,
  namesakesOf,
  nextKit,
  playersByIds,
  savePlayer,
} from '../../../db/players.ts';
import { addCategory, knownCategory } from '../club/handlers.ts';

/** A change to a player's details also applies to competitions that are at most this old. Older ones keep what they had. */
const MENDING_MS = 7 * 24 * 60 * 60_000;

function checkedRanking(typed: number | string | null, name: string): number | null {
  const text = tidyName(String(typed ?? ''));
  if (text === '' || rankingIn(text)) return rankingIn(text);
  throw refusal('bad-ranking', { name, ranking: text.slice(0, 20) });
}

/** Someone who comes with another club's name is a guest, unless that is said otherwise. */
function withFields(db: Db, own: ClubDetails, before: Player | undefined, fields: PlayerFields, now: number): Player {
  const was = before ?? { ...NO_DETAILS, ownName: '', kit: nextKit(db), computer: null, archived: false };
  const { name = was.ownName, kit = was.kit, computer = was.computer, archived = was.archived } = fields;
  const { club: typedClub = was.club, categories: typed = was.categories, ranking = was.ranking } = fields;
  const ownName = checkedName(name);
  const club = tidyName(typedClub ?? '') ? checkedName(typedClub ?? '') : null;
  const isOurs = club !== null && isSameName(club, own.name);
  const isForeign = club !== null && !isOurs && (!before || own.name !== '');
  const guest = fields.guest ?? (club === was.club ? was.guest : isForeign || (was.guest && !isOurs));
  const chosen = new Set(typed.map((category) => knownCategory(own, category)));
  const details = { club, guest, categories: own.categories.filter((category) => chosen.has(category)) };
  if (before && !dequal(before, { ...before, ...details }))
    keepPastDetails(db, before.id, calendarDay(now - MENDING_MS));
  const player = { ...before, ...details, ownName, kit, computer, archived, ranking: checkedRanking(ranking, ownName) };
  return before && dequal(before, player) ? before : savePlayer(db, player);
}

/** Without `before` the player is new. */
export const changePlayer = (db: Db, before: Player | undefined, fields: PlayerFields, now: number): Player =>
  withFields(db, readClubDetails(db), before, fields, now);

/** Finds a person by name and club. A player without a club matches too, unless that is a member and the club is not ours. */
export function findPerson(
  db: Db,
  own: ClubDetails,
  { name, club }: Person,
  taken: ReadonlySet<number>,
): Player | undefined {
  if (!club || !tidyName(club)) return findPlayerByName(db, name);
  const namesakes = namesakesOf(db, name);
  const mayBelong = ({ id, guest, computer }: Player): boolean =>
    !computer && !taken.has(id) && (guest || own.name === '' || isSameName(club, own.name));
  const shown = namesakes.length === 0 ? findPlayerByName(db, name) : undefined;
  return (
    [...namesakes, shown].find((one) => one?.club && isSameName(one.club, club)) ??
    namesakes.find((one) => one.club === null && mayBelong(one))
  );
}

/** One player for each person, in their order: found and brought up to date, or added. What a list leaves empty stays as it is. */
export function ensurePeople(
  db: Db,
  people: readonly Person[],
  { addCategories = false, now }: { addCategories?: boolean; now: number },
): Player[] {
  let own = readClubDetails(db);
  for (const category of addCategories ? new Set(people.flatMap(({ categories = [] }) => categories)) : []) {
    if (own.categories.some((known) => isSameName(known, category))) continue;
    addCategory(db, category);
    own = readClubDetails(db);
  }
  const taken = new Set<number>();
  const players = people.map((person) => {
    const known = findPerson(db, own, person, taken);
    const { club, categories, ranking, guest } = person;
    const fields = {
      name: known ? undefined : person.name,
      club: known?.club ? undefined : club || undefined,
      categories: categories?.length ? categories : undefined,
      ranking: ranking === '' ? undefined : (ranking ?? undefined),
      guest,
    };
    const player = withFields(db, own, known, { ...fields, archived: false }, now);
    taken.add(player.id);
    return player;
  });
  // A namesake further down the list has changed how an earlier one is shown.
  const current = playersByIds(db, [...taken]);
  return players.map((player) => current.get(player.id) ?? player);
}
