import type { clubCalls } from '../../../core/api/club.ts';
import type { ClubDetails } from '../../../core/club/club-details.ts';
import { checkedName, isSameName, MOST_CATEGORIES, tidyName } from '../../../core/club/people/player.ts';
import { refusal } from '../../../core/refusal.ts';
import { readClubDetails, replaceCategory, saveClubDetails } from '../../../db/club-details.ts';
import type { Db } from '../../../db/connection.ts';
import { listPlayers, savePlayer } from '../../../db/players.ts';
import { checkLogo } from '../../../files/check-logo.ts';
import type { Handlers } from '../../context.ts';

/** The club's own spelling of a category. */
export function knownCategory({ categories }: ClubDetails, typed: string): string {
  const known = categories.find((one) => isSameName(one, typed));
  if (known) return known;
  const name = tidyName(typed).slice(0, 40);
  if (categories.length === 0) throw refusal('unknown-category/none', { name });
  throw refusal('unknown-category', { name, known: categories.join(', ') });
}

/** Lists separate a player's categories by these signs. */
const SEPARATORS = /[,;/]/;

function freeCategory({ categories }: ClubDetails, typed: string, old?: string): string {
  const name = checkedName(typed);
  if (SEPARATORS.test(name)) throw refusal('category-separator', { name });
  if (categories.some((one) => one !== old && isSameName(one, name))) throw refusal('name-taken/category', { name });
  return name;
}

export function addCategory(db: Db, name: string): void {
  const club = readClubDetails(db);
  if (club.categories.length >= MOST_CATEGORIES)
    throw refusal('too-many-categories', { name: checkedName(name), most: MOST_CATEGORIES });
  saveClubDetails(db, { ...club, categories: [...club.categories, freeCategory(club, name)] });
}

function changeCategory(db: Db, typed: string, newName: string | null): void {
  const club = readClubDetails(db);
  const old = knownCategory(club, typed);
  const name = newName === null ? null : freeCategory(club, newName, old);
  saveClubDetails(db, { ...club, categories: club.categories.flatMap((one) => (one === old ? (name ?? []) : one)) });
  replaceCategory(db, old, name);
}

export const clubHandlers: Handlers<typeof clubCalls> = {
  'club.get': (_, { db }) => readClubDetails(db),
  'club.update': (changes, { db }) => {
    const before = readClubDetails(db);
    const { name: typed = before.name, logo = before.logo } = changes;
    if (changes.logo) checkLogo(changes.logo);
    const name = tidyName(typed) && checkedName(typed);
    saveClubDetails(db, { ...before, name, logo });
    if (name === before.name) return;
    for (const player of listPlayers(db))
      if (player.guest && player.club && isSameName(player.club, name)) savePlayer(db, { ...player, guest: false });
  },
  'categories.add': ({ name }, { db }) => addCategory(db, name),
  'categories.rename': ({ name, newName }, { db }) => changeCategory(db, name, newName),
  'categories.remove': ({ name }, { db }) => changeCategory(db, name, null),
};
