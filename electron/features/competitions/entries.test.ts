import { expect, test } from 'vitest';
import { inEnglish } from '../../../core/text/translate.ts';
import { letters, organise, pairOf } from '../../testing/organiser.ts';

async function taking(names, entryTerms = {}, options = {}) {
  const open = await organise(names, { preset: 'open', entryTerms, ...options });
  const list = () => open.ask('competitions.entries');
  const idsOf = async (some) => (await list()).rows.filter(({ name }) => some.includes(name)).map(({ id }) => id);
  const mark = async (some, marks) => open.ask('entries.mark', { entrantIds: await idsOf(some), ...marks });
  const those = async (flag) => (await list()).rows.flatMap((row) => (row[flag] ? row.name : [])).join('');
  return { ...open, list, idsOf, mark, those };
}

test('a competition is saved without entries, and its preset follows them as they come in', async () => {
  const open = await taking([]);
  expect(await open.get()).toMatchObject({ status: 'entries', entrantCount: 0, entrants: [], lastChange: null });
  await open.add(letters(20));
  const view = await open.get();
  expect(view.stages.map(({ kind }) => kind)).toEqual(['swiss', 'knockout', 'knockout']);
  expect([view.entrantCount, inEnglish(view.lastChange.text)]).toEqual([20, 'Entered A, B, C and 17 others']);
  expect(await open.fixtures()).toEqual([]);
  await expect(open.add(['B'])).rejects.toMatchObject({ code: 'entered-twice' });
  await open.ask('competitions.undo');
  expect((await open.list()).rows).toEqual([]);
});

test('stages that the organiser has chosen stay as the entries grow', async () => {
  const open = await taking(letters(3));
  await open.ask('competitions.update', { stages: [{ kind: 'double-knockout' }] });
  await open.add(['X', 'Y']);
  expect(await open.get()).toMatchObject({ status: 'entries', stages: [{ kind: 'double-knockout' }] });
});

test('only those present are drawn, the waiting list fills in, and undo brings the list back', async () => {
  const open = await taking(letters(7), { places: 4 });
  expect(await open.those('waiting')).toBe('EFG');
  await open.mark('A', { present: true });
  await expect(open.ask('competitions.draw')).rejects.toThrow('Only those present');
  await open.mark('CDFG', { present: true });
  const before = await open.list();
  await open.ask('competitions.draw');
  expect([await open.those('drawn'), await open.those('waiting')]).toEqual(['ACDF', 'EG']);
  await expect(open.ask('competitions.draw')).rejects.toMatchObject({ code: 'drawn-already' });
  await expect(open.mark('A', { present: false })).rejects.toMatchObject({ code: 'in-draw' });
  await open.ask('competitions.undo');
  expect([(await open.get()).status, await open.list()]).toEqual(['entries', before]);
});

test('the seeding can be chosen with the draw', async () => {
  const open = await taking(letters(3), {});
  await open.call('players.update', { id: (await open.ids(['C']))[0], ranking: 1 });
  await open.mark('ABC', { present: true });
  await open.ask('competitions.draw', { seeding: 'ranking' });
  const { setup, entrants } = await open.get();
  expect([setup.seeding, entrants[0].name]).toEqual(['ranking', 'C']);
});

test('whoever was not drawn has no place, is never called, and has no such competition on their page', async () => {
  const open = await taking(letters(4), {}, { preset: 'cup', hall: { tables: ['real'] } });
  await open.mark('ABC', { present: true });
  await open.ask('competitions.draw');
  expect((await open.ask('competitions.matchDay')).resting).toEqual([]);
  await open.playOut();
  expect(await open.places()).toBe('1A 2B 3C');
  const [id] = await open.ids(['D']);
  expect((await open.call('players.record', { id })).competitions).toEqual([]);
});

test('the order of entry decides the waiting list, and fees add up to the cent', async () => {
  const open = await taking(letters(5), { places: 3, fee: 7.1 });
  await open.ask('entries.move', { entrantId: (await open.idsOf('E'))[0], position: 1 });
  await open.add(['F']);
  await open.mark('EBC', { paid: true });
  expect((await open.list()).rows.map(({ name }) => name).join('')).toBe('EABCDF');
  expect([await open.those('waiting'), (await open.list()).fees]).toEqual([
    'CDF',
    { due: 21.3, spare: 7.1, received: 21.3, owed: 7.1 },
  ]);
});

test('a new entry inherits nothing from one that was taken off the list', async () => {
  const open = await taking(letters(3));
  await open.mark('C', { paid: true, present: true });
  await open.ask('entrants.remove', { entrantId: (await open.idsOf('C'))[0] });
  await open.add(['D']);
  expect((await open.list()).rows.at(-1)).toMatchObject({ name: 'D', paid: false, present: false });
});

test('a latecomer on the list keeps their entry and their fee, and so does someone struck from the draw', async () => {
  const open = await taking(letters(4), { fee: 5 }, { preset: 'league' });
  await open.mark('ACD', { present: true });
  await open.mark('AB', { paid: true });
  await open.ask('competitions.draw');
  await open.ask('entrants.remove', { entrantId: await open.entrant('A') });
  await open.add(['B']);
  expect([await open.those('drawn'), await open.those('paid'), (await open.list()).rows.length]).toEqual([
    'BCD',
    'AB',
    4,
  ]);
  expect((await open.get()).entrants.map(({ name, seed }) => `${seed}${name}`)).toEqual(['1C', '2D', '3B']);
});

test('two spellings on an entry list merge into one entry, which has paid if either had', async () => {
  const open = await taking(letters(3), { fee: 5 });
  await open.mark('C', { paid: true });
  const [keepId, mergeId] = await open.ids(['A', 'C']);
  await open.call('players.merge', { keepId, mergeId });
  expect([(await open.list()).rows.length, await open.those('paid')]).toEqual([2, 'A']);
});

test('seeding follows the outside ranking as it stands at the draw, with the unranked behind', async () => {
  const entrants = [{ name: 'A' }, { name: 'B', ranking: 40 }, { name: 'C', ranking: '7' }, { name: 'D', ranking: 12 }];
  const open = await taking([], {}, { seeding: 'ranking', entrants });
  await open.call('players.update', { id: (await open.ids(['B']))[0], ranking: 1 });
  await open.mark('ABCD', { present: true });
  await open.ask('competitions.draw');
  expect((await open.get()).entrants.map(({ name, ranking }) => [name, ranking])).toEqual([
    ['B', 1],
    ['C', 7],
    ['D', 12],
    ['A', null],
  ]);
  await expect(open.ask('competitions.update', { seeding: 'listed' })).rejects.toThrow('fixed with the draw');
});

test.each([
  [{ categories: ['Juniors'] }, 'Juniors'],
  [{ ranking: 'top' }, 'top'],
])('an entry with %j is refused by name, and adds nobody', async (details, word) => {
  const open = await taking([]);
  await expect(open.ask('entrants.add', { entrants: ['A', { name: 'B', ...details }] })).rejects.toThrow(word);
  expect(await open.call('players.list')).toEqual([]);
});

test('a club that is put right on a player’s page counts in the next draw', async () => {
  const cup = await organise(letters(4), { preset: 'cup' });
  for (const id of await cup.ids(['A', 'D'])) await cup.call('players.update', { id, club: 'North' });
  await cup.ask('draws.redraw', { stage: 0 });
  expect((await cup.fixtures({ round: 1 })).map(pairOf)).toEqual(['A-C', 'B-D']);
});

test('each new draw is held until it is released: a stage, and every Swiss round', async () => {
  const stages = [
    { kind: 'swiss', rounds: 2 },
    { kind: 'knockout', feed: { take: 'best', from: 0, perGroup: 2 } },
  ];
  const cup = await organise(letters(4), {
    stages,
    holdDraws: true,
    hall: { tables: ['real', 'real'], referees: false },
  });
  const called = async () => (await cup.ask('competitions.matchDay')).tables.filter(({ fixture }) => fixture).length;
  for (const [stage, matches] of [
    [0, 2],
    [0, 2],
    [1, 1],
  ]) {
    expect([(await cup.get()).stages[stage].held, await called()]).toEqual([true, 0]);
    await expect(cup.ask('matchDay.call')).rejects.toMatchObject({ code: 'draw-held' });
    await cup.ask('draws.release', { stage });
    expect(await called()).toBe(matches);
    await cup.playOpen();
  }
  expect((await cup.get()).status).toBe('finished');
});

test('a held draw is adjusted without a question, and a result releases it', async () => {
  const cup = await organise(letters(4), { preset: 'cup', holdDraws: true, hall: { tables: ['real'] } });
  expect(await cup.ask('draws.swap', { stage: 0, entrantIds: [3, 4] })).toEqual({ applied: true });
  await cup.enter('A 1:0 C');
  expect(pairOf((await cup.ask('competitions.matchDay')).tables[0].fixture)).toBe('B-D');
});

const rest = (from) => ({ take: 'rest', from });
const TWO_ROUNDS = [
  { kind: 'round-robin', groups: 2 },
  { kind: 'round-robin', feed: { take: 'best', from: 0, perGroup: 2 } },
  { kind: 'knockout', feed: { take: 'best', from: 1, perGroup: 2 } },
  { kind: 'knockout', feed: rest(0), moreFeeds: [rest(1)] },
];

test('the losers of two rounds share one side event, without those who went home meanwhile', async () => {
  const cup = await organise(letters(8), { stages: TWO_ROUNDS });
  expect((await cup.call('competitions.plan', { entrants: 8, stages: TWO_ROUNDS })).stages[3].entrants).toBe(6);
  await cup.playOut({ stage: 0 });
  await cup.withdraw('H');
  expect((await cup.get()).stages[3].status).toBe('waiting');
  await cup.playOut({ stage: 1 });
  expect((await cup.get()).stages[3].groups[0].map(({ name }) => name).join('')).toBe('CDEFG');
  await cup.playOut();
  expect(await cup.places()).toBe('1A 2B 3C 4D 5E 5F 7G 8H');
});

test('a stage cannot take from the same stage twice', async () => {
  const stages = TWO_ROUNDS.with(3, { ...TWO_ROUNDS[3], moreFeeds: [rest(0)] });
  await expect(organise(letters(8), { stages })).rejects.toThrow('Stage 4 takes entrants from the same stage twice.');
});

test.each([
  ['nothing', 0],
  ['all-draws', 1],
  ['own-points', 2],
])('a bye’s share in Buchholz can be “%s”', async (byeShare, buchholz) => {
  const cup = await organise(letters(3), { stages: [{ kind: 'swiss', rounds: 1 }], rules: { byeShare } });
  await cup.ask('competitions.update', { rules: { walkoverGoals: 2 } });
  await cup.play('A 1:0 B');
  expect((await cup.table()).find(({ entrant }) => entrant.name === 'C').buchholz).toBe(buchholz);
});

test('the phones see no held draw', async () => {
  const cup = await organise(letters(4), { stages: [{ kind: 'round-robin', groups: 2 }], holdDraws: true });
  const seen = async () => {
    const [{ rounds = [], tables = [] } = {}] = (await cup.ask('hall.live')).competitions;
    return [rounds.length, tables.length];
  };
  expect(await seen()).toEqual([0, 0]);
  await cup.ask('draws.release', { stage: 0 });
  expect(await seen()).toEqual([2, 2]);
});
