import { describe, expect, it } from 'vitest';
import { createRandom } from '../../random.ts';
import { LEVELS } from '../../vocabulary.ts';
import { ratingOf, shareExpected } from './ratings.ts';
import { suggestedOpponent } from './suggestion.ts';

describe('the suggested opponent', () => {
  it('is the weakest for a newcomer, and still after any number of defeats', () => {
    expect(suggestedOpponent([])).toBe('windup');
    expect(suggestedOpponent(Array(30).fill({ level: 'windup', share: 0 }))).toBe('windup');
  });

  it('moves up after a first win, and after two that follow many defeats', () => {
    const defeats = Array(30).fill({ level: 'champion', share: 0 });
    const wins = Array(2).fill({ level: 'windup', share: 1 });
    expect(suggestedOpponent(wins.slice(1))).not.toBe('windup');
    expect(suggestedOpponent([...defeats, ...wins])).toBe('rusty');
  });

  it.each(['cannon', 'club', 'clockwork'] as const)('settles near a player as strong as %s who follows it', (equal) => {
    const random = createRandom(1);
    const results = [];
    for (let match = 0; match < 60; match++) {
      const level = suggestedOpponent(results);
      results.push({ level, share: Number(random.next() < shareExpected(ratingOf(equal) - ratingOf(level))) });
    }
    const rungs = results.slice(20).map(({ level }) => LEVELS.indexOf(level) - LEVELS.indexOf(equal));
    expect(Math.abs(rungs.reduce((a, b) => a + b) / rungs.length)).toBeLessThan(1);
  });
});
