import { expect, test } from 'vitest';
import { testClub } from '../../electron/testing/test-club.ts';
import { walk } from './walk.ts';

function ticking() {
  let now = Date.UTC(2030, 0, 10, 12);
  return () => now++;
}

test('a walk of organiser actions loses nothing without consent, and every undo restores exactly', async () => {
  const [own, deputy] = [await testClub({ clock: ticking() }), await testClub({ clock: ticking() })];
  const counts = await walk(own.call, 1, 1200, deputy.call);
  for (const kind of ['asked', 'refused', 'undone', 'finished']) expect(counts[kind], kind).toBeGreaterThan(15);
}, 120_000);

test('the walk fails on an app that asks only about results', async () => {
  const { call } = await testClub({ clock: ticking() });
  const askingLess = async (name, input) => {
    const answer = await call(name, input);
    return answer?.applied === false && answer.consequences.every(({ kind }) => kind !== 'result')
      ? call(name, { ...input, agreed: 'all' })
      : answer;
  };
  await expect(walk(askingLess, 1, 1200)).rejects.toThrow('without consent');
}, 120_000);
