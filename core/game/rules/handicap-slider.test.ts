import { describe, expect, test } from 'vitest';
import { HIGHEST_STEP, handicapsSchema, movesRatings, NO_HANDICAPS } from './handicap.ts';
import { handicapAt, handicapsAt, suggestedSteps } from './handicap-slider.ts';

const pair = ([home, away]) => ({ home, away });
const after = (score, steps, mayHave?) =>
  Object.values(suggestedSteps({ score: pair(score), handicaps: handicapsAt(pair(steps)) }, mayHave));

test('the slider gives nothing at 0, and at each step more than at the one before', () => {
  expect(handicapsAt(pair([0, 0]))).toEqual(NO_HANDICAPS);
  for (let step = 1; step <= HIGHEST_STEP; step++) {
    const [now, before] = [handicapAt(step), handicapAt(step - 1)];
    for (const aid of ['slowShots', 'keeper', 'foot']) expect(now[aid]).toBeGreaterThan(before[aid]);
    expect(now.goals).toBeGreaterThanOrEqual(before.goals);
    expect(movesRatings({ handicaps: handicapsSchema.parse({ away: now }) })).toBe(false);
  }
});

describe('the suggestion', () => {
  test('keeps the setting after a draw or a win by one goal', () => {
    expect([after([4, 4], [3, 0]), after([5, 4], [3, 0]), after([4, 5], [3, 0])]).toEqual(Array(3).fill([3, 0]));
  });

  test('gives the loser more, the higher he lost, up to the top', () => {
    expect([2, 4, 30].map((goals) => after([goals, 0], [0, 1])[1])).toEqual([3, 4, 5]);
    expect(after([0, 9], [9, 0])).toEqual([HIGHEST_STEP, 0]);
  });

  test('takes the winner’s own handicap first', () => {
    expect([after([6, 2], [5, 0]), after([6, 2], [1, 0])]).toEqual([
      [2, 0],
      [0, 2],
    ]);
  });

  test('gives none to a side without a slider', () => {
    expect(after([6, 2], [1, 0], (side) => side === 'home')).toEqual([0, 0]);
  });
});
