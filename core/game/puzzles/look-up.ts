import { DAY_MS } from '../../notation.ts';
import { CATALOGUE } from './catalogue.ts';
import { type Puzzle, puzzleOf } from './puzzle.ts';

export function puzzleAt(place: number): Puzzle {
  const row = CATALOGUE[place];
  if (!row) throw new Error(`The catalogue has no puzzle ${place}.`);
  return puzzleOf(row);
}

/** The place in the catalogue of a day's puzzle. The days go round the catalogue, which is longer than a year. */
export function puzzleOfDay(day: string): number {
  const days = Date.parse(day) / DAY_MS;
  return ((days % CATALOGUE.length) + CATALOGUE.length) % CATALOGUE.length;
}
