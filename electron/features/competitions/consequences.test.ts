import { expect, test } from 'vitest';
import { discardedBy, letters, organise, pairOf } from '../../testing/organiser.ts';

const tables = (count, extra) => ({ tables: Array(count).fill('real'), referees: false, ...extra });
const GROUPS = [
  { kind: 'round-robin', groups: 2 },
  { kind: 'knockout', feed: { take: 'best', from: 0, perGroup: 2 } },
];
const onTables = async (cup) =>
  (await cup.ask('competitions.matchDay')).tables.map(({ fixture }) => fixture && pairOf(fixture));
const listed = ({ consequences }) =>
  consequences.map(({ kind, fixture, becomes }) =>
    [kind, fixture && pairOf(fixture), becomes && pairOf(becomes)].filter(Boolean).join(' '),
  );

/** Groups A, D, E, H and B, C, F, G are over; A meets C, and B meets D. */
async function atSemiFinals(hall = tables(2)) {
  const cup = await organise(letters(8), { stages: GROUPS, hall });
  await cup.playOut({ stage: 0 });
  return cup;
}

test('a correction that would re-pair running matches names them, and offers to keep the draw', async () => {
  const cup = await atSemiFinals();
  const asked = await cup.enter('D 9:0 A');
  expect(asked).toMatchObject({ applied: false, canKeepDraws: true });
  expect(listed(asked)).toEqual(['pairing A-C D-C', 'pairing B-D B-A']);
  expect(await cup.order()).toBe('1A 2D 3E 4H');
  expect(await cup.enter('D 9:0 A', { keepDraws: true })).toEqual({ applied: true });
  expect([await cup.order(), await onTables(cup)]).toEqual(['1D 2A 3E 4H', ['A-C', 'B-D']]);
});

test('a correction asks nothing when it leaves the tables alone, or when nothing is called', async () => {
  expect(await (await atSemiFinals()).enter('H 1:0 E')).toEqual({ applied: true });
  expect(await (await atSemiFinals(tables(0))).enter('D 9:0 A')).toEqual({ applied: true });
});

test('an agreement holds only for what was shown, so a result that came in meanwhile is asked about', async () => {
  const cup = await atSemiFinals();
  const seen = (await cup.enter('D 9:0 A')).consequences.map(({ key }) => key);
  await cup.play('A 1:0 C');
  expect(listed(await cup.enter('D 9:0 A', { agreed: seen }))).toEqual(['result A-C', 'pairing B-D B-A']);
});

test('a late entry that would take the semi-finals off their tables asks, and adds nobody to the club', async () => {
  const cup = await atSemiFinals();
  expect(listed(await cup.ask('entrants.add', { entrants: ['X'] }))).toEqual(['table A-C', 'table B-D']);
  expect([await onTables(cup), (await cup.call('players.list')).length]).toEqual([['A-C', 'B-D'], 8]);
  expect(await cup.ask('entrants.add', { entrants: ['X'], agreed: 'all' })).toEqual({ applied: true });
  expect((await onTables(cup))[0]).toContain('X');
});

test('a refused competition adds nobody to the club', async () => {
  const { call } = await organise(letters(2));
  await expect(call('competitions.create', { name: 'Other', entrants: ['X', 'Y', ' x'] })).rejects.toThrow(
    'entered already',
  );
  expect(await call('players.list')).toHaveLength(2);
});

test('a draw made by hand outlasts a result that is taken back and entered again, and another one asks', async () => {
  const cup = await atSemiFinals(tables(0));
  await cup.ask('draws.swap', { stage: 1, entrantIds: [3, 4] });
  const takeBack = async () => cup.call('results.clear', { fixtureId: (await cup.between('A', 'D', { stage: 0 })).id });
  expect(await takeBack()).toEqual({ applied: true });
  await cup.enter('A 3:0 D', { stage: 0 });
  expect((await cup.fixtures({ stage: 1, round: 1 })).map(pairOf)).toEqual(['A-D', 'B-C']);
  await takeBack();
  expect(listed(await cup.enter('D 9:0 A', { stage: 0 }))).toEqual(['draw']);
});

test('an order by hand outlasts a result that is taken back and entered again', async () => {
  const cup = await organise(letters(3), { stages: [{ kind: 'round-robin' }] });
  await cup.play('A 1:0 B', 'B 1:0 C', 'C 1:0 A');
  await cup.ask('ties.decide', { stage: 0, entrantIds: [3, 1, 2], method: 'by-hand' });
  await cup.call('results.clear', { fixtureId: (await cup.between('A', 'B')).id });
  await cup.play('A 1:0 B');
  expect(await cup.places()).toBe('1C 2A 3B');
});

test('a final stands when a correction only swaps first and second', async () => {
  const cup = await organise(letters(4), { preset: 'club-night' });
  await cup.playOut();
  expect(await cup.enter('B 9:0 A', { stage: 0 })).toEqual({ applied: true });
  expect([await cup.order(), await cup.places()]).toEqual(['1B 2A 3C 4D', '1A 2B 3C 4D']);
});

test('undo, new tables and a new draw ask before they take a match off its table', async () => {
  const cup = await organise(letters(6), { stages: [{ kind: 'round-robin' }], hall: tables(1) });
  const [first] = await onTables(cup);
  expect(listed(await cup.ask('matchDay.configure', { hall: tables(0) }))).toEqual([`table ${first}`]);
  expect(listed(await cup.ask('draws.redraw', { stage: 0 }))).toEqual([`table ${first}`]);
  await cup.enter(first.replace('-', ' 1:0 '));
  expect(listed(await cup.ask('competitions.undo'))).toEqual([`table ${(await onTables(cup))[0]}`]);
  await cup.ask('competitions.undo', { agreed: 'all' });
  expect(await onTables(cup)).toEqual([first]);
});

test('in an event an undo asks before it takes its table back, and deleting a competition fills the tables that waited for it', async () => {
  const options = { stages: [{ kind: 'round-robin' }], hall: tables(1) };
  const league = await organise(['A', 'B'], { ...options, name: 'League' });
  const cup = await organise(['A', 'C'], { ...options, partOf: league.id }, league);
  await league.enter('A 1:0 B');
  expect(listed(await league.ask('competitions.undo'))).toEqual(['table A-C']);
  await league.ask('competitions.undo', { agreed: 'all' });
  expect([await onTables(league), (await cup.fixtures())[0].status]).toEqual([['A-B'], 'ready']);
  expect((await cup.ask('competitions.history'))[0]).toMatchObject({ author: 'app' });
  await league.enter('A 1:0 B');
  await league.call('results.clear', { fixtureId: (await league.fixtures())[0].id });
  expect(await onTables(league)).toEqual(['A-C']);
  await cup.ask('competitions.delete');
  expect(await onTables(league)).toEqual(['A-B']);
});

async function meetingOf(south, hall = tables(0)) {
  const entrants = [
    { name: 'North', players: letters(4) },
    { name: 'South', players: south },
  ];
  const cup = await organise([], { preset: 'teams', entrants, hall });
  const meeting = async () => (await cup.fixtures())[0];
  const play = async (count) => {
    for (const { id } of (await meeting()).games
      .filter(({ status }) => status !== 'played' && status !== 'walkover')
      .slice(0, count))
      await cup.call('results.enter', { fixtureId: id, goals: { home: 1, away: 0 } });
  };
  return { cup, meeting, play };
}

test('a no-show on a finished meeting asks before it replaces the scores, and an empty position wins nothing', async () => {
  const { cup, meeting, play } = await meetingOf(['E', null, 'G', 'H']);
  await play(16);
  const noShow = { fixtureId: (await meeting()).id, absent: 'home' };
  expect(discardedBy(await cup.call('results.walkover', noShow))).toHaveLength(12);
  await cup.call('results.walkover', { ...noShow, agreed: 'all' });
  expect((await meeting()).gamePoints).toEqual({ home: 0, away: 24 });
});

test('a meeting under way keeps its order of games when two positions are swapped', async () => {
  const { cup, meeting, play } = await meetingOf(['E', 'F', 'G', 'H'], tables(2));
  await play(4);
  const before = (await meeting()).games.map(pairOf);
  expect(await cup.ask('entrants.changeTeam', { entrantId: 1, players: ['B', 'A', 'C', 'D'] })).toEqual({
    applied: true,
  });
  expect((await meeting()).games.map(pairOf)).toEqual(before);
});

test('a substitute for someone who is at a table is asked about', async () => {
  const { cup } = await meetingOf(['E', 'F', 'G', 'H'], tables(2));
  expect(listed(await cup.ask('entrants.changeTeam', { entrantId: 1, players: ['X', 'B', 'C', 'D'] }))).toEqual([
    'pairing A-E X-E',
  ]);
});

test('going back to the same walkover asks nothing about it', async () => {
  const league = await organise(letters(3), { stages: [{ kind: 'round-robin' }] });
  const walkover = { fixtureId: (await league.between('A', 'B')).id, absent: 'home' };
  await league.call('results.walkover', walkover);
  await league.call('results.clear', { fixtureId: walkover.fixtureId });
  const { lastChange } = await league.get();
  league.time.now += 60_000;
  await league.call('results.walkover', walkover);
  expect(await league.ask('competitions.undo', { changeId: lastChange.id })).toEqual({ applied: true });
});
