import { createRandom } from '../../random.ts';
import { CATALOGUE } from './catalogue.ts';
import { puzzleOfDay } from './look-up.ts';
import { ratingAfter, ratingOfPuzzle } from './rating.ts';
import { streaksOf } from './streak.ts';
import { type PuzzleRecord, type PuzzleStanding, type PuzzleTry, RATED_TRIES } from './tries.ts';

/** The next puzzle is one of so many that are nearest to the rating, and none of so many that were played last. */
const CHOICE = { nearest: 12, rested: 60 } as const;

function standingOf(puzzle: number, tries: readonly PuzzleTry[], most = Infinity): PuzzleStanding {
  const solvedAt = tries.findIndex(({ outcome }) => outcome === 'solved');
  const misses = tries
    .slice(0, solvedAt < 0 ? undefined : solvedAt)
    .filter(({ outcome }) => outcome === 'missed').length;
  if (solvedAt >= 0) return { puzzle, misses, end: 'solved' };
  return { puzzle, misses, end: misses >= most || misses < tries.length ? 'failed' : null };
}

/** The tries in a row at one rated puzzle. */
interface Round extends PuzzleStanding {
  readonly tries: readonly PuzzleTry[];
}

function roundsOf(rated: readonly PuzzleTry[]): Round[] {
  const rounds: Round[] = [];
  for (const one of rated) {
    const last = rounds.at(-1);
    const earlier = last?.puzzle === one.puzzle && last.end === null ? rounds.pop()?.tries : undefined;
    const tries = [...(earlier ?? []), one];
    rounds.push({ ...standingOf(one.puzzle, tries, RATED_TRIES), tries });
  }
  return rounds;
}

/** It follows from the record alone, so that leaving or reloading brings the same puzzle again. */
function nextPuzzle(rounds: readonly Round[], rating: number): PuzzleStanding {
  const last = rounds.at(-1);
  const lastTask = last && CATALOGUE[last.puzzle]?.[0];
  if (lastTask && last.end === null) return { puzzle: last.puzzle, misses: last.misses, end: null };
  const recent = new Set(rounds.slice(-CHOICE.rested).map(({ puzzle }) => puzzle));
  const nearest = CATALOGUE.map(([task, percent], puzzle) => ({
    task,
    puzzle,
    off: Math.abs(ratingOfPuzzle(percent) - rating),
  }))
    .filter(({ task, puzzle }) => task !== lastTask && !recent.has(puzzle))
    .sort((a, b) => a.off - b.off);
  const drawn = nearest[createRandom(rounds.length).integer(0, CHOICE.nearest - 1)];
  return { puzzle: drawn?.puzzle ?? 0, misses: 0, end: null };
}

/** What one player's tries come to on a day. They are given in the order of play. */
export function recordOf(tries: readonly PuzzleTry[], today: string): PuzzleRecord {
  const rated = tries.filter(({ day }) => day === null);
  const [rounds, rating] = [roundsOf(rated), ratingAfter(rated)];
  const solvedDays = tries.flatMap(({ day, outcome }) => (day && outcome === 'solved' ? day : []));
  return {
    rating,
    change: rating - ratingAfter(rated.slice(0, rated.length - (rounds.at(-1)?.tries.length ?? 0))),
    played: rounds.filter(({ end }) => end !== null).length,
    solved: rounds.filter(({ end }) => end === 'solved').length,
    next: nextPuzzle(rounds, rating),
    daily: standingOf(
      puzzleOfDay(today),
      tries.filter(({ day }) => day === today),
    ),
    ...streaksOf(solvedDays, today),
  };
}
