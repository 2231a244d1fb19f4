import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A seeded stream. Stored draws depend on its sequence, so the sequence must never change. */
export interface Random {
  /** In [0, 1). */
  next(): number;
  /** In [low, high). */
  between(low: number, high: number): number;
  /** A whole number from low to high, both included. */
  integer(low: number, high: number): number;
  /** Normally distributed round 0. */
  normal(deviation: number): number;
  shuffled<T>(items: readonly T[]): T[];
}

/** Spreads neighbouring seeds apart: the generator's first outputs follow its seed too closely otherwise. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Each further number names an independent stream of the same seed, such as a round or a side. */
export function createRandom(seed: number, ...stream: readonly number[]): Random {
  const mixed = [seed, ...stream].reduce((hash, part) => scramble(Math.imul(hash, 31) + part + 0x9e3779b9), 0);
  const generator = xoroshiro128plus(mixed);
  generator.jump();
  const next = (): number => uniformFloat64(generator);
  return {
    next,
    between: (low, high) => low + (high - low) * next(),
    integer: (low, high) => uniformInt(generator, low, high),
    normal: (deviation) => deviation * Math.sqrt(-2 * Math.log(1 - next())) * Math.cos(2 * Math.PI * next()),
    shuffled: (items) =>
      items
        .map((item) => ({ item, lot: next() }))
        .sort((a, b) => a.lot - b.lot)
        .map(({ item }) => item),
  };
}

/** Six digits, which can be read out in the hall, from a chance in [0, 1). */
export const readableSeed = (chance: number): number => 100_000 + Math.floor(chance * 900_000);
