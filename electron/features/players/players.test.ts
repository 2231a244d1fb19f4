import { expect, test } from 'vitest';
import { testClub } from '../../testing/test-club.ts';

test('players are added, renamed and archived', async () => {
  const { call } = await testClub();
  const { id } = await call('players.add', { name: '  Jörg   Müller ' });
  await call('players.add', { name: 'Anna' });
  await call('players.update', { id, name: 'Ölmann', archived: true });
  expect(await call('players.list')).toMatchObject([
    { name: 'Anna', archived: false },
    { id, name: 'Ölmann', archived: true },
  ]);
});

test.each([
  ['', 'The name is empty.'],
  [' \t\u200b', 'The name is empty.'],
  ['jörg MÜLLER', 'There is already a player called “Jörg Müller”.'],
  ['Jo\u0308rg\u00a0 Mu\u0308ller', 'There is already a player called “Jörg Müller”.'],
  ['x'.repeat(81), 'is longer than 80 characters.'],
])('the name %j is refused with its cause', async (name, message) => {
  const { call } = await testClub();
  await call('players.add', { name: 'Jörg Müller' });
  await expect(call('players.add', { name })).rejects.toThrow(message);
  expect(await call('players.list')).toHaveLength(1);
});

test('a list with one bad name adds nobody and tells no window', async () => {
  const { call, events } = await testClub();
  await expect(call('players.ensure', { people: ['Anna', ''] })).rejects.toMatchObject({ code: 'name-empty' });
  expect(await call('players.list')).toEqual([]);
  expect(events).toEqual([]);
});
