import type { ListedCompetition } from '../club/competitions/event/entry-list.ts';
import { isSameName } from '../club/people/player.ts';

/** Finds the competition that a form's heading or cell means. */

export type Offered = Pick<ListedCompetition, 'id' | 'name' | 'category' | 'isForPersons'>;

/** These say nothing about which competition is meant. */
const FILLERS =
  /^(?:teilnahme|meldung|anmeldung|wettbewerb|turnier|konkurrenz|competition|tournament|event|entry|der|die|das|the|am|an|im|in)$/;

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/\p{M}|['’]s\b/gu, '')
    .replace(/(?<=[aou])e/g, '')
    .replaceAll('ß', 'ss')
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word !== '' && !FILLERS.test(word));

const withoutPrice = (text: string): string => text.replace(/[€$£] ?[\d.,]+|\d[\d.,-]* ?(?:[€$£]|euro?\b|chf\b)/gi, '');

/** The competitions that have every word of the text in their name or their category. A whole name or category comes first. */
export function competitionsCalled(typed: string, offered: readonly Offered[]): Offered[] {
  // A form's grid of boxes has headings such as "Competitions [Women]".
  const text = /\[(.+)\]$/.exec(typed)?.[1] ?? typed;
  const spellings = [typed, text, withoutPrice(text), withoutPrice(text).replace(/\(.*\)/, '')];
  for (const spelling of spellings) {
    const words = wordsOf(spelling);
    const found = [
      offered.filter(({ name }) => isSameName(name, spelling)),
      offered.filter(({ category }) => category !== null && isSameName(category, spelling)),
      offered.filter(({ name, category }) => {
        const own = wordsOf(`${name} ${category ?? ''}`);
        return words.some((word) => /\p{L}/u.test(word)) && words.every((word) => own.includes(word));
      }),
    ].find(({ length }) => length > 0);
    if (found) return found;
  }
  return [];
}

/** The single choices in a cell that lists several. A sign that may be part of a name splits it only if that gives known names. */
export function choicesIn(cell: string, offered: readonly Offered[]): string[] {
  const whole = offered.filter(({ name }) => /[,;|]/.test(name) && cell.includes(name)).map(({ name }) => name);
  const rest = whole.reduce((text, name) => text.replace(name, ''), cell);
  const isKnown = (text: string): boolean => competitionsCalled(text, offered).length > 0;
  const parts = rest.split(/(?:[;|]|(?<!\d),|,(?!\d))(?![^(]*\))/).flatMap((part) => {
    const pieces = part.split(/[/+&]| (?:und|and) /);
    return !isKnown(part) && pieces.every(isKnown) ? pieces : part;
  });
  return [...whole, ...parts.map((part) => part.trim()).filter(Boolean)];
}
