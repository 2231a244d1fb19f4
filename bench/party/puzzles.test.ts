import { beforeAll, expect, test } from 'vitest';
import { CATALOGUE } from '../../core/game/puzzles/catalogue.ts';
import { TASKS } from '../../core/game/puzzles/puzzle.ts';
import { loadPhysics } from '../../core/game/table/world.ts';
import { sum } from '../measurement.ts';
import { countSolved } from './puzzles-person.ts';

beforeAll(loadPhysics);

const [PUZZLES, ATTEMPTS] = [10, 4];

/** If this fails after a change to the physics, the planner or the inputs, run `node scripts/make-puzzles.ts`. */
test.each(TASKS)('the easiest and the hardest puzzles of the task %s are solved about as often as rated', (task) => {
  const rows = CATALOGUE.filter((row) => row[0] === task).sort((a, b) => a[1] - b[1]);
  for (const some of [rows.slice(0, PUZZLES), rows.slice(-PUZZLES)]) {
    const solved = sum([...some.entries()], ([index, row]) =>
      countSolved({ row, firstSeed: 100 * index, count: ATTEMPTS }),
    );
    const expected = sum(some, ([, percent]) => (ATTEMPTS * percent) / 100);
    const deviation = Math.sqrt(sum(some, ([, percent]) => (ATTEMPTS * percent * (100 - percent)) / 100 ** 2));
    expect(Math.abs(solved - expected)).toBeLessThan(3 * deviation + 1);
  }
});
