import { expect, test } from 'vitest';
import { trial } from './trial.ts';

test('generated files give their true table or ask, and at least 95% need no help', async () => {
  const trials = [];
  for (let seed = 1; seed <= 300; seed++) trials.push({ seed, ...(await trial(seed)) });
  const different = trials.filter(({ outcome }) => outcome === 'silently different');
  expect(different.map(({ seed, detail }) => `${seed}: ${detail}`)).toEqual([]);
  expect(trials.filter(({ outcome }) => outcome === 'right').length).toBeGreaterThanOrEqual(0.95 * trials.length);
});
