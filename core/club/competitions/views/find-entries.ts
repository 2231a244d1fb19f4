import type { EntryView } from './entry-list.ts';

const letters = new Intl.Collator('en', { sensitivity: 'base', usage: 'search' });

const wordsOf = (text: string): string[] => text.split(/[^\p{L}\p{N}]+/u).filter(Boolean);
const spelledOut = (text: string): string => text.replace(/[äöü]/gi, (umlaut) => `${umlaut}e`).replaceAll('ß', 'ss');

/** Each typed word must begin a word of the name, with or without its accents. Those still to come are first. */
export function findEntries<Row extends Pick<EntryView, 'name' | 'players' | 'present'>>(
  rows: readonly Row[],
  typed: string,
): readonly Row[] {
  const wanted = wordsOf(typed);
  if (wanted.length === 0) return rows;
  const found = rows.filter(({ name, players }) => {
    const names = [name, ...players.map((player) => player?.name ?? '')].join(' ');
    const words = [...new Set(wordsOf(`${names} ${spelledOut(names)}`))];
    return wanted.every((start) => words.some((word) => letters.compare(word.slice(0, start.length), start) === 0));
  });
  return found.sort((a, b) => Number(a.present) - Number(b.present));
}
