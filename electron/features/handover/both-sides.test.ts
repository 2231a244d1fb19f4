import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../../core/text/translate.ts';
import { FOUL_KINDS } from '../../../core/vocabulary.ts';
import { letters, organise } from '../../testing/organiser.ts';
import { testClub } from '../../testing/test-club.ts';
import { handedOver, results } from './testing/handed-over.ts';

const [first, second] = FOUL_KINDS;
const foul = (kind) => ({ side: 'home', kind });
const foulsOf = async ({ call, between }) =>
  (await call('fixtures.get', { fixtureId: (await between('A', 'B')).id })).fouls.map(({ kind }) => kind);

test('a foul that the deputy adds, changes or takes away arrives', async () => {
  const { owner, deputy, back } = await handedOver(letters(3), { stages: [{ kind: 'round-robin' }] });
  for (const kinds of [[], [first], [second], []]) {
    await deputy.enter('A 1:0 B', { fouls: kinds.map(foul) });
    expect(await owner.call('handover.import', await back())).toMatchObject({ hasChanges: true, conflicts: [] });
    expect(await foulsOf(owner)).toEqual(kinds);
  }
});

test('of two equal scores that with fouls stays, and different fouls are told apart', async () => {
  const { owner, deputy, back } = await handedOver(letters(3), { stages: [{ kind: 'round-robin' }] });
  await owner.enter('A 1:0 B', { fouls: [foul(first)] });
  await deputy.enter('A 1:0 B');
  await owner.call('handover.import', await back());
  expect(await foulsOf(owner)).toEqual([first]);
  await deputy.enter('A 1:0 B', { fouls: [foul(first), foul(second)] });
  const [{ stored, file }] = (await owner.call('handover.preview', await back())).conflicts;
  expect([stored, file].map(inEnglish)).toEqual([
    expect.stringMatching('1:0 fouls'),
    expect.stringMatching('2:0 fouls'),
  ]);
});

test.each([
  ['a league', {}],
  ['groups', { stages: [{ kind: 'round-robin', groups: 2 }] }],
])('in %s both sides’ late entries stay, with their results, at both clubs', async (_, options) => {
  const { owner, deputy, back } = await handedOver(letters(4), options);
  await owner.add(['Here'], { group: 0 });
  await deputy.add(['There'], { group: 0 });
  await owner.play('Here 1:0 A');
  await deputy.play('There 7:0 A');
  expect(await owner.call('handover.import', await back())).toMatchObject({ conflicts: [], leftOut: [], results: 1 });
  await owner.play('Here 2:2 There');
  await deputy.call('handover.import', { file: await owner.ask('handover.export') });
  expect(await results(owner)).toHaveLength(3);
  expect(await results(deputy)).toEqual(await results(owner));
});

test('entries from both sides stay, each with what was paid, though the fee has changed', async () => {
  const { owner, deputy, back } = await handedOver(letters(3), { preset: 'open', entryTerms: { fee: 5 } });
  await owner.ask('competitions.update', { entryTerms: { fee: 8 } });
  for (const [club, name] of [
    [owner, 'Here'],
    [deputy, 'There'],
  ]) {
    await club.add([name]);
    await club.ask('entries.mark', { entrantIds: [4], paid: true });
  }
  await owner.call('handover.import', await back());
  const { rows } = await owner.ask('competitions.entries');
  expect(rows.slice(3).map(({ name, received, owed }) => [name, received, owed])).toEqual([
    ['Here', 8, 0],
    ['There', 5, 3],
  ]);
});

test.each(['owner', 'deputy'])('a meeting under way keeps its order when the %s reorders a team', async (who) => {
  const entrants = [
    { name: 'North', players: [...'ABC'] },
    { name: 'South', players: [...'DEF'] },
  ];
  const hall = { tables: ['real'] };
  const { owner, deputy, back } = await handedOver([], { playedBy: { kind: 'team', size: 3 }, entrants, hall });
  const [reordering, playing] = who === 'owner' ? [owner, deputy] : [deputy, owner];
  const games = async (club) => (await club.fixtures())[0].games;
  for (const { id } of (await games(playing)).slice(0, 4))
    await playing.call('results.enter', { fixtureId: id, goals: { home: 1, away: 0 } });
  await reordering.ask('entrants.changeTeam', { entrantId: 1, players: [...'CAB'], agreed: 'all' });
  await owner.call('handover.import', await back({ agreed: 'all' }));
  const pairings = async (club) => (await games(club)).map(({ home, away }) => home.name + away.name);
  expect(new Set(await pairings(owner)).size).toBe(9);
  expect((await owner.get()).entrants[0].players.map(({ name }) => name)).toEqual([...'CAB']);
});

test('a game of players whom the owner has replaced since is not played again in the deputy’s order', async () => {
  const entrants = [
    { name: 'North', players: [...'ABC'] },
    { name: 'South', players: [...'DEF'] },
  ];
  const { owner, deputy, back } = await handedOver([], { playedBy: { kind: 'team', size: 3 }, entrants });
  const games = async () => (await owner.fixtures())[0].games;
  await owner.call('results.enter', { fixtureId: (await games())[0].id, goals: { home: 1, away: 0 } });
  await owner.ask('entrants.changeTeam', { entrantId: 1, players: [...'XYZ'], agreed: 'all' });
  await deputy.ask('entrants.changeTeam', { entrantId: 1, players: [...'CAB'] });
  await owner.call('handover.import', await back({ conflicts: 'file', agreed: 'all' }));
  expect(new Set((await games()).map(({ home, away }) => home.name + away.name)).size).toBe(9);
});

test('the deputy’s results reach a pair whose partner the owner has replaced', async () => {
  const entrants = ['AB', 'CD', 'EF'].map((pair) => ({ pair: [...pair] }));
  const { owner, deputy, back } = await handedOver([], { playedBy: { kind: 'pair' }, entrants });
  await owner.ask('entrants.changeTeam', { entrantId: 1, players: ['A', 'New'] });
  await deputy.playOut();
  expect(await owner.call('handover.import', await back())).toMatchObject({ conflicts: [], leftOut: [] });
  expect((await owner.get()).status).toBe('finished');
});

test('a corrected day of play and someone’s return arrive', async () => {
  const { owner, deputy, back } = await handedOver(letters(4), { hall: { tables: ['real'] } });
  await deputy.play('A 1:0 B');
  await deputy.call('results.walkover', {
    fixtureId: (await deputy.between('C', 'D')).id,
    absent: 'both',
    agreed: 'all',
  });
  await owner.call('handover.import', await back({ agreed: 'all' }));
  expect((await owner.ask('competitions.matchDay')).away).toHaveLength(2);
  await deputy.ask('entries.mark', { entrantIds: [3, 4], present: true });
  await deputy.call('calendar.dateFixture', {
    fixtureId: (await deputy.between('A', 'B')).id,
    appointment: { date: '2020-02-02' },
  });
  await owner.call('handover.import', await back({ agreed: 'all' }));
  expect([(await owner.ask('competitions.matchDay')).away, (await owner.between('A', 'B')).date]).toEqual([
    [],
    '2020-02-02',
  ]);
});

test('another club’s member is not taken for ours of the same name, and comes with that club', async () => {
  const [owner, other] = [await organise(['Anna', 'Ben']), await testClub()];
  await owner.call('club.update', { name: 'South' });
  await other.call('club.update', { name: 'North' });
  await other.call('players.add', { name: 'Anna' });
  await other.call('handover.import', { file: await owner.ask('handover.export') });
  expect((await other.call('players.list')).map(({ name, club, guest }) => [name, club, guest])).toEqual([
    ['Anna', null, false],
    ['Anna (South)', 'South', true],
    ['Ben', 'South', true],
  ]);
});

test('a corrected score does not take away the other side’s fouls unasked', async () => {
  const { owner, deputy, back } = await handedOver(letters(3), { stages: [{ kind: 'round-robin' }] });
  await deputy.enter('A 1:0 B');
  await owner.call('handover.import', await back());
  await owner.enter('A 1:0 B', { fouls: [foul(first)] });
  await deputy.enter('A 2:0 B');
  expect((await owner.call('handover.preview', await back())).conflicts).toHaveLength(1);
});

test('two draws of the same entrants do not read alike', async () => {
  const { owner, deputy, back } = await handedOver(letters(8), { stages: [{ kind: 'knockout' }] });
  await owner.ask('draws.swap', { stage: 0, entrantIds: [1, 2] });
  await deputy.ask('draws.swap', { stage: 0, entrantIds: [1, 3] });
  const [{ stored, file }] = (await owner.call('handover.preview', await back())).conflicts;
  expect(inEnglish(stored)).not.toBe(inEnglish(file));
});

test.each([
  ['a league that someone has left', 4, { stages: [{ kind: 'round-robin' }] }],
  ['a cup', 6, { stages: [{ kind: 'knockout' }] }],
])('late entries on both sides of %s lose no result without a choice', async (_, size, options) => {
  const { owner, deputy, back } = await handedOver(letters(size), options);
  if (size === 4) await owner.withdraw('A');
  await owner.add(['Here']);
  await deputy.add(['There']);
  await deputy.playOut();
  const { conflicts, leftOut } = await owner.call('handover.preview', await back());
  expect(conflicts.length > 0 ? [] : leftOut).toEqual([]);
  expect((await owner.call('handover.preview', await back({ conflicts: 'file' }))).leftOut).toEqual([]);
});

test('a category that is corrected after the hand-over decides the prize at both clubs', async () => {
  const { owner, deputy } = await handedOver(letters(3));
  await owner.call('players.ensure', { people: [{ name: 'C', categories: ['U18'] }], addCategories: true });
  expect(await deputy.call('handover.import', { file: await owner.ask('handover.export') })).toMatchObject({
    hasChanges: true,
  });
  await deputy.playOut();
  expect((await deputy.ask('competitions.prizes')).at(-1)).toMatchObject({
    name: 'U18',
    winners: [{ entrant: { name: 'C' } }],
  });
});

test('a corrected day stays when the other side corrects the score', async () => {
  const { owner, deputy, back } = await handedOver(letters(3), { stages: [{ kind: 'round-robin' }] });
  await deputy.play('A 1:0 B');
  await owner.call('handover.import', await back());
  await owner.call('calendar.dateFixture', {
    fixtureId: (await owner.between('A', 'B')).id,
    appointment: { date: '2020-02-02' },
  });
  await deputy.play('A 5:0 B');
  await owner.call('handover.import', await back());
  expect([(await owner.between('A', 'B')).date, (await results(owner)).join()]).toEqual([
    '2020-02-02',
    expect.stringContaining('5'),
  ]);
});

test('a meeting that the owner has played in a new order is not put back by the deputy’s calls', async () => {
  const entrants = [
    { name: 'North', players: [...'ABC'] },
    { name: 'South', players: [...'DEF'] },
  ];
  const hall = { tables: ['real'], autoCall: false };
  const { owner, deputy, back } = await handedOver([], { playedBy: { kind: 'team', size: 3 }, entrants, hall });
  await deputy.ask('matchDay.call');
  await owner.ask('entrants.changeTeam', { entrantId: 1, players: [...'CAB'] });
  const games = async () => (await owner.fixtures())[0].games;
  for (const { id } of (await games()).slice(0, 4))
    await owner.call('results.enter', { fixtureId: id, goals: { home: 1, away: 0 } });
  const pairings = async () => (await games()).map(({ home, away }) => home.name + away.name);
  const before = await pairings();
  await owner.call('handover.import', await back({ conflicts: 'file', agreed: 'all' }));
  expect(await pairings()).toEqual(before);
});

test.each(['file', 'stored'])(
  'a meeting that both have begun in different orders comes whole from the %s one',
  async (conflicts) => {
    const entrants = [
      { name: 'North', players: [...'ABC'] },
      { name: 'South', players: [...'DEF'] },
    ];
    const { owner, deputy, back } = await handedOver([], { playedBy: { kind: 'team', size: 3 }, entrants });
    const games = async (club) => (await club.fixtures())[0].games;
    const outline = async (club) =>
      (await games(club)).map(({ home, away, entered }) => [home.name, away.name, entered]);
    await deputy.ask('entrants.changeTeam', { entrantId: 1, players: [...'CAB'] });
    for (const [club, at] of [
      [owner, 0],
      [deputy, 1],
    ])
      await club.call('results.enter', { fixtureId: (await games(club))[at].id, goals: { home: 1, away: 0 } });
    const chosen = await outline(conflicts === 'file' ? deputy : owner);
    const preview = await owner.call('handover.preview', await back({ conflicts }));
    expect([preview.conflicts.length, preview.leftOut.length]).toEqual([1, Number(conflicts === 'stored')]);
    await owner.call('handover.import', await back({ conflicts, agreed: 'all' }));
    expect(await outline(owner)).toEqual(chosen);
  },
);

test('a foul on a result that has no fixture here is listed as left out', async () => {
  const { owner, deputy, back } = await handedOver(letters(4), { stages: [{ kind: 'round-robin' }] });
  await owner.ask('entrants.remove', { entrantId: 1 });
  for (const fouls of [[], [foul(first)]]) {
    await deputy.enter('A 1:0 B', { fouls });
    expect((await owner.call('handover.import', await back())).leftOut).toHaveLength(1);
  }
});

describe('when both clubs draw an open evening', () => {
  async function conflictsAfter(friendly) {
    const options = { preset: 'open-evening', seeding: 'rating', entryTerms: {}, hall: { tables: [] } };
    const { owner, deputy, back } = await handedOver(letters(3), options);
    await (await organise(letters(3), { name: 'Ours' }, owner)).play('A 1:0 B', 'B 1:0 C', 'A 1:0 C');
    await (await organise(letters(3), { name: 'Theirs' }, deputy)).play(...friendly);
    for (const club of [owner, deputy]) {
      await club.ask('entries.mark', { entrantIds: [1, 2, 3], present: true });
      await club.ask('competitions.draw');
    }
    const { conflicts } = await owner.call('handover.preview', await back());
    return conflicts.flatMap(({ stored, file }) => [stored, file].map(inEnglish));
  }

  test('other ratings alone are no conflict', async () => {
    expect(await conflictsAfter(['A 1:0 C'])).toEqual([]);
  });

  test('other seeds are named', async () => {
    expect(await conflictsAfter(['C 1:0 A'])).toEqual([
      expect.stringMatching('A is seed 1'),
      expect.stringMatching('C is seed 1'),
    ]);
  });
});

test('a result whose fixture has become a walkover of others is listed as left out', async () => {
  const { owner, deputy, back } = await handedOver(letters(4), { stages: [{ kind: 'knockout' }] });
  await owner.play('A 1:0 D', 'B 1:0 C');
  await deputy.call('handover.import', { file: await owner.ask('handover.export') });
  await deputy.withdraw('C');
  await deputy.play('A 5:0 B');
  await owner.enter('C 1:0 B', { agreed: 'all' });
  const { leftOut, results } = await owner.call('handover.preview', await back());
  expect([results, leftOut.map(inEnglish)]).toEqual([0, [expect.stringMatching('A – B 5:0')]]);
});

test('draws that differ only in a later stage do not read alike, though both clubs have ended with the same change', async () => {
  const stagesWith = (perGroup) => [
    { kind: 'round-robin' },
    { kind: 'knockout', feed: { take: 'best', from: 0, perGroup } },
  ];
  const { owner, deputy, back } = await handedOver(letters(5), { stages: stagesWith(2) });
  await owner.ask('competitions.update', { stages: stagesWith(3) });
  await owner.play('A 1:0 B');
  await deputy.ask('competitions.update', { stages: stagesWith(4) });
  for (const club of [owner, deputy]) await club.play('C 1:0 D');
  const [{ stored, file }] = (await owner.call('handover.preview', await back())).conflicts;
  expect(inEnglish(stored)).not.toBe(inEnglish(file));
});

test('of two who met twice in an evening, no result counts twice when the owner has dropped the first', async () => {
  const hall = { tables: ['real'], referees: false };
  const { owner, deputy, back } = await handedOver(letters(2), { preset: 'open-evening', hall });
  for (const goals of [1, 2, 3, 4]) await owner.play(`A ${goals}:0 B`);
  await deputy.call('handover.import', { file: await owner.ask('handover.export') });
  await owner.ask('evening.close');
  await owner.call('results.clear', { fixtureId: (await owner.fixtures())[0].id, agreed: 'all' });
  await deputy.play('A 5:0 B');
  await owner.call('handover.import', await back({ conflicts: 'file', agreed: 'all' }));
  expect(await results(owner)).toEqual(await results(deputy));
});

test('late teams of both sides stay, each with the games that it has played', async () => {
  const team = (name) => ({ name, players: [1, 2, 3].map((number) => `${name}${number}`) });
  const options = {
    playedBy: { kind: 'team', size: 3 },
    entrants: [team('North'), team('South')],
    stages: [{ kind: 'round-robin' }],
  };
  const { owner, deputy, back } = await handedOver([], options);
  const firstGame = async (club, name) => (await club.between(name, 'North')).games[0];
  for (const [club, name, home] of [
    [owner, 'Here', 1],
    [deputy, 'There', 7],
  ]) {
    await club.ask('entrants.add', { entrants: [team(name)] });
    await club.call('results.enter', { fixtureId: (await firstGame(club, name)).id, goals: { home, away: 0 } });
  }
  expect(await owner.call('handover.import', await back())).toMatchObject({ conflicts: [], leftOut: [], results: 1 });
  const games = [await firstGame(owner, 'Here'), await firstGame(owner, 'There')];
  expect(games.map(({ score }) => score.goals.home)).toEqual([1, 7]);
});

test('a score that the deputy has entered anew for another player of the team counts for that player', async () => {
  const entrants = [
    { name: 'North', players: [...'ABC'] },
    { name: 'South', players: [...'DEF'] },
  ];
  const { owner, deputy, back } = await handedOver([], { playedBy: { kind: 'team', size: 3 }, entrants });
  const firstGame = async (club) => (await club.fixtures())[0].games[0];
  const result = { fixtureId: (await firstGame(deputy)).id, goals: { home: 1, away: 0 } };
  await deputy.call('results.enter', result);
  await owner.call('handover.import', await back());
  await deputy.call('results.clear', { fixtureId: result.fixtureId, agreed: 'all' });
  await deputy.ask('entrants.changeTeam', { entrantId: 1, players: [...'ZBC'], agreed: 'all' });
  await deputy.call('results.enter', result);
  await owner.call('handover.import', await back());
  const { home, away } = await firstGame(owner);
  expect([home.name, away.name].sort()).toEqual(['D', 'Z']);
});
