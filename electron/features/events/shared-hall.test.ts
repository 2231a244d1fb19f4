import { expect, test } from 'vitest';
import { letters, organise, pairOf } from '../../testing/organiser.ts';
import { testClub } from '../../testing/test-club.ts';

const MINUTE = 60_000;
const LEAGUE = [{ kind: 'round-robin' }];

async function event(tables, mainNames, sideNames, { main: more, side: others } = {}) {
  const hall = { tables: Array(tables).fill('real'), referees: false };
  const main = await organise([...mainNames], { name: 'Main', stages: LEAGUE, hall, ...more });
  const options = { name: 'Side', stages: LEAGUE, partOf: main.id, hall: { referees: false }, ...others };
  const side = await organise([...sideNames], options, main);
  const day = () => main.ask('competitions.matchDay');
  const onTables = async () => (await day()).tables.map(({ fixture }) => fixture && pairOf(fixture));
  const owners = async () =>
    (await day()).tables
      .map(({ fixture }) => (!fixture ? '-' : fixture.competitionId === main.id ? 'M' : 'S'))
      .join('');
  const finish = async (table) =>
    main.call('results.enter', { fixtureId: (await day()).tables[table - 1].fixture.id, goals: { home: 1, away: 0 } });
  return { main, side, hall, day, onTables, owners, finish };
}

test('a free table goes to the competition that comes first, and the order can be changed', async () => {
  const { main, side, owners, finish } = await event(1, 'ABCD', 'WXYZ');
  await finish(1);
  expect(await owners()).toBe('M');
  await main.ask('events.arrange', { name: 'Masters', order: [side.id, main.id] });
  await finish(1);
  expect(await owners()).toBe('S');
  expect((await side.get()).event).toMatchObject({ name: 'Masters', competitions: [{ id: side.id }, { id: main.id }] });
  await finish(1);
  expect((await main.get()).event.lastChange.competitionId).toBe(side.id);
});

test('reserved tables wait for their competition, and are given up once it is over', async () => {
  const { main, side, hall, owners } = await event(3, 'ABCDEF', 'AX', {
    main: { entryTerms: {} },
    side: { holdDraws: true, hall: { reserved: { from: 2, to: 3 } } },
  });
  await main.ask('entries.mark', { entrantIds: [1, 2, 3, 4, 5, 6], present: true });
  await main.ask('competitions.draw');
  expect(await owners()).toBe('M--');
  await side.play('A 1:0 X');
  expect(await owners()).toBe('MMM');
  await expect(side.ask('matchDay.configure', { hall: { ...hall, reserved: { from: 2, to: 9 } } })).rejects.toThrow(
    'Tables 2 to 9 cannot be reserved',
  );
});

test('a side competition whose result never comes gives up its table and its players to the main one', async () => {
  const { main, side, onTables } = await event(1, 'AB', 'AX', { main: { entryTerms: {} } });
  await main.ask('entries.mark', { entrantIds: [1, 2], present: true });
  await main.ask('competitions.draw');
  main.time.now += 38 * MINUTE;
  await main.call('matchDay.callDue');
  expect(await onTables()).toEqual(['A-X']);
  main.time.now += 2 * MINUTE;
  await main.call('matchDay.callDue');
  expect(await onTables()).toEqual(['A-B']);
  await side.play('A 2:1 X');
  expect(await side.places()).toBe('1A 2X');
});

test('a side competition that waits for the organiser or for someone who did not come holds nobody up', async () => {
  const { main, side, owners, day } = await event(2, 'ABCD', 'ABX', { side: { holdDraws: true } });
  expect([await owners(), (await main.get()).event.competitions[1].awaitsOrganiser]).toEqual(['MM', true]);
  await side.ask('draws.release', { stage: 0 });
  await side.call('results.walkover', { fixtureId: (await side.between('A', 'B')).id, absent: 'both' });
  expect((await day()).away.map(({ competitionId }) => competitionId)).toEqual([side.id, side.id]);
  for (let played = 0; played < 6; played++) {
    const [match] = (await main.fixtures()).filter(({ status }) => status === 'called');
    await main.call('results.enter', { fixtureId: match.id, goals: { home: 1, away: 0 } });
  }
  expect((await main.get()).status).toBe('finished');
});

test('someone who did not come to the main competition is not called in a later one until he is back', async () => {
  const { main, onTables, day } = await event(1, 'ABC', 'AX');
  await main.play('B 1:0 C');
  const { id: fixtureId, home } = (await day()).tables[0].fixture;
  await main.call('results.walkover', { fixtureId, absent: home.name === 'A' ? 'home' : 'away' });
  expect(await onTables()).toEqual([null]);
  await main.ask('entries.mark', { entrantIds: [await main.entrant('A')], present: true });
  await main.playOut();
  expect(await onTables()).toEqual(['A-X']);
});

test('the tables, the days and the clock are set once, and fewer tables ask about the side competition too', async () => {
  const { main, side, hall, owners } = await event(2, 'AB', 'XY');
  const fewer = { hall: { ...hall, tables: ['real'] } };
  await expect(side.ask('matchDay.configure', fewer)).rejects.toThrow('is set in “Main”');
  await expect(side.ask('competitions.update', { schedule: { start: '10:00' } })).rejects.toThrow('is set in “Main”');
  const none = await main.ask('matchDay.configure', { hall: { ...hall, tables: [] } });
  expect(none.consequences.map(({ fixture }) => pairOf(fixture))).toEqual(['A-B', 'X-Y']);
  const question = await main.ask('matchDay.configure', fewer);
  expect([question.consequences.map(({ fixture }) => pairOf(fixture)), await owners()]).toEqual([['X-Y'], 'MS']);
  await main.ask('matchDay.configure', { ...fewer, agreed: question.consequences.map(({ key }) => key) });
  expect((await side.get()).setup.hall.tables).toHaveLength(1);
  await main.ask('competitions.undo');
  expect(await owners()).toBe('MS');
  await side.ask('matchDay.clock', { action: 'start' });
  expect((await main.ask('competitions.matchDay')).clock.runningSince).toBe(main.time.now);
});

test('an undo in a side competition does not bring back the tables that the event had then', async () => {
  const { main, side, hall } = await event(2, 'AB', 'XYZ');
  await side.playOpen({ round: 1 });
  await main.ask('matchDay.configure', { hall: { ...hall, tables: Array(5).fill('real') } });
  await side.ask('competitions.undo', { agreed: 'all' });
  expect([(await side.get()).played, (await side.get()).setup.hall.tables.length]).toEqual([0, 5]);
});

test('a running competition joins after a question about its tables, and can leave again', async () => {
  const hall = { tables: ['real', 'real'], referees: false };
  const main = await organise([...'AB'], { name: 'Main', hall });
  const other = await organise([...'XY'], { name: 'Other', hall }, main);
  expect(await other.ask('events.join', { mainId: main.id })).toMatchObject({ consequences: [{ kind: 'table' }] });
  await other.ask('events.join', { mainId: main.id, agreed: 'all' });
  expect((await other.fixtures())[0].table).toBe(2);
  await expect(main.ask('events.join', { mainId: other.id })).rejects.toThrow('holds the hall');
  await expect(main.ask('competitions.delete')).rejects.toThrow('holds the hall');
  await expect(other.ask('events.join', { mainId: 99 })).rejects.toMatchObject({ code: 'unknown-competition' });
  await other.ask('competitions.undo', { agreed: 'all' });
  expect([(await main.get()).event, (await other.fixtures())[0].table]).toEqual([undefined, 1]);
});

test.each([
  ['archived', (side, isGone) => side.ask('competitions.archive', { archived: isGone })],
  ['deleted', (side, isGone) => side.ask(isGone ? 'competitions.delete' : 'competitions.bringBack')],
])(
  'a side competition that is %s frees its tables, and takes none that is in use when it comes back',
  async (_, put) => {
    const { main, side, onTables, finish } = await event(1, 'AB', 'AX', { main: { entryTerms: {} } });
    await main.ask('entries.mark', { entrantIds: [1, 2], present: true });
    await main.ask('competitions.draw');
    await put(side, true);
    expect(await onTables()).toEqual(['A-B']);
    await put(side, false);
    expect([await onTables(), (await side.fixtures())[0].status]).toEqual([['A-B'], 'ready']);
    await finish(1);
    expect(await onTables()).toEqual(['A-X']);
  },
);

test('a side competition is handed over alone, and comes back into its event without a table being called twice', async () => {
  const { main, side, owners } = await event(2, 'ABCD', 'WXYZ');
  const club = await testClub({ clock: () => main.time.now });
  const { competitionId } = await club.call('handover.import', { file: await side.ask('handover.export') });
  const deputy = await organise([], { id: competitionId }, club);
  expect((await deputy.get()).event).toBeUndefined();
  await deputy.play('W 1:0 X');
  await main.call('handover.import', { file: await deputy.ask('handover.export') });
  expect([await owners(), (await side.get()).played, (await side.get()).event.mainId]).toEqual(['MM', 1, main.id]);
  expect((await side.fixtures()).filter(({ status }) => status === 'called')).toEqual([]);
});

test('a withdrawal frees the table for the next competition, and a restore brings the event back whole', async () => {
  const { main, onTables } = await event(1, 'AB', 'AX');
  const { bytes } = await main.call('safety.backUp');
  await main.withdraw('B', { agreed: 'all' });
  expect(await onTables()).toEqual(['A-X']);
  await main.call('safety.restore', { bytes });
  expect([await onTables(), (await main.get()).event.competitions.length]).toEqual([['A-B'], 2]);
});

test("the match day's answer for 64 tables stays under 100 kB with long names", async () => {
  const names = letters(256).map((name) => `Maximiliane-${name} Hohenzollern`);
  const main = await organise(names, { preset: 'swiss-play-off', hall: { tables: Array(64).fill('real') } });
  for (const { fixture } of (await main.ask('competitions.matchDay')).tables.slice(0, 10))
    await main.call('results.enter', { fixtureId: fixture.id, goals: { home: 1, away: 0 } });
  expect(JSON.stringify(await main.ask('competitions.matchDay')).length).toBeLessThan(100_000);
});

test('a damaged main competition leaves the board and the phones to the others, and can be deleted', async () => {
  const { main, side } = await event(4, 'ABCD', 'WXYZ');
  main.club.write((db) => db.prepare("UPDATE competitions SET setup = '{}', revision = 'x' WHERE id = ?").run(main.id));
  expect(await side.ask('hall.board')).toMatchObject({ name: 'Side', competitions: [{ id: side.id }] });
  expect(await main.ask('hall.live')).toMatchObject({ head: { name: 'Side' } });
  await main.ask('competitions.delete');
  expect((await side.get()).setup.partOf).toBeUndefined();
});

test("the sample club can be removed although one of the club's own competitions shares its hall", async () => {
  const club = await testClub();
  await club.call('sample.load', { language: 'en' });
  const [night] = await club.call('competitions.list');
  const own = await organise(letters(3), { name: 'Own', partOf: night.id }, club);
  await club.call('sample.remove');
  expect((await club.call('competitions.list')).map(({ name }) => name)).toEqual(['Own']);
  expect((await own.get()).setup.partOf).toBeUndefined();
});
