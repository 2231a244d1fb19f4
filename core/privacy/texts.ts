import { MAX_NAME_LENGTH } from '../club/player.ts';
import { type Masks, NAMELESS } from './names.ts';

/** Rewrites a text that someone has typed. `field` is the name of its JSON field. */
export type Rewording = (text: string, field: string) => string;

/** The JSON fields that hold free text, in a competition, its history and a saved match. All other strings are the app's own words. */
const FREE_TEXT = /"(name|teamName|team|club|reason|venue|kept|merged|en|de)":("[^"\\]*(?:\\.[^"\\]*)*")/g;

/** A stand-in may be longer than the name that it replaces, and must not push a text past its limit. */
export const withinLimit = (text: string, before: string): string =>
  before.length > MAX_NAME_LENGTH ? text : text.slice(0, MAX_NAME_LENGTH).toWellFormed().trimEnd();

/** It reads the JSON as text, which is quick, and which works on a damaged one too. */
export const rewordedJson = (json: string, reword: Rewording): string =>
  json.replace(FREE_TEXT, (whole, field: string, quoted: string) => {
    const text = unquoted(quoted);
    const changed = reword(text, field);
    if (changed === text) return whole;
    return `"${field}":${JSON.stringify(field === 'en' || field === 'de' ? changed : withinLimit(changed, text))}`;
  });

function unquoted(quoted: string): string {
  try {
    return JSON.parse(quoted);
  } catch {
    return quoted.slice(1, -1);
  }
}

/** What an erased player is called. */
export const isLabel = (text: string): boolean =>
  text.startsWith(NAMELESS) && /^( \d+)?$/.test(text.slice(NAMELESS.length));

/**
 * An erasure cannot be taken back, so a first name or surname alone goes only from a competition that the person was
 * in, and not from its `title`. Texts from anywhere else have none.
 */
export function erasedFrom(text: string, field: string, title: string | undefined, { whole, parts }: Masks): string {
  // A player who is called just like a club or a category is a cell of a list that was pasted wrongly.
  if (field === 'club') return isLabel(whole(text)) ? text : whole(text);
  return title === undefined || title === text ? whole(text) : parts(text);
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
