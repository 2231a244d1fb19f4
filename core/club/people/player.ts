import type { KitName } from '../../kit.ts';
import { refusal } from '../../refusal.ts';
import type { Level } from '../../vocabulary.ts';

export type PlayerId = number;

export interface PlayerDetails {
  readonly club: string | null;
  /** From the club's own list, in its order. */
  readonly categories: readonly string[];
  /** A position in an outside ranking, where 1 is the best. */
  readonly ranking: number | null;
  /** Not a member, and so not in the club's own rankings. */
  readonly guest: boolean;
}

export const NO_DETAILS: PlayerDetails = { club: null, categories: [], ranking: null, guest: false };

/** Someone as a list names them. A detail is undefined if the list has no column for it, and null or empty for an empty cell. */
export interface Person {
  readonly name: string;
  readonly club?: string | null;
  readonly categories?: readonly string[];
  readonly ranking?: number | string | null;
  readonly guest?: boolean;
  /** An empty cell says nothing of these two, since people leave out what they do not have at hand. */
  readonly passNumber?: string | null;
  readonly birthYear?: number | string | null;
}

const HIGHEST_RANKING = 1_000_000;

/** Null unless the text is a position in a ranking. */
export const rankingIn = (text: string): number | null =>
  /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= HIGHEST_RANKING ? Number(text) : null;

export interface Player extends PlayerDetails {
  readonly id: PlayerId;
  /** As it is shown: with the club in brackets where two players have the same `ownName`. */
  readonly name: string;
  readonly ownName: string;
  readonly kit: KitName;
  /** Null for a person. */
  readonly computer: Level | null;
  readonly archived: boolean;
  /** Their name is gone, and only their results are left. */
  readonly erased?: true;
  /** A career has made this player, who is not on the club's list. */
  readonly onlyInCareer?: true;
}

export const MAX_NAME_LENGTH = 80;
export const MOST_CATEGORIES = 30;

/** The names in "Anna / Ben" or "Anna & Ben". The slash comes first, since it is what joins the cells of two partners. */
export const partnersIn = (side: string): string[] =>
  side.split(side.includes(' / ') ? ' / ' : / ?[/&+] ?| (?:und|and) /);

/** No name or reason is this long. Longer text is not normalised, since that takes quadratic time on a long run of accents. */
const LONGEST_TIDIED = 5 * MAX_NAME_LENGTH;

/** Without what Unicode says is no character: U+FFFE and its like, and half of a surrogate pair. XML cannot hold them. */
export const onlyCharacters = (text: string): string => text.replace(/[\p{Noncharacter_Code_Point}\p{Cs}]/gu, '');

/**
 * A name, or any other line of text, as it is stored: composed, without invisible marks, controls or stray spaces.
 * One that is far too long to be stored is only trimmed, so that it can be refused at once.
 */
export function tidyName(name: string): string {
  const typed = name.trim();
  if (typed.length > LONGEST_TIDIED) return typed;
  return onlyCharacters(typed)
    .replace(/[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

/** Equal for names that differ only in case, spacing or Unicode form. */
export function nameKey(name: string): string {
  const plain = tidyName(name).slice(0, LONGEST_TIDIED).normalize('NFKC');
  return plain.toLowerCase().toUpperCase().toLowerCase().replaceAll(' ', '');
}

export const isSameName = (one: string, other: string): boolean => nameKey(one) === nameKey(other);

/** The tidied name of a player, competition or season; refuses one that is empty or too long. */
export function checkedName(typed: string): string {
  const name = tidyName(typed);
  if (name === '') throw refusal('name-empty');
  if (name.length > MAX_NAME_LENGTH)
    throw refusal('name-too-long', { start: name.slice(0, 20), most: MAX_NAME_LENGTH });
  return name;
}

export type PlayersById = ReadonlyMap<PlayerId, Player>;
