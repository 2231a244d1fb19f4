import { writeFileSync } from 'node:fs';
import { program } from 'commander';
import { onAllCores, seedsFrom } from '../bench/cores.ts';
import { CATALOGUE } from '../core/game/puzzles/catalogue.ts';
import { areAlike, type PuzzleRow, TASKS, type Task } from '../core/game/puzzles/puzzle.ts';
import { loadPhysics } from '../core/game/table/world.ts';
import { createRandom } from '../core/random.ts';
import { CLOSE_RANGE, candidate } from './puzzles/candidates.ts';
import { rate } from './puzzles/rate.ts';
import { sourceOf } from './puzzles/source.ts';

const SOURCE = new URL('../core/game/puzzles/catalogue.ts', import.meta.url);

/** The per cents of attempts solved that make a hard, a middling and an easy puzzle. */
const BANDS = [
  [7, 30],
  [31, 59],
  [60, 96],
] as const;
/** So many puzzles are kept in each band, and at most so many of them with one task. */
const KEPT = { all: 126, ofTask: 60 } as const;
/** A few attempts tell whether a position is worth rating. The rating itself is made of fresh ones. */
const ATTEMPTS = { glance: 16, rating: 100 } as const;
/** No benchmark plays these seeds. */
const FIRST_SEED = { position: 700_000, glance: 10_000_000, rating: 20_000_000 } as const;
const POSITIONS_AT_ONCE = 40;

function rateAll(rows: readonly PuzzleRow[], kind: keyof typeof ATTEMPTS, sofar = 0): Promise<PuzzleRow[]> {
  const count = ATTEMPTS[kind];
  const orders = rows.map((row, index) => ({ row, count, firstSeed: FIRST_SEED[kind] + (sofar + index) * count }));
  return onAllCores(import.meta.resolve('./puzzles/rate.ts'), rate, orders);
}

const bandOf = ([, percent]: PuzzleRow): number => BANDS.findIndex(([low, high]) => percent >= low && percent <= high);

/** A search for puzzles. It goes on until the catalogue has `until` of them. */
interface Search {
  /** Keeps its seeds apart from another search's. */
  readonly offset: number;
  readonly until: number;
  position(seed: number): PuzzleRow;
  wants(row: PuzzleRow, kept: readonly PuzzleRow[]): boolean;
}

const EVERY_TASK: Search = {
  offset: 0,
  until: BANDS.length * KEPT.all,
  position: (seed) => candidate(TASKS[seed % TASKS.length] ?? 'one', seed),
  wants(row, kept) {
    const band = kept.filter((other) => bandOf(other) === bandOf(row));
    return band.length < KEPT.all && band.filter(([task]) => task === row[0]).length < KEPT.ofTask;
  },
};

/** Most shots are too easy to stop for someone who reads the stance, so the first search finds few. */
const MORE_STOPS: Search = {
  offset: 50_000,
  until: EVERY_TASK.until + 36,
  position: (seed) => candidate('stop', seed, CLOSE_RANGE),
  wants: ([, percent]) => percent <= 92,
};

function tally(kept: readonly PuzzleRow[]): string {
  const counts = (task: Task): number[] =>
    BANDS.map((_, band) => kept.filter((row) => row[0] === task && bandOf(row) === band).length);
  return TASKS.map((task) => `${task} ${counts(task).join('/')}`).join(', ');
}

async function extend(kept: PuzzleRow[], { offset, until, position, wants }: Search): Promise<void> {
  const fits = (row: PuzzleRow): boolean =>
    kept.length < until && bandOf(row) >= 0 && wants(row, kept) && !kept.some((other) => areAlike(row, other));
  for (let tried = offset; kept.length < until; tried += POSITIONS_AT_ONCE) {
    const rows = seedsFrom(FIRST_SEED.position + tried, POSITIONS_AT_ONCE).map(position);
    const promising = (await rateAll(rows, 'glance', tried)).filter(fits);
    for (const row of await rateAll(promising, 'rating', tried)) if (fits(row)) kept.push(row);
    console.log(`Hard/middling/easy: ${tally(kept)}`);
  }
}

async function makeAll(): Promise<PuzzleRow[]> {
  await loadPhysics();
  const kept: PuzzleRow[] = [];
  for (const search of [EVERY_TASK, MORE_STOPS]) await extend(kept, search);
  return createRandom(FIRST_SEED.position).shuffled(kept);
}

await program
  .name('node scripts/make-puzzles.ts')
  .description('Rates the puzzles again by how often the scripted person solves them, and writes them into the source.')
  .option('--anew', 'make new positions, which changes the puzzle of every day')
  .action(async ({ anew }: { anew?: boolean }) => {
    const rows = anew ? await makeAll() : await rateAll(CATALOGUE, 'rating');
    writeFileSync(SOURCE, sourceOf(rows));
    const unsolved = rows.filter(([, percent]) => percent === 0);
    if (unsolved.length > 0) program.error(`No longer solvable:\n${unsolved.join('\n')}`);
  })
  .parseAsync();
