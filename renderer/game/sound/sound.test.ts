import { expect, test } from 'vitest';
import { cuesFor } from './cues.ts';
import { SAMPLE_RATE, SOUNDS, synthesise } from './synthesis.ts';

const contact = (part, strength, x = 0) => ({ type: 'contact', part, side: null, strength, at: { x, y: 1, z: 0 } });
const soundsOf = (...events) => cuesFor(events).map(({ sound }) => sound);

test('a contact is as loud as it was hard, and comes from its end of the table', () => {
  const [[soft], [hard]] = [cuesFor([contact('rail', 50, -60)]), cuesFor([contact('rail', 5000, 53)])];
  expect(soft).toMatchObject({ sound: 'rail', along: -1 });
  expect(soft.loudness).toBeLessThan(0.3);
  expect(hard).toEqual({ sound: 'rail', along: 1, loudness: 1 });
  expect(soundsOf(contact('felt', 2))).toEqual([]);
});

test('of equal sounds in one frame the loudest is played', () => {
  expect(cuesFor([contact('felt', 30), contact('felt', 900), contact('felt', 60)])).toMatchObject([{ loudness: 1 }]);
});

test('the crowd groans at a shot against the post, not at a ball that rolls into it', () => {
  expect(soundsOf(contact('post', 600))).toContain('groan');
  expect(soundsOf(contact('post', 30))).toEqual(['post']);
});

test('a foul is whistled, unless the goal stands', () => {
  expect(soundsOf({ type: 'foul', foul: { sanction: 'free-kick' } })).toEqual(['whistle']);
  expect(soundsOf({ type: 'foul', foul: { sanction: 'none' } })).toEqual([]);
  expect(soundsOf({ type: 'goal' })).toContain('cheer');
});

const peakOf = (samples) => samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

test.each(SOUNDS)('%s can be heard, does not clip, and dies away without a click', (sound) => {
  const samples = synthesise(sound);
  expect(peakOf(samples)).toBeGreaterThan(0.15);
  expect(peakOf(samples)).toBeLessThan(1);
  expect(peakOf(samples.slice(-SAMPLE_RATE / 1000))).toBeLessThan(0.01);
});
