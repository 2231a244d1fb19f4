import { plainWords } from '../people/near-names.ts';
import { MAX_NAME_LENGTH } from '../people/player.ts';

/** Finds people's names in free text, whatever the case, the accents and the punctuation. */

/** Stands for someone who is not to be named. */
export const NAMELESS = 'N. N.';

/** Gives a text back with a stand-in for each name that must go. */
export type Mask = (text: string) => string;

/** What takes the place of the name with this key, or nothing for one that may stay. */
export type StandIns = (key: string) => string | undefined;

/** Emoji, and scripts that put no space between words. */
const SIGN = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{So}]`;
const SMALL = String.raw`[[\p{L}\p{M}]--\p{Lu}--${SIGN}]`;
/** A number, a sign or a word. A capital after a small letter begins a new word, as in "TeamAnna". */
const PIECE = new RegExp(String.raw`\p{N}+|${SIGN}|(?:\p{Lu}\p{M}*)+${SMALL}*|${SMALL}+`, 'gv');
/** Pieces that are further apart, such as around " – ", are not of one name. */
const WIDEST_GAP = 2;
const SHORTEST_PART = 3;

const pieceKey = (piece: string): string => (/^\p{N}/u.test(piece) ? `#${piece}` : plainWords(piece).join('') || piece);

/** Equal for "Jörg Müller", "joerg_mueller" and "JORG MULLER". Empty for a name of punctuation alone. */
export const textKey = (name: string): string => (name.match(PIECE) ?? []).map(pieceKey).join('');

/** Without the club that tells namesakes apart. */
const wordsOf = (name: string): string[] => name.replace(/ \(.*\)$/, '').split(' ');

/** "Müller, Jörg" and "J. Müller". */
function otherForms(name: string): string[] {
  const words = wordsOf(name);
  const [given, surname = ''] = [words.slice(0, -1).join(' '), words.at(-1)];
  if (!/^\p{L}{3}/u.test(surname) || given === '') return [];
  return [`${surname} ${given}`, `${given[0]} ${surname}`].map(textKey);
}

/** First names and surnames, without initials, numbers and particles such as "von". */
const partsOf = (name: string): string[] =>
  wordsOf(name)
    .flatMap((word) => word.split('-'))
    .filter((word) => name === name.toLowerCase() || !/^\p{Ll}/u.test(word))
    .map(textKey)
    .filter((key) => key.length >= SHORTEST_PART && !key.startsWith('#'));

/** The keys by which a text names these people, in whole or in part. */
export const keysOf = (names: readonly string[]): Set<string> =>
  new Set(names.flatMap((name) => [textKey(name), ...partsOf(name)]));

/** The keys of whole names. With `parts`, also those of first names and surnames, unless one of the `others` has them too. */
export function keysToMask(names: readonly string[], others: ReadonlySet<string>, parts: boolean): string[] {
  const guessed = [...names.flatMap(otherForms), ...(parts ? names.flatMap(partsOf) : [])];
  return [...names.map(textKey), ...guessed.filter((key) => !others.has(key))];
}

/** The longest name that begins at a word decides, so "Anna Berg" among the `others` stays where "Anna" must go. */
export function maskOf(standIns: StandIns, others: ReadonlySet<string>): Mask {
  const mayBeGenitive = (key: string): boolean => key.length > SHORTEST_PART && key.endsWith('s') && !others.has(key);
  const standInFor: StandIns = (key) => standIns(key) ?? (mayBeGenitive(key) ? standIns(key.slice(0, -1)) : undefined);
  const keyOf = remembering(pieceKey);
  return remembering((text) => {
    const pieces = [...text.matchAll(PIECE)].map(({ 0: piece, index }) => ({
      key: keyOf(piece),
      from: index,
      to: index + piece.length,
    }));
    let [masked, copied, taken] = ['', 0, 0];
    for (const [at, { from }] of pieces.entries()) {
      if (from < taken) continue;
      let [key, end, standIn] = ['', from, ''];
      for (const piece of pieces.slice(at, at + MAX_NAME_LENGTH)) {
        if (piece.from - end > WIDEST_GAP || piece.from - from > MAX_NAME_LENGTH) break;
        [key, end] = [key + piece.key, piece.to];
        const found = standInFor(key) ?? (others.has(key) ? '' : undefined);
        if (found !== undefined) [taken, standIn] = [end, found];
      }
      if (standIn === '') continue;
      masked += text.slice(copied, from) + standIn;
      // The bracket of "Jörg (Ulm)" and the full stop of "Anna B." belong to the name.
      const closing = text.slice(from, taken).includes('(') ? ')' : '.';
      copied = taken + Number(text[taken] === closing && (closing === ')' || standIn.endsWith('.')));
    }
    return masked + text.slice(copied);
  });
}

/** Works each answer out once, since a club's texts repeat a great deal. */
export function remembering<Value>(work: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    const value = known.get(text) ?? work(text);
    known.set(text, value);
    return value;
  };
}

export interface Masks {
  /** For whole names, under each spelling. */
  readonly whole: Mask;
  /** Also for a first name or a surname that stands alone, unless one of the others has it too. */
  readonly parts: Mask;
}

export function masksOf(hidden: readonly string[], others: readonly string[], standIn = NAMELESS): Masks {
  const kept = keysOf(others);
  const mask = (parts: boolean): Mask => {
    const keys = new Set(keysToMask(hidden, kept, parts));
    return maskOf((key) => (keys.has(key) ? standIn : undefined), kept);
  };
  return { whole: mask(false), parts: mask(true) };
}
