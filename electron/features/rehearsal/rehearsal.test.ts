import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { dayIn } from '../../../core/time-zone.ts';
import { pdfText } from '../../../files/testing/pdf-text.ts';
import { scriptCallerOf } from '../../../scripts/app/script-caller.ts';
import { servedHall } from '../../hosts/phones/testing/served-hall.ts';
import { letters, organise } from '../../testing/organiser.ts';
import { testClub } from '../../testing/test-club.ts';
import { Rehearsals } from './rehearsals.ts';

const NOW = Date.UTC(2030, 0, 10, 18);
const hall = { tables: ['real', 'real'], matchMinutes: 15 };
const host = { emit: () => {}, log: console.error };

async function rehearsable(names, options) {
  const real = await testClub({ clock: () => NOW });
  const rehearsals = new Rehearsals(
    real.club,
    host,
    () => undefined,
    () => NOW,
  );
  onTestFinished(() => rehearsals.end());
  const cup = await organise(names, options, { call: scriptCallerOf(rehearsals.dispatch) });
  return { ...cup, real };
}

const text = ({ bytes }) => new TextDecoder().decode(bytes);

test('an undrawn event of two days next summer is played through now, and leaves nothing behind', async () => {
  const hours = { start: '10:00', end: '11:30' };
  const schedule = { ...hours, otherDays: [{ date: '2030-06-02', ...hours, end: '20:00' }] };
  const stages = [
    { kind: 'round-robin', groups: 2 },
    { kind: 'knockout', bestOf: { final: 3 }, replay: true, feed: { take: 'best', from: 0, perGroup: 2 } },
  ];
  const cup = await rehearsable(letters(10), { date: '2030-06-01', hall, schedule, entryTerms: {} });
  const { call, real } = cup;
  await cup.ask('competitions.update', { stages, holdDraws: true });
  const side = await call('competitions.create', {
    name: 'Women',
    date: '2030-06-02',
    partOf: cup.id,
    entrants: letters(4),
  });
  const [version, backups] = [real.club.version, real.club.backups.list()];

  await call('rehearsal.begin', { id: side.id });
  await cup.ask('entrants.add', { entrants: ['Zoe'] });
  await call('rehearsal.play');
  expect((await cup.get()).played).toBe(2);
  expect((await real.call('competitions.get', { id: cup.id })).status).toBe('entries');
  await call('rehearsal.play', { toTheEnd: true });
  const { isOver, aheadMs } = await call('rehearsal.status');
  expect([isOver, dayIn('UTC', NOW + aheadMs)]).toEqual([true, '2030-06-02']);
  expect((await call('competitions.list')).map(({ status }) => status)).toEqual(['finished', 'finished']);
  expect(new Set((await cup.fixtures()).map(({ date }) => date))).toEqual(new Set(['2030-06-01', '2030-06-02']));

  await call('rehearsal.end');
  expect([await call('rehearsal.status'), (await call('players.list')).length]).toEqual([null, 10]);
  expect([real.club.version, real.club.backups.list()]).toEqual([version, backups]);
  expect(readdirSync(real.folder).filter((name) => name.includes('rehearsal'))).toEqual([]);
});

test.each([
  ['a league without tables', { preset: 'league' }],
  [
    'Swiss rounds that are called by hand',
    { stages: [{ kind: 'swiss', rounds: 3 }], hall: { ...hall, autoCall: false } },
  ],
  ['an open evening', { stages: [{ kind: 'open-evening' }], hall }],
])('%s is played to its end', async (_, options) => {
  const cup = await rehearsable(letters(7), options);
  await cup.ask('rehearsal.begin');
  await cup.call('rehearsal.play', { toTheEnd: true });
  expect((await cup.get()).status).toBe('finished');
});

test('a competition without entrants says why it cannot go on', async () => {
  const cup = await rehearsable([], { entrants: [], entryTerms: {} });
  await cup.ask('rehearsal.begin');
  await expect(cup.call('rehearsal.play')).rejects.toThrow('“Cup” cannot go on by itself');
});

test('work that would be lost with the copy is refused, and settings and backups are those of the real club', async () => {
  const cup = await rehearsable(letters(4));
  const other = await organise(letters(4), { name: 'Other' }, cup);
  await cup.ask('rehearsal.begin');
  const file = { name: '', bytes: new TextEncoder().encode('A - B 3:1') };
  for (const refused of [
    () => other.play('A 1:0 B'),
    () => cup.call('players.add', { name: 'Zoe' }),
    () => cup.call('players.delete', { id: 1 }),
    () => cup.call('site.publish', { folder: join(cup.real.folder, 'site'), language: 'en' }),
    () => cup.call('safety.restore', { name: 'any' }),
    () => cup.call('files.import', { file, name: 'Other' }),
    () => cup.ask('handover.export'),
    () => other.ask('rehearsal.begin'),
  ])
    await expect(refused()).rejects.toMatchObject({ code: 'in-rehearsal' });
  await cup.call('files.import', { file, name: 'Cup' });
  const backup = await cup.call('safety.backUp');
  await cup.call('rehearsal.end');
  await cup.call('safety.restore', { bytes: backup.bytes });
  expect((await cup.get()).played).toBe(0);
});

test('every export is marked, in its name and in what it holds', async () => {
  const cup = await rehearsable(letters(4));
  await cup.ask('calendar.dateRounds', { rounds: [1, 3], first: { date: '2030-02-01', time: null, venue: null } });
  await cup.ask('rehearsal.begin');
  await cup.call('rehearsal.play', { toTheEnd: true });
  const subject = { kind: 'competition', id: cup.id };
  for (const choice of [
    ...['csv', 'json', 'html', 'text', 'ics'].map((format) => ({ format, sheet: 'results' })),
    { format: 'text', sheet: 'report' },
  ]) {
    const file = await cup.call('files.export', { subject, language: 'en', ...choice });
    expect([file.name, text(file)]).toEqual([
      expect.stringMatching(/^rehearsal/i),
      expect.stringMatching(/rehearsal/i),
    ]);
  }
});

test('score sheets and certificates are printed with the mark', async () => {
  const cup = await rehearsable(letters(4));
  const subject = { kind: 'competition', id: cup.id };
  const printed = async (sheet) =>
    String(pdfText((await cup.call('files.export', { subject, sheet, format: 'pdf', language: 'de' })).bytes));
  await cup.ask('rehearsal.begin');
  expect(await printed('score-sheets')).toContain('Probelauf');
  await cup.call('rehearsal.play', { toTheEnd: true });
  expect(await printed('certificates')).toContain('Probelauf');
});

test('a copy that a crash has left is gone at the next start', async () => {
  const cup = await rehearsable(letters(4));
  await cup.ask('rehearsal.begin');
  const folder = join(cup.real.folder, 'rehearsal.unfinished');
  expect(existsSync(folder)).toBe(true);
  await new Rehearsals(cup.real.club, host, () => undefined).end();
  expect(existsSync(folder)).toBe(false);
});

test('printed codes work in a rehearsal, but no result passes between it and the real club', async () => {
  const served = await servedHall();
  const { call, competitionId } = served;
  const turnOn = () => call('hall.startPhones', { competitionId, address: '127.0.0.1' });
  const real = await served.pad(1);
  await expect(served.ask('rehearsal.begin')).rejects.toMatchObject({ code: 'phones-are-on' });
  await call('hall.stopPhones');
  await served.ask('rehearsal.begin');
  await turnOn();
  const [first, second] = [await served.holder(real.secret), await served.pad(2)];
  expect(await first.result(real.view().match.ticket, 1, 0)).toMatch(/^This match was not given/);
  expect(await first.result(first.view().match.ticket, 2, 0)).toBe('counted');
  second.count(5, 5);

  await call('rehearsal.end');
  expect((await call('hall.phones')).serving).toBeNull();
  await turnOn();
  const later = await served.pad(2);
  expect(await later.result(second.view().match.ticket, 5, 5)).toMatch(/^This match was not given/);
  expect([later.goals(), (await served.get()).played]).toEqual([{ home: 0, away: 0 }, 0]);
});

test("after an evening that ends past midnight, the next day's competition waits for the morning", async () => {
  const schedule = { start: '23:50', end: '01:00', otherDays: [{ date: '2030-06-02', start: '10:00', end: '12:00' }] };
  const stages = [{ kind: 'knockout' }];
  const { call, id } = await rehearsable(letters(2), { date: '2030-06-01', hall, schedule, stages });
  await call('competitions.create', { name: 'Women', date: '2030-06-02', partOf: id, entrants: ['X', 'Y'], stages });
  await call('rehearsal.begin', { id });
  await call('rehearsal.play', { toTheEnd: true });
  expect(NOW + (await call('rehearsal.status')).aheadMs).toBe(new Date('2030-06-02T10:15').getTime());
});
