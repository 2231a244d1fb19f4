import { CATALOGUE } from '../../core/game/puzzles/catalogue.ts';
import { puzzleOfDay } from '../../core/game/puzzles/look-up.ts';
import { areAlike, type PuzzleRow } from '../../core/game/puzzles/puzzle.ts';
import { daysAfter } from '../../core/time-zone.ts';
import { onAllCores } from '../cores.ts';
import { atLeast, type Measurement, sum, within } from '../measurement.ts';
import { opening } from './puzzles-opening.ts';
import { countSolved } from './puzzles-person.ts';

const YEAR = { first: '2027-01-01', days: 365 } as const;
/** Each puzzle gets the first number of attempts. One that none of them solves gets the second, for solvability alone. */
const ATTEMPTS = { usual: 50, more: 150 } as const;
/** The catalogue was made and rated on other seeds. */
const FIRST_SEED = { usual: 50_000_000, more: 60_000_000 } as const;

function play(rows: readonly PuzzleRow[], kind: keyof typeof ATTEMPTS): Promise<number[]> {
  const count = ATTEMPTS[kind];
  const orders = rows.map((row, index) => ({ row, count, firstSeed: FIRST_SEED[kind] + index * count }));
  return onAllCores(import.meta.resolve('./puzzles-person.ts'), countSolved, orders);
}

function third(name: string, solved: readonly number[], target: readonly [number, number]): Measurement {
  const attempts = solved.length * ATTEMPTS.usual;
  const share = sum(solved, (count) => count) / attempts;
  const error = 200 * Math.sqrt((share * (1 - share)) / attempts);
  const detail = `${attempts} attempts by mouse at ${solved.length} puzzles; ±${error.toFixed(1)} at two standard errors`;
  return within(
    `The ${name} third of the puzzles, % of the scripted person's attempts solved`,
    100 * share,
    target,
    detail,
  );
}

/** The catalogue's ratings only put the puzzles in order. Every figure comes from fresh attempts on the practice table. */
export async function measurePuzzles(): Promise<Measurement[]> {
  const days = Array.from({ length: YEAR.days }, (_, index) => daysAfter(YEAR.first, index));
  const rows = days.flatMap((day) => CATALOGUE.slice(puzzleOfDay(day)).slice(0, 1)).sort(([, a], [, b]) => b - a);
  const different = rows.filter((row, index) => !rows.some((other, at) => at !== index && areAlike(row, other)));
  const solved = await play(rows, 'usual');
  const unsolved = rows.filter((_, index) => solved[index] === 0);
  const unsolvable = (await play(unsolved, 'more')).filter((count) => count === 0);
  const size = Math.round(YEAR.days / 3);
  return [
    atLeast('Puzzles of 365 days that are like no other', different.length, YEAR.days, `from ${YEAR.first}`),
    atLeast(
      'Puzzles of 365 days that the scripted person solves',
      rows.length - unsolvable.length,
      YEAR.days,
      `${unsolved.length} needed more than ${ATTEMPTS.usual} attempts`,
    ),
    third('easiest', solved.slice(0, size), [60, Infinity]),
    third('hardest', solved.slice(-size), [5, 30]),
    await opening(),
  ];
}
