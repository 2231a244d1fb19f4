import { describe, expect, it } from 'vitest';
import { createRandom } from '../../random.ts';
import { shareExpected } from '../opponent/ratings.ts';
import { puzzleAt, puzzleOfDay } from './look-up.ts';
import { recordOf } from './record.ts';

const TODAY = '2030-03-01';

function after(outcomes, tries = []) {
  for (const outcome of outcomes) {
    const { puzzle } = recordOf(tries, TODAY).next;
    tries.push({ puzzle, rating: puzzleAt(puzzle).rating, day: null, outcome });
  }
  return recordOf(tries, TODAY);
}

describe('rated puzzles', () => {
  it('stay the same until they are solved, given up or missed three times', () => {
    const first = after([]).next.puzzle;
    expect(after(['missed', 'missed']).next).toEqual({ puzzle: first, misses: 2, end: null });
    for (const outcomes of [['solved'], ['given-up'], ['missed', 'missed', 'missed']]) {
      expect(after(outcomes)).toMatchObject({ played: 1, next: { misses: 0 } });
      expect(after(outcomes).next.puzzle).not.toBe(first);
    }
  });

  it('cost points for each miss and for giving up', () => {
    const [first, second, givenUp] = [['solved'], ['missed', 'solved'], ['given-up']].map((one) => after(one));
    expect([first.change > 0, second.change < first.change, givenUp.change < 0]).toEqual([true, true, true]);
    expect(second.rating).toBe(after([]).rating + second.change);
  });

  it.each([1150, 1500, 1800])(
    'find a player of strength %i, and then lie near it without coming round soon',
    (strength) => {
      const [random, tries] = [createRandom(strength), []];
      while (tries.length < 160) {
        const { rating } = puzzleAt(recordOf(tries, TODAY).next.puzzle);
        after([random.next() < shareExpected(strength - rating) ? 'solved' : 'missed'], tries);
      }
      const late = tries.slice(-60);
      expect(Math.abs(recordOf(tries, TODAY).rating - strength)).toBeLessThan(130);
      expect(Math.abs(late.reduce((sum, { rating }) => sum + rating, 0) / late.length - strength)).toBeLessThan(130);
      const rounds = late.filter(({ puzzle }, index) => puzzle !== late[index - 1]?.puzzle);
      expect(new Set(rounds.map(({ puzzle }) => puzzle)).size).toBe(rounds.length);
    },
  );
});

describe('the streak', () => {
  const on = (day, outcome = 'solved') => ({ puzzle: puzzleOfDay(day), rating: 1500, day, outcome });
  const tries = [on('2028-02-20'), on('2028-02-28', 'missed'), on('2028-02-28'), on('2028-02-29'), on('2028-03-01')];

  it.each([
    ['on its last day', '2028-03-01', 3],
    ['all the next day', '2028-03-02', 3],
    ['no longer', '2028-03-03', 0],
    ['when the clock is set back', '2028-02-25', 3],
  ])('holds %s', (_, day, streak) => {
    expect(recordOf(tries, day)).toMatchObject({ streak, longestStreak: 3 });
  });

  it('is not lengthened by giving up, nor broken by a clock that was once far ahead, and moves no rating', () => {
    const record = recordOf([on('2040-01-01'), ...tries, on('2028-03-02', 'given-up')], '2028-03-02');
    expect(record).toMatchObject({ streak: 3, daily: { end: 'failed' }, rating: after([]).rating });
  });
});
