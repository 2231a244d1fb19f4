import { dequal } from 'dequal';
import type { PlayerFields } from '../../../core/api/players.ts';
import type { ClubDetails } from '../../../core/club/club-details.ts';
import { clubOf, isGuestWith, isOwnClub, listedChanges } from '../../../core/club/people/membership.ts';
import {
  checkedName,
  isSameName,
  NO_DETAILS,
  nameKey,
  type Person,
  type Player,
  rankingIn,
  tidyName,
} from '../../../core/club/people/player.ts';
import {
  isBirthYear,
  isPassNumber,
  NO_PRIVATE_DETAILS,
  type PrivateDetails,
  passKey,
} from '../../../core/club/people/private-details.ts';
import { refusal } from '../../../core/refusal.ts';
import { readClubDetails } from '../../../db/club-details.ts';
import type { Db } from '../../../db/connection.ts';
import { findPlayerByName, namesakesOf, nextKit, playersByIds, savePlayer } from '../../../db/players.ts';
import { privateDetailsOf, savePrivateDetails } from '../../../db/private-details.ts';
import { addCategory, knownCategory } from '../club/handlers.ts';

function checkedRanking(typed: number | string | null, name: string): number | null {
  const text = tidyName(String(typed ?? ''));
  if (text === '' || rankingIn(text)) return rankingIn(text);
  throw refusal('bad-ranking', { name, ranking: text.slice(0, 20) });
}

type TypedPrivateDetails = Pick<Person, keyof PrivateDetails>;

function checkedPrivateDetails(was: PrivateDetails, typed: TypedPrivateDetails, name: string): PrivateDetails {
  const { passNumber = was.passNumber, birthYear = was.birthYear } = typed;
  const [pass, year] = [tidyName(passNumber ?? ''), tidyName(String(birthYear ?? ''))];
  if (pass && !isPassNumber(pass)) throw refusal('bad-pass-number', { name, text: pass.slice(0, 40) });
  if (year && !(/^\d{4}$/.test(year) && isBirthYear(Number(year))))
    throw refusal('bad-birth-year', { name, text: year.slice(0, 20) });
  return { passNumber: pass || null, birthYear: year ? Number(year) : null };
}

/** What a list changes of these. A pass number that has lost its leading zeros in a spreadsheet keeps them here. */
function listedPrivateDetails(db: Db, person: Person, known: Player | undefined): TypedPrivateDetails {
  const { passNumber, birthYear } = person;
  const was = known && passNumber ? privateDetailsOf(db, known.id).passNumber : null;
  const isShortened = was && passNumber && was.length > passNumber.length && passKey(was) === passKey(passNumber);
  return { passNumber: isShortened ? was : passNumber || undefined, birthYear: birthYear || undefined };
}

function withFields(db: Db, own: ClubDetails, before: Player | undefined, fields: PlayerFields): Player {
  const was = before ?? { ...NO_DETAILS, ownName: '', kit: nextKit(db), computer: null, archived: false };
  const { name = was.ownName, kit = was.kit, computer = was.computer, archived = was.archived } = fields;
  const { club: typedClub = was.club, categories: typed = was.categories, ranking = was.ranking } = fields;
  const ownName = checkedName(name);
  const club = tidyName(typedClub ?? '') ? checkedName(typedClub ?? '') : null;
  const guest = fields.guest ?? isGuestWith(club, before, own.name);
  const chosen = new Set(typed.map((category) => knownCategory(own, category)));
  const details = { club, guest, categories: own.categories.filter((category) => chosen.has(category)) };
  const { onlyInCareer: _joins, ...kept } = before ?? {};
  const player = { ...kept, ...details, ownName, kit, computer, archived, ranking: checkedRanking(ranking, ownName) };
  const saved = before && dequal(before, player) ? before : savePlayer(db, player);
  if (fields.passNumber !== undefined || fields.birthYear !== undefined) {
    const stored = before ? privateDetailsOf(db, before.id) : NO_PRIVATE_DETAILS;
    savePrivateDetails(db, saved.id, checkedPrivateDetails(stored, fields, ownName));
  }
  return saved;
}

/** Without `before` the player is new. Someone who was only in a career is on the club's list afterwards. */
export const changePlayer = (db: Db, before: Player | undefined, fields: PlayerFields): Player =>
  withFields(db, readClubDetails(db), before, fields);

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
    !computer && !taken.has(id) && (guest || own.name === '' || isOwnClub(club, own.name));
  const shown = namesakes.length === 0 ? findPlayerByName(db, name) : undefined;
  return (
    [...namesakes, shown].find((one) => one?.club && isSameName(one.club, club)) ??
    namesakes.find((one) => one.club === null && mayBelong(one))
  );
}

/** Whether `ensurePeople` would change a player whom it finds. */
export function wouldChange(db: Db, person: Person, known: Player, host: string): boolean {
  const was = privateDetailsOf(db, known.id);
  const { passNumber = was.passNumber, birthYear = was.birthYear } = listedPrivateDetails(db, person, known);
  if (!dequal(was, { passNumber, birthYear })) return true;
  const said = Object.entries(listedChanges(person, known)).filter(([, value]) => value !== undefined);
  const detailsOf = (one: Player): unknown => [
    nameKey(clubOf(one, host) ?? ''),
    new Set(one.categories.map(nameKey)),
    one.ranking,
    one.guest,
  ];
  return known.archived || !dequal(detailsOf(known), detailsOf({ ...known, ...Object.fromEntries(said) }));
}

/** One player for each person, in their order: found and brought up to date, or added. */
export function ensurePeople(
  db: Db,
  people: readonly Person[],
  { addCategories = false }: { addCategories?: boolean } = {},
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
    const name = known ? undefined : person.name;
    const changes = { ...listedChanges(person, known), ...listedPrivateDetails(db, person, known) };
    const player = withFields(db, own, known, { ...changes, name, archived: false });
    taken.add(player.id);
    return player;
  });
  // A namesake further down the list has changed how an earlier one is shown.
  const current = playersByIds(db, [...taken]);
  return players.map((player) => current.get(player.id) ?? player);
}
