import { LANGUAGES } from '../../language.ts';
import { LIMITS } from '../competitions/limits.ts';
import { MAX_NAME_LENGTH, nameKey } from '../people/player.ts';
import { type Masks, NAMELESS } from './names.ts';

/** Rewrites a text that someone has typed. `field` is the name of its JSON field. */
export type Rewording = (text: string, field: string) => string;

/** The JSON fields that hold free text, in a competition, its history and a saved match. All other strings are the app's own words. */
const FIELDS = [
  'name',
  'teamName',
  'formerName',
  'team',
  'club',
  'category',
  'reason',
  'venue',
  'text',
  'kept',
  'merged',
  ...LANGUAGES,
];
const FREE_TEXT = new RegExp(String.raw`"(${FIELDS.join('|')})":("[^"\\]*(?:\\.[^"\\]*)*")`, 'g');

/** The name of a club or a category often holds a town's or a common word, so only a whole name is taken out of it. */
export const isGroupName = (field: string): boolean => field === 'club' || field === 'category';

const LONGEST: Partial<Record<string, number>> = { reason: LIMITS.reason, text: LIMITS.announcement };

/** A stand-in may be longer than the name that it replaces, and must not push a text past its limit. */
export function withinLimit(text: string, field: string, before: string): string {
  if (LANGUAGES.some((language) => language === field)) return text;
  const limit = Math.max(before.length, LONGEST[field] ?? MAX_NAME_LENGTH);
  return text
    .slice(0, limit)
    .replace(/\p{Surrogate}$/u, '')
    .trimEnd();
}

/** It reads the JSON as text, which is quick, and which works on a damaged one too. */
export const rewordedJson = (json: string, reword: Rewording): string =>
  json.replace(FREE_TEXT, (whole, field: string, quoted: string) => {
    const text = unquoted(quoted);
    const changed = reword(text, field);
    if (changed === text) return whole;
    return `"${field}":${JSON.stringify(withinLimit(changed, field, text))}`;
  });

function unquoted(quoted: string): string {
  try {
    return JSON.parse(quoted);
  } catch {
    return quoted.slice(1, -1);
  }
}

/** What an erased player is called. */
const isLabel = (text: string): boolean => text.startsWith(NAMELESS) && /^( \d+)?$/.test(text.slice(NAMELESS.length));

/** With `inParts`, a first name or surname goes too where it stands alone. */
type Eraser = (text: string, field: string, inParts: boolean) => string;

/** `teamNames` are the names of the competition's teams, which an erased name must not become. */
export function eraserOf({ whole, parts }: Masks, teamNames: readonly string[] = []): Eraser {
  /** Two teams must not end up with the same name. For each new name's key, this lists the keys of the old names that led to it. */
  const teams = new Map(teamNames.map((name) => [nameKey(name), [nameKey(name)]]));
  const toldApart = (name: string, before: string): string => {
    const rivals = [...new Set([...(teams.get(nameKey(name)) ?? []), nameKey(before)])];
    teams.set(nameKey(name), rivals);
    const number = rivals.indexOf(nameKey(before)) + 1;
    return number > 1 ? `${name.slice(0, MAX_NAME_LENGTH - 6)} (${number})` : name;
  };
  return (text, field, inParts) => {
    // A player with exactly a club's or a category's name comes from a wrongly pasted list, so erasing him leaves that name.
    if (isGroupName(field)) return isLabel(whole(text)) ? text : whole(text);
    const erased = inParts ? parts(text) : whole(text);
    return field === 'teamName' && erased !== text ? toldApart(erased, text) : erased;
  };
}

/** The very same value if none of its texts changes. */
export function reworded<Value extends object>(value: Value, reword: Rewording): Value {
  const json = JSON.stringify(value);
  const changed = rewordedJson(json, reword);
  return changed === json ? value : JSON.parse(changed);
}

export function textsIn(value: object): string[] {
  const texts = new Set<string>();
  reworded(value, (text) => {
    texts.add(text);
    return text;
  });
  return [...texts];
}

/** In public an erased player has no number, alone or in a pair. */
export const withoutNumbers = (name: string): string =>
  name
    .split(' / ')
    .map((one) => (isLabel(one.replace(/ \(\d+\)$/, '')) ? NAMELESS : one))
    .join(' / ');
