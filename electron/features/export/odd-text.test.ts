import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { utf8 } from '../../../files/testing/sample-files.ts';
import { testClub } from '../../testing/test-club.ts';

const ODD = '\ufffe\uffff\ud800\u{1fffe}';
const NOT_IN_XML = /[\ufffe\uffff\ufffd]|[^\P{Cc}\t\r\n]/u;

test('what is no character is taken out of a name, a club, a category, a venue and a reason', async () => {
  const { call } = await testClub();
  await call('categories.add', { name: `Wo${ODD}men` });
  const player = await call('players.add', {
    name: `An${ODD}na\u0007`,
    club: `T${ODD}KC`,
    categories: [`Wom${ODD}en`],
  });
  expect(player).toMatchObject({ name: 'Anna', club: 'TKC', categories: ['Women'] });
  const { competitionId: id } = await call('files.import', {
    file: { name: '', bytes: utf8('Date,Venue,Home,Away,Score\n2026-03-05,Hi\uffffrsch,Anna,B\ufffeen,1:0') },
    name: `Li${ODD}ga`,
    adjustments: [{ name: 'Ben', points: -1, reason: `la${ODD}te` }],
  });
  const subject = { kind: 'competition', id };
  const { bytes } = await call('files.export', { subject, sheet: 'everything', format: 'html', language: 'en' });
  for (const text of ['Liga', 'Hirsch', 'Ben', '(late)']) expect(strFromU8(bytes)).toContain(text);
});

test('such text that is stored already gives a well-formed workbook', async () => {
  const { call, club } = await testClub();
  const { id } = await call('competitions.create', { name: 'Liga', entrants: ['Anna', 'Ben', 'Carla'] });
  club.write((db) => db.prepare('UPDATE players SET name = name || ?').run('\ufffe\u0001\uffff'));
  const subject = { kind: 'competition', id };
  const { bytes } = await call('files.export', { subject, sheet: 'everything', format: 'xlsx', language: 'en' });
  const xml = Object.values(unzipSync(bytes))
    .map((part) => strFromU8(part))
    .join('');
  expect(xml).toContain('Anna_x0001_<');
  expect(xml).not.toMatch(NOT_IN_XML);
});

test('a name of 400,000 combining marks is refused at once', async () => {
  const { call } = await testClub();
  const name = `A${'\u0301\u0323'.repeat(200_000)}`;
  const start = process.cpuUsage();
  await expect(call('players.add', { name })).rejects.toMatchObject({ code: 'name-too-long' });
  await expect(call('competitions.create', { name: 'Liga', entrants: [name, 'Ben'] })).rejects.toMatchObject({
    code: 'name-too-long',
  });
  expect(process.cpuUsage(start).user / 1e6).toBeLessThan(5);
});
