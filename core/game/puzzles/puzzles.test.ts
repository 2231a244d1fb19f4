import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { daysAfter } from '../../time-zone.ts';
import { positionOf } from '../coach/position.ts';
import { slide } from '../opponent/placing.ts';
import { untilPassed } from '../practice/course.ts';
import { READY } from '../practice/exercises.ts';
import { PracticeTable } from '../practice/practice-table.ts';
import { rehearse } from '../practice/rehearsal.ts';
import { kicking, shown } from '../practice/showing.ts';
import { wallFoul } from '../rules/walls.ts';
import { headingTo } from '../table/space.ts';
import { createWorld, loadPhysics } from '../table/world.ts';
import { CATALOGUE } from './catalogue.ts';
import { puzzleOfDay } from './look-up.ts';
import { areAlike, puzzleOf, TASKS } from './puzzle.ts';
import { solutionOf } from './solution.ts';
import { exerciseOf } from './tasks.ts';

beforeAll(loadPhysics);

const hardest = (task) => puzzleOf(CATALOGUE.filter((row) => row[0] === task).sort((a, b) => a[1] - b[1])[0]);

describe('the catalogue', () => {
  it.each(['1969-06-01', '2027-01-01', '2028-02-01', '2099-12-31'])(
    'gives each of 365 days from %s its own',
    (first) => {
      const places = Array.from({ length: 365 }, (_, days) => puzzleOfDay(daysAfter(first, days)));
      expect(new Set(places.filter((place) => CATALOGUE[place])).size).toBe(365);
    },
  );

  it('has no two puzzles alike, no unsolved one and no illegal wall', () => {
    expect(CATALOGUE.filter((row) => CATALOGUE.some((other) => other !== row && areAlike(row, other)))).toEqual([]);
    expect(CATALOGUE.filter(([, percent]) => percent < 5)).toEqual([]);
    const fouls = CATALOGUE.map(puzzleOf).map((one) => one.wall && wallFoul(positionOf(one, 'amateur').turn, one.wall));
    expect(fouls.filter(Boolean)).toEqual([]);
  });
});

describe('a task', () => {
  const open = (task) => puzzleOf([task, 50, [30, 0, 'square', 0], null, [3.5, 0]]);
  const flat = { foot: 'hard', gap: 0, offset: 0 };
  const shot = ({ ball }) => ({ ...flat, aim: headingTo(ball.position, { x: 53, z: -2.6 }), power: 0.8 });
  const outcomes = (task, strokeAt) =>
    [1, 2, 3, 4, 5, 6].map((seed) => {
      const exercise = shown(exerciseOf(open(task)), (match) => kicking(strokeAt(match.view())));
      const { outcome, kicks } = rehearse(exercise, seed);
      return `${outcome} in ${kicks.length}`;
    });

  it('to curl it in is not solved by the straight shot that scores in one', () => {
    expect(outcomes('one', shot)).toContain('goal in 1');
    expect(new Set(outcomes('curl', shot))).toEqual(new Set(['little-curl in 1']));
  });

  it('to score in two needs a first kick that leaves the ring and keeps the colour', () => {
    const placing = (length) => (view) => (view.turn.run ? shot(view) : slide(view.ball, { ...flat, aim: 0 }, length));
    expect(new Set(outcomes('two', shot))).toEqual(new Set(['too-hard in 1']));
    expect(new Set(outcomes('two', placing(2)))).toEqual(new Set(['nudge in 1']));
    expect(outcomes('two', placing(11))).toContain('goal in 2');
    expect(outcomes('two', placing(11))).not.toContain('lost in 2');
  });

  it('to stop a shot marks the place on the goal line that the kicker aims at', () => {
    const puzzle = puzzleOf(['stop', 50, [33, 10, 'square', 0], null, [0, 0], ['hard', -21.8, 0, 0, 1]]);
    const { turn, ring, opening } = exerciseOf(puzzle).setup({ ruleSet: 'amateur' });
    expect(ring).toMatchObject({ x: -53, z: expect.closeTo(-2) });
    expect(headingTo(turn.at, ring)).toBeCloseTo(opening.away[0].aim);
  });

  it('to stop a shot is mostly lost by doing nothing', () => {
    const idle = (row) => shown(exerciseOf(puzzleOf(row)), () => ({ first: READY, last: READY }));
    const ends = CATALOGUE.filter(([task]) => task === 'stop').map((row, seed) => rehearse(idle(row), seed).outcome);
    expect(ends.filter((end) => end === 'conceded').length / ends.length).toBeGreaterThan(0.75);
  });
});

it.each(TASKS)('the solution of the hardest puzzle to %s comes off on a used table, whatever is pressed', (task) => {
  const { exercise, seed } = solutionOf(hardest(task));
  const world = createWorld();
  onTestFinished(() => world.free());
  const options = { world, course: untilPassed(exercise, 1), help: 'club' };
  const earlier = new PracticeTable({ ...options, seed: 99, onChange() {} });
  for (let step = 0; step < 900; step++) earlier.step();
  earlier.dispose();
  let status = { over: false };
  const table = new PracticeTable({ ...options, seed, onChange: (now) => (status = now) });
  while (!status.over) {
    table.send('home', { type: 'kick', power: 0.1 });
    table.step();
  }
  table.dispose();
  expect(status.results).toEqual([task === 'stop' ? 'saved' : 'goal']);
});
