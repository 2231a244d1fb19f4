import { expect, test } from 'vitest';
import { refusal } from '../refusal.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { translate, translated } from './translate.ts';

const textsOf = (part, path = '') =>
  Object.entries(part).flatMap(([key, value]) =>
    typeof value === 'string' ? [[path + key, value]] : textsOf(value, `${path}${key}.`),
  );
const gapsIn = (text) => [...new Set([...text.matchAll(/{{(\w+)/g)].map(([, name]) => name))].sort();

test('German has no text that English lacks', () => {
  const keysOf = (texts) =>
    textsOf(texts)
      .map(([key]) => key)
      .sort();
  expect(keysOf(de)).toEqual(keysOf(en));
});

test('a German text has no gap that the English one lacks, so none is left unfilled', () => {
  const english = new Map(textsOf(en));
  const stray = textsOf(de).filter(([key, text]) =>
    gapsIn(text).some((gap) => gap !== 'count' && !gapsIn(english.get(key)).includes(gap)),
  );
  expect(english.size).toBeGreaterThan(500);
  expect(stray).toEqual([]);
});

test.each(['{{cause}}', '$t(common:fault)', '<b>O’Neil & Co</b>', "$& $1 $'"])('the value %s stays text', (cause) => {
  expect(translate('en', 'common:fault', { cause })).toBe(en.common.fault.split('{{cause}}').join(cause));
});

test('a value that is itself translated follows the language of its text', () => {
  const text = translated('common:fault', { cause: { en: 'rain', de: 'Regen' } });
  expect(text.en).toContain('rain');
  expect(text.de).toContain('Regen');
});

test('a refusal has its code and a sentence in each language', () => {
  expect(refusal('too-large', { megabytes: 32 }).toData()).toEqual({
    code: 'too-large',
    text: { en: expect.stringContaining('32 MB that'), de: expect.stringContaining('32 MB, die') },
  });
});

test('no refusal is worded in two places, where one would silently win', () => {
  const parts = Object.values(import.meta.glob('./en/refusals/*.ts', { eager: true })).flatMap(Object.values);
  expect(parts.flatMap(Object.keys).sort()).toEqual(Object.keys(en.refusals).sort());
});
