import { expect, test } from 'vitest';
import { CHARACTERS } from '../../../core/characters.ts';
import { testClub } from '../../../electron/testing/test-club.ts';
import { characterNames } from './careers.ts';

test('a career’s opponents get today’s names and kits, whatever they were called', async () => {
  const { call, club } = await testClub();
  await call('careers.start', { name: 'Anna' });
  club.write((db) => {
    db.exec("UPDATE players SET name = 'Liga', own_name = 'Liga', kit = 'red' WHERE computer NOT NULL");
    characterNames(db);
  });
  const rows = club.read((db) => db.prepare('SELECT computer, name, kit FROM players WHERE computer NOT NULL').all());
  expect(Object.fromEntries(rows.map(({ computer, ...character }) => [computer, character]))).toEqual(CHARACTERS);
});

test('a club’s computer player gets its name, unless somebody chose its old one or has the new one', async () => {
  const { call, club } = await testClub();
  const players = [
    ['Computer (League)', 'league', 'Computer (Kilowatt)'],
    ['Computer Großrechner (2)', 'mainframe', 'Computer Deep Green (2)'],
    ['Rusty', 'rusty', 'Klonk'],
    ['Robo League', 'league', 'Robo League'],
    ['Champion', null, 'Champion'],
    ['toasty', null, 'toasty'],
    ['Club', 'club', 'Club'],
  ];
  for (const [name, computer] of players) await call('players.add', { name, ...(computer && { computer }) });
  club.write(characterNames);
  const after = (await call('players.list')).sort((a, b) => a.id - b.id);
  expect(after.map(({ name }) => name)).toEqual(players.map(([, , name]) => name));
  await expect(call('players.add', { name: 'computer deep green (2)' })).rejects.toMatchObject({ code: 'name-taken' });
});
