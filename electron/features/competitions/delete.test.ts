import { expect, onTestFinished, test, vi } from 'vitest';
import { letters, organise } from '../../testing/organiser.ts';
import { testClub } from '../../testing/test-club.ts';
import { variedClub } from '../../testing/varied-club.ts';
import { backUp, csv, erase, exported, finds, handOver, idOf, site, storedBytes } from '../privacy/testing/outputs.ts';

const LISTS = [
  'competitions.list',
  'players.list',
  'ratings.list',
  'calendar.agenda',
  'matches.unfinished',
  'site.named',
];

/** All that the club's screens, its export and its website say. */
async function outlets(club) {
  const { call } = club;
  const all = { site: await site(club), doubles: await call('ratings.list', { doubles: true, guests: true }) };
  for (const name of LISTS) all[name] = await call(name);
  for (const { id } of all['players.list']) all[`player ${id}`] = await call('players.record', { id });
  for (const { id } of await call('seasons.list')) all[`season ${id}`] = await call('seasons.get', { id });
  for (const { id } of all['competitions.list'])
    for (const name of ['competitions.get', 'competitions.tables', 'competitions.history', 'divisions.list'])
      all[`${name} ${id}`] = await call(name, { id });
  all.export = await exported(club, { subject: { kind: 'club' }, sheet: 'calendar', format: 'ics' });
  return all;
}

test('each kind of competition comes back as it was, and until then is as absent as one deleted for good', async () => {
  const club = await variedClub();
  const ids = Object.values(club.competitions).map(({ id }) => id);
  // The calendars are stamped with the time of writing.
  vi.setSystemTime(Date.now());
  onTestFinished(() => vi.useRealTimers());
  const before = await outlets(club);
  for (const id of ids) await club.call('competitions.delete', { id });
  await club.call('safety.restore', await backUp(club));
  for (const id of ids) await club.call('competitions.bringBack', { id });
  expect(await outlets(club)).toEqual(before);
  for (const id of ids) {
    await club.call('competitions.delete', { id });
    const hidden = await outlets(club);
    await club.call('competitions.deleteForGood', { id });
    expect(hidden).toEqual(await outlets(club));
  }
}, 60_000);

test('a deleted competition takes no change, and its last result can be undone once it is back', async () => {
  const cup = await organise(letters(3));
  await cup.play('A 3:1 B');
  const [{ id: fixtureId }] = await cup.fixtures({ only: 'open' });
  await cup.ask('competitions.delete');
  expect(await cup.call('competitions.deleted')).toEqual([
    { id: cup.id, name: 'Cup', played: 1, deletedAt: cup.time.now },
  ]);
  await expect(cup.call('results.enter', { fixtureId, goals: { home: 1, away: 0 } })).rejects.toMatchObject({
    code: 'unknown-competition',
  });
  for (const name of ['competitions.undo', 'competitions.delete', 'handover.export'])
    await expect(cup.ask(name)).rejects.toMatchObject({ code: 'unknown-competition' });
  await cup.ask('competitions.bringBack');
  await cup.ask('competitions.undo');
  expect(await cup.get()).toMatchObject({ played: 0 });
});

test('its name is free meanwhile, and it waits until that is free again', async () => {
  const cup = await organise(letters(3));
  await cup.ask('competitions.delete');
  await organise(letters(2), {}, cup);
  await expect(cup.ask('competitions.bringBack')).rejects.toThrow('There is already a competition called “Cup”.');
});

test.each([
  ['a file of results', ({ call }, name) => call('files.import', { name, file: csv('a.csv', 'A,B,1:0') })],
  ['a hand-over file', ({ call }, name, file) => call('handover.import', { name, file })],
])('%s is taken in afresh after a deletion, and the two never count together', async (_, takeIn) => {
  const [club, file] = [await testClub(), await (await organise(letters(3))).ask('handover.export')];
  const { competitionId: id } = await takeIn(club, 'First', file);
  await club.call('competitions.delete', { id });
  expect((await takeIn(club, 'Second', file)).competitionId).not.toBe(id);
  await expect(club.call('competitions.bringBack', { id })).rejects.toThrow('taken in again as “Second”');
});

test('it comes back with the merges and the erasures of the meantime, and still left out', async () => {
  const club = await testClub();
  const file = csv('a.csv', 'Anna,Quuxberg,1:0', 'Johanna K,Ben,2:0', 'Ben,Quuxberg,3:3');
  const { competitionId: id } = await club.call('files.import', { name: 'League', file });
  await club.call('site.leaveOut', { kind: 'competitions', id, isLeftOut: true });
  await club.call('competitions.delete', { id });
  await club.call('players.merge', {
    keepId: await idOf(club, 'Anna'),
    mergeId: await idOf(club, 'Johanna K'),
    agreed: 'all',
  });
  await erase(club, 'Quuxberg');
  expect(finds(await storedBytes(club), 'Quuxberg')).toEqual([]);
  await club.call('competitions.bringBack', { id });
  expect(await (await organise([], { id }, club)).order()).toBe('1Anna 2N. N. 1 3Ben');
  expect((await club.call('site.get')).leftOut.competitions).toEqual([id]);
});

test('two who met in a deleted competition are not merged while it can be brought back', async () => {
  const cup = await organise(letters(3));
  await cup.play('A 3:1 B');
  await cup.ask('competitions.delete');
  const merge = { keepId: await idOf(cup, 'A'), mergeId: await idOf(cup, 'B'), agreed: 'all' };
  await expect(cup.call('players.merge', merge)).rejects.toThrow(/in the deleted competition/);
  expect(await cup.call('competitions.deleted')).toMatchObject([{ id: cup.id, played: 1 }]);
  await cup.ask('competitions.deleteForGood');
  expect(await cup.call('players.merge', merge)).toMatchObject({ name: 'A' });
});

test('a deputy’s results still merge into one that was brought back', async () => {
  const [cup, deputy] = [await organise(letters(3)), await testClub()];
  const { competitionId: id } = await handOver(cup, cup.id, deputy);
  await (await organise([], { id }, deputy)).play('A 2:0 C');
  await cup.play('A 3:1 B');
  await cup.ask('competitions.delete');
  await cup.ask('competitions.bringBack');
  expect(await handOver(deputy, id, cup)).toMatchObject({ competitionId: cup.id, results: 1, conflicts: [] });
});

test('whatever is deleted for good is in a backup, and one that is back cannot be', async () => {
  const cup = await organise(letters(3));
  await expect(cup.ask('competitions.deleteForGood')).rejects.toMatchObject({ code: 'unknown-competition' });
  const season = await cup.call('seasons.save', { name: 'Season' });
  const career = await cup.call('careers.start', { name: 'A', language: 'en' });
  await cup.ask('competitions.delete');
  const deletions = [
    ['competitions.deleteForGood', cup, 'competitions.deleted'],
    ['seasons.delete', season, 'seasons.list'],
    ['careers.delete', career, 'careers.list'],
  ];
  for (const [remove, { id }, list] of deletions) {
    await cup.call(remove, { id });
    expect(await cup.call(list)).toEqual([]);
    const [{ name, reason }] = (await cup.call('safety.status')).backups;
    await cup.call('safety.restore', { name });
    expect([reason, await cup.call(list)]).toMatchObject(['before-removal', [{ id }]]);
  }
});

test('it stays away if its results have since been imported from another file', async () => {
  const { call } = await testClub();
  const rows = ['Anna,Ben,1:0', 'Carla,Ben,2:0', 'Anna,Carla,3:3'];
  const { competitionId: id } = await call('files.import', { file: csv('first.csv', ...rows) });
  await call('competitions.delete', { id });
  await call('files.import', { file: csv('second.csv', ...rows.toReversed()) });
  await expect(call('competitions.bringBack', { id })).rejects.toThrow(/taken in again as “second”/);
  expect(await call('ratings.list')).toMatchObject([{ played: 2 }, { played: 2 }, { played: 2 }]);
});
