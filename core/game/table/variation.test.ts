import { describe, expect, it } from 'vitest';
import { colourOnTop } from './ball.ts';
import { MAX_OFFSET } from './stance.ts';
import { untilStruck, useKicks } from './testing/scenes.ts';

const kick = useKicks();
const seeds = Array.from({ length: 150 }, (_, seed) => seed);

function spread(power: number, offset: number) {
  const headings = seeds
    .map((seed) => kick({ gap: 1, offset }, power, untilStruck, seed).launch)
    .map(({ x, z }) => z / x);
  return Math.hypot(...headings) / Math.sqrt(seeds.length);
}

describe('the luck of a kick', () => {
  it('is the same for the same seed', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => kick({}, 0.3, undefined, seed).ball);
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it('grows with power and with spin', () => {
    expect(spread(1, 0)).toBeGreaterThan(3 * spread(0.3, 0));
    expect(spread(0.5, MAX_OFFSET)).toBeGreaterThan(2 * spread(0.5, 0));
  });

  it.each([0.16, 0.3])('makes even a flat slide lose the colour now and then (power %f)', (power) => {
    const kept = seeds.filter(
      (seed) => colourOnTop(kick({ foot: 'hard', turned: seed }, power, undefined, seed).ball.rotation) === 'white',
    );
    expect(kept.length / seeds.length).toBeGreaterThan(0.78);
    expect(kept.length / seeds.length).toBeLessThan(0.95);
  });
});
