import { distance } from 'fastest-levenshtein';
import { nameKey, tidyName } from './player.ts';

/** Two names that may be one person. `first` comes earlier in the list that was searched. */
export interface NearPair {
  readonly first: string;
  readonly second: string;
}

/** Below this many letters a single changed letter usually makes another name: Tim and Tom. */
const SHORTEST_WITH_A_SLIP = 5;
const SHORTEST_WITH_TWO_SLIPS = 9;
/** Keeps the search linear when very many names resemble each other. */
const MOST_COMPARED = 8;

const PLAIN: Readonly<Record<string, string>> = { ß: 'ss', ł: 'l', ø: 'o', đ: 'd', ı: 'i', æ: 'ae', œ: 'oe' };

/** Lower-case words without accents or punctuation; "ü", "ue" and "u" all become "u". */
export function plainWords(name: string): string[] {
  return tidyName(name)
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\p{M}'’`´]/gu, '')
    .replace(/[ßłøđıæœ]/g, (letter) => PLAIN[letter] ?? letter)
    .replace(/([aou])e/g, '$1')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
}

/** Numbers, initials and numerals are there to tell namesakes apart: "Anna K." and "Anna M.", "Kickers II". */
const isMark = (word: string): boolean => /\d|^(.|i{2,3}|iv|jr|sr|jun|sen)$/u.test(word);

interface Spelling {
  readonly name: string;
  readonly words: readonly string[];
  readonly letters: string;
}

/** Two names that share one of these keys are near, with no further check. */
function sureKeys({ words }: Spelling): string[] {
  return words.length === 0 ? [] : [`joined ${words.join('')}`, `sorted ${words.toSorted().join(' ')}`];
}

/** Names one slip of the finger apart share the name, or the name less one letter. */
function slipKeys({ words, letters }: Spelling): string[] {
  if (letters.length < SHORTEST_WITH_A_SLIP - 1) return [];
  const marks = words.filter(isMark).join(' ');
  const shortened = Array.from(letters, (_, at) => letters.slice(0, at) + letters.slice(at + 1));
  return [...new Set([letters, ...shortened])].map((key) => `slip ${marks}|${key}`);
}

/** Short first names that differ by a letter, such as Tim and Tom, are different people even with the same surname. */
const ownLetters = (one: Spelling, other: Spelling): number =>
  one.words.filter((word) => !other.words.includes(word)).join('').length;

function isSlip(a: Spelling, b: Spelling): boolean {
  if (Math.max(ownLetters(a, b), ownLetters(b, a)) < SHORTEST_WITH_A_SLIP) return false;
  const length = Math.max(a.letters.length, b.letters.length);
  return distance(a.letters, b.letters) <= (length < SHORTEST_WITH_TWO_SLIPS ? 1 : 2);
}

/** "J. Müller" and "Jörg M." each share a key with "Jörg Müller". */
function initialKeys({ words }: Spelling): string[] {
  const [first = '', last = ''] = words;
  if (words.length !== 2 || /\d/.test(first + last)) return [];
  return [`initial ${first[0]} ${last}`, `initial ${first} ${last[0]}`];
}

const isShortened = ({ words }: Spelling): boolean => words.some((word) => word.length === 1);

const LIKENESSES: readonly { keys(of: Spelling): string[]; holds(a: Spelling, b: Spelling): boolean }[] = [
  { keys: sureKeys, holds: () => true },
  { keys: slipKeys, holds: isSlip },
  { keys: initialKeys, holds: (a, b) => isShortened(a) !== isShortened(b) },
];

/**
 * The pairs that differ only in accents, punctuation, word order, an initial or a slip of the finger.
 * Names with the same `nameKey` are one player already, and are not reported.
 */
export function nearNames(names: readonly string[]): NearPair[] {
  const seen = new Map<string, Spelling[]>();
  const pairs: NearPair[] = [];
  for (const name of names) {
    const words = plainWords(name);
    const spelling = { name, words, letters: words.filter((word) => !isMark(word)).join('') };
    const near = new Set<string>();
    for (const { keys, holds } of LIKENESSES) {
      for (const key of keys(spelling)) {
        const earlier = seen.get(key) ?? [];
        for (const other of earlier) if (other !== spelling && holds(other, spelling)) near.add(other.name);
        if (earlier.length < MOST_COMPARED) seen.set(key, [...earlier, spelling]);
      }
    }
    for (const first of near) if (nameKey(first) !== nameKey(name)) pairs.push({ first, second: name });
  }
  return pairs;
}
