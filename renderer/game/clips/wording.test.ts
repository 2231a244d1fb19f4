import { expect, test } from 'vitest';
import { clipName } from './wording.ts';

const moment = (kind) => ({ kind, minute: 7, score: { home: 2, away: 1 } });
const nameOf = (home, kinds, language = 'en') =>
  clipName({ moments: kinds.map(moment), teams: { home: { name: home }, away: { name: 'Ben' } } }, 'mp4', language);

test('a clip is named after the sides and what it shows', () => {
  expect(nameOf('Anna', ['goal'])).toBe('Anna v Ben - Goal 2-1.mp4');
  expect(nameOf('Anna', ['save'], 'de')).toBe('Anna gegen Ben - Parade in Minute 7.mp4');
  expect(nameOf('Anna', ['goal', 'save'])).toBe('Anna v Ben - Highlights.mp4');
});

test('any name gives a file name that every system takes', () => {
  expect(nameOf('Anna / "Cem"?', ['goal'])).toBe('Anna - Cem v Ben - Goal 2-1.mp4');
  for (const letter of ['a', '山', '𠮷'])
    expect(Buffer.byteLength(nameOf(letter.repeat(80), ['penalty'], 'de'))).toBeLessThanOrEqual(255);
});
