import { dequal } from 'dequal';
import type { clubCalls } from '../../../core/api/club.ts';
import type { ClubDetails } from '../../../core/club/club-details.ts';
import type { AgeLimit } from '../../../core/club/people/ages.ts';
import { isOwnClub } from '../../../core/club/people/membership.ts';
import { checkedName, isSameName, MOST_CATEGORIES, tidyName } from '../../../core/club/people/player.ts';
import { refusal } from '../../../core/refusal.ts';
import { clubZone, readClubDetails, renameCategory, saveClubDetails } from '../../../db/club-details.ts';
import { keepDaysOfPlay } from '../../../db/competitions/days-of-play.ts';
import type { Db } from '../../../db/connection.ts';
import { followAges, renameClubInEvents } from '../../../db/event-details.ts';
import { getPlayer, listPlayers, savePlayer } from '../../../db/players.ts';
import { allPrivateDetails } from '../../../db/private-details.ts';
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

function setAges(db: Db, typed: string, { from, upTo }: Omit<AgeLimit, 'category'>): void {
  const club = readClubDetails(db);
  const category = knownCategory(club, typed);
  if (from !== null && upTo !== null && from > upTo) throw refusal('ages-crossed', { from, upTo });
  const others = club.ageLimits.filter((limit) => limit.category !== category);
  const ageLimits = from === null && upTo === null ? others : [...others, { category, from, upTo }];
  if (dequal(ageLimits, club.ageLimits)) return;
  followAges(db, [...allPrivateDetails(db).keys()], () => saveClubDetails(db, { ...club, ageLimits }));
}

/** Finished events keep the category, and so its prize. */
function removeCategory(db: Db, typed: string): void {
  setAges(db, typed, { from: null, upTo: null });
  const club = readClubDetails(db);
  const old = knownCategory(club, typed);
  const without = (categories: readonly string[]): string[] => categories.filter((one) => one !== old);
  saveClubDetails(db, { ...club, categories: without(club.categories) });
  for (const player of listPlayers(db))
    if (player.categories.includes(old)) savePlayer(db, { ...player, categories: without(player.categories) });
}

/** Members who carry the old name get the new one, and guests who carry the new one become members. */
function followNewName(db: Db, old: string, name: string): void {
  for (const player of listPlayers(db)) {
    const { id, guest, club } = player;
    if (guest && isOwnClub(club, name)) savePlayer(db, { ...player, guest: false });
    if (guest || !club || !name || !isOwnClub(club, old)) continue;
    savePlayer(db, { ...getPlayer(db, id), club: name });
    renameClubInEvents(db, club, name);
  }
}

export const clubHandlers: Handlers<typeof clubCalls> = {
  'club.get': (_, { db }) => readClubDetails(db),
  'club.zone': (_, { db }) => clubZone(db),
  'club.update': (changes, { db }) => {
    const before = readClubDetails(db);
    const { name: typed = before.name, timeZone = before.timeZone, logo = before.logo } = changes;
    if (changes.logo) checkLogo(changes.logo);
    const name = tidyName(typed) && checkedName(typed);
    saveClubDetails(db, { ...before, name, timeZone, logo });
    if (timeZone !== before.timeZone) keepDaysOfPlay(db);
    if (name !== before.name) followNewName(db, before.name, name);
  },
  'categories.add': ({ name }, { db }) => addCategory(db, name),
  'categories.rename': ({ name: typed, newName }, { db }) => {
    const club = readClubDetails(db);
    const old = knownCategory(club, typed);
    const name = freeCategory(club, newName, old);
    const renamed = (one: string): string => (one === old ? name : one);
    const ageLimits = club.ageLimits.map((limit) => ({ ...limit, category: renamed(limit.category) }));
    saveClubDetails(db, { ...club, categories: club.categories.map(renamed), ageLimits });
    renameCategory(db, old, name);
  },
  'categories.setAges': ({ name, ...ages }, { db }) => setAges(db, name, ages),
  'categories.remove': ({ name }, { db }) => removeCategory(db, name),
};
