import { describe, expect, test } from 'vitest';
import { PLACES } from '../../../../core/api/scene-settings.ts';
import { EFFECTS, LOOPS, REACTIONS } from '../sounds.ts';
import { levelOf, peakOf } from './signals.ts';
import { synthesise } from './synthesise.ts';

const banks = Object.fromEntries(PLACES.map((place) => [place, synthesise(place)]));
const wavesOf = (place, sound) => banks[place].get(sound).flatMap(({ channels }) => channels);
const isSame = (one, other) => Buffer.from(one.buffer).equals(Buffer.from(other.buffer));

describe.each(PLACES)('in the %s', (place) => {
  test('every sound can be heard, does not clip, and dies away without a click', () => {
    for (const sound of [...EFFECTS, ...REACTIONS]) {
      for (const wave of wavesOf(place, sound)) {
        expect(peakOf(wave), sound).toBeGreaterThan(0.15);
        expect(peakOf(wave), sound).toBeLessThan(1);
        expect(peakOf(wave.slice(-32)), sound).toBeLessThan(0.005);
      }
    }
  });

  test('a loop has neither a jump nor a hole at its seam', () => {
    for (const wave of LOOPS.flatMap((loop) => wavesOf(place, loop))) {
      const steps = wave.slice(1).map((value, index) => value - wave[index]);
      expect(Math.abs(wave[0] - wave.at(-1))).toBeLessThan(4 * levelOf(steps));
      expect(levelOf(new Float32Array([...wave.slice(-4000), ...wave.slice(0, 4000)]))).toBeGreaterThan(
        levelOf(wave) / 3,
      );
    }
  });
});

test('a contact has several takes that differ', () => {
  const [first, ...others] = wavesOf('hall', 'foot');
  expect(others.map((other) => isSame(first, other))).toEqual([false, false, false]);
});

test('the larger the place, the longer its echo', () => {
  const [small, middle, large] = PLACES.map((place) => wavesOf(place, 'echo')[0].length);
  expect(small).toBeLessThan(middle);
  expect(middle).toBeLessThan(large);
});

test('a place sounds the same each time that it is computed', () => {
  for (const [sound, takes] of synthesise('living-room')) {
    expect(isSame(takes[0].channels[0], wavesOf('living-room', sound)[0]), sound).toBe(true);
  }
});
