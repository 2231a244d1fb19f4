import { expect, test } from 'vitest';
import { commandSchema } from '../../core/club/competitions/changes/command.ts';
import { testClub } from '../../electron/testing/test-club.ts';
import { walk } from './walk.ts';

function ticking() {
  let now = Date.UTC(2030, 0, 10, 12);
  return () => now++;
}

test('a walk of organiser actions loses nothing without consent, and every undo restores exactly', async () => {
  const [own, deputy] = [await testClub({ clock: ticking() }), await testClub({ clock: ticking() })];
  const tried = new Set();
  const counts = await walk((name, input) => tried.add(name) && own.call(name, input), 1, 1500, deputy.call);
  // The walk has no imported league, and seldom meets a qualifier who has left or a tie.
  const rare = ['fixtures.delete', 'draws.moveUp', 'ties.decide'];
  const kinds = commandSchema.options.map(({ shape }) => shape.kind.value);
  expect(kinds.filter((kind) => !tried.has(kind) && !rare.includes(kind))).toEqual([]);
  expect(counts.late).toBeGreaterThan(5);
  for (const kind of ['asked', 'refused', 'undone', 'finished']) expect(counts[kind], kind).toBeGreaterThan(15);
}, 120_000);

test('the walk fails on an app that asks only about results', async () => {
  const { call } = await testClub({ clock: ticking() });
  const askingLess = async (name, input) => {
    const answer = await call(name, input);
    return answer?.applied === false && answer.consequences.every(({ kind }) => kind !== 'result' && kind !== 'late')
      ? call(name, { ...input, agreed: 'all' })
      : answer;
  };
  await expect(walk(askingLess, 1, 1200)).rejects.toThrow('without consent');
}, 120_000);

test('the walk fails on an app that ignores what a sender saw', async () => {
  const { call } = await testClub({ clock: ticking() });
  await expect(walk((name, input) => call(name, { ...input, saw: null }), 1, 1500)).rejects.toThrow('had not seen');
}, 120_000);
