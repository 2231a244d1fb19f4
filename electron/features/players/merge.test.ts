import { describe, expect, test } from 'vitest';
import { letters, organise, pairOf } from '../../testing/organiser.ts';
import { testClub } from '../../testing/test-club.ts';

const namesIn = async ({ call }) => (await call('players.list')).map(({ name }) => name);

describe('two spellings of one person in one night', () => {
  const NIGHT = ['Jörg', 'B', 'C', 'D', 'Joerg'];
  const merge = (night, consent) => night.call('players.merge', { keepId: 1, mergeId: 5, ...consent });

  test('before play, the second is struck off, after a question if matches are called', async () => {
    const night = await organise(NIGHT, { hall: { tables: ['real', 'real'] } });
    const { consequences } = await merge(night);
    expect([consequences.length > 0, (await namesIn(night)).length]).toEqual([true, 5]);
    expect(await merge(night, { agreed: 'all' })).toMatchObject({ name: 'Jörg' });
    expect((await night.get()).entrants.map(({ name }) => name)).toEqual(['Jörg', 'B', 'C', 'D']);
  });

  test.each(['Jörg', 'Joerg'])(
    'after %s has played, that place stays, and the night goes on to its end',
    async (name) => {
      const night = await organise(NIGHT);
      await night.play(`${name} 9:0 B`);
      await merge(night);
      expect(await namesIn(night)).toEqual(['B', 'C', 'D', 'Jörg']);
      expect((await night.fixtures({ only: 'open' })).map(pairOf).filter((pair) => /rg-J/.test(pair))).toEqual([]);
      const spare = (await night.get()).entrants.find(({ withdrawn }) => withdrawn);
      await expect(night.ask('entrants.withdraw', { entrantId: spare.id, withdrawn: false })).rejects.toMatchObject({
        code: 'merged-away',
      });
      await expect(night.ask('competitions.undo')).rejects.toMatchObject({ code: 'nothing-to-undo' });
      await night.add(['E']);
      await night.playOut();
      expect((await night.get()).status).toBe('finished');
      const { totals, competitions } = await night.call('players.record', { id: 1 });
      expect([totals.played, competitions.length]).toEqual([8, 1]);
      const subject = { kind: 'competition', id: night.id };
      await night.call('files.export', { subject, sheet: 'everything', format: 'json', language: 'en' });
    },
  );

  test('once the night is over, its places stand and the season counts him once', async () => {
    const night = await organise(NIGHT);
    await night.withdraw('Joerg');
    await night.playOut();
    const places = await night.places();
    await merge(night);
    expect(await night.places()).toBe(places);
    const { id } = await night.call('seasons.save', { name: 'Winter' });
    await night.call('seasons.addEvent', { id, competitionId: night.id });
    expect((await night.call('seasons.get', { id })).rows.map(({ name }) => name)).toEqual(['Jörg', 'B', 'C', 'D']);
  });

  test('in teams, one position is left empty', async () => {
    const club = await testClub();
    await club.call('players.ensure', { people: letters(6) });
    const entrants = [
      { name: 'East', players: [1, 2, 3] },
      { name: 'West', players: [4, 5, 6] },
    ];
    const teams = await organise([], { preset: 'teams', playedBy: { kind: 'team', size: 3 }, entrants }, club);
    await merge(teams);
    expect((await teams.get()).entrants[1].players.map((player) => player?.name)).toEqual(['D', undefined, 'F']);
  });
});

test('a person is not merged into a computer, nor a computer into a person', async () => {
  const { call } = await testClub();
  await call('players.add', { name: 'Anna' });
  await call('players.add', { name: 'Robo', computer: 'club' });
  for (const pair of [
    { keepId: 1, mergeId: 2 },
    { keepId: 2, mergeId: 1 },
  ])
    await expect(call('players.merge', pair)).rejects.toMatchObject({ code: 'person-and-computer' });
});

test('a player without matches can be deleted, and no undo brings them back', async () => {
  const night = await organise(letters(4));
  await night.play('A 1:0 D');
  await night.ask('competitions.undo');
  await night.ask('entrants.remove', { entrantId: 4 });
  await night.call('players.delete', { id: 4 });
  expect(await namesIn(night)).toEqual(['A', 'B', 'C']);
  expect((await night.ask('competitions.history')).filter(({ canUndo }) => canUndo)).toEqual([]);
});

test('an archived player comes back when entered again, by name or by number, and not by others’ entries', async () => {
  const night = await organise(letters(3));
  await night.ids(['D', 'E']);
  for (const id of [1, 4, 5]) await night.call('players.update', { id, archived: true });
  await night.ids(['d']);
  await night.ask('entrants.add', { entrants: [5] });
  expect((await night.call('players.list')).filter(({ archived }) => archived)).toMatchObject([{ name: 'A' }]);
});

test('a pair that a merge has left with one player gets no result of two against one', async () => {
  const entrants = ['AB', 'CD', 'EF', 'GH'].map((pair) => ({ pair: [...pair] }));
  const cup = await organise([], {
    playedBy: { kind: 'pair' },
    seeding: 'listed',
    stages: [{ kind: 'knockout' }],
    entrants,
  });
  await cup.playOut();
  const [keepId, mergeId] = await cup.ids(['A', 'E']);
  await cup.call('players.merge', { keepId, mergeId, agreed: 'all' });
  const { id: fixtureId } = (await cup.fixtures()).find(({ home, away }) =>
    [home, away].some(({ entrantId }) => entrantId === 3),
  );
  await cup.call('results.clear', { fixtureId, agreed: 'all' });
  const entering = cup.call('results.enter', { fixtureId, goals: { home: 5, away: 1 }, agreed: 'all' });
  await expect(entering).rejects.toMatchObject({ code: 'missing-player' });
});

test('two spellings at two tables leave one of them, after a question', async () => {
  const hall = { tables: ['real', 'real'], referees: false };
  const main = await organise(['Jörg', 'B'], { hall });
  const side = await organise(['Joerg', 'C'], { name: 'Side', hall, partOf: main.id }, main);
  const called = (night) =>
    night.fixtures().then((all) => all.filter(({ status }) => status === 'called').map(pairOf)[0] ?? null);
  const [keepId, mergeId] = await main.ids(['Jörg', 'Joerg']);
  expect(await main.call('players.merge', { keepId, mergeId })).toMatchObject({ consequences: [{ kind: 'table' }] });
  expect([await called(main), await called(side)]).toEqual(['Jörg-B', 'Joerg-C']);
  await main.call('players.merge', { keepId, mergeId, agreed: 'all' });
  expect([await called(main), await called(side)]).toEqual(['Jörg-B', null]);
  await main.playOut();
  expect(await called(side)).toBe('Jörg-C');
});

test('a category prize stays with the spelling that won it, when the other was entered too', async () => {
  const night = await organise(['A', 'B', 'C', 'Joerg', 'Jörg']);
  await night.call('players.ensure', { people: [{ name: 'Joerg', categories: ['U18'] }], addCategories: true });
  await night.withdraw('Jörg');
  await night.playOut();
  const [keepId, mergeId] = await night.ids(['Jörg', 'Joerg']);
  await night.call('players.merge', { keepId, mergeId });
  expect((await night.ask('competitions.prizes')).at(-1)).toMatchObject({
    name: 'U18',
    winners: [{ entrant: { name: 'Jörg' } }],
  });
});

const PRO = { device: 'gamepad-1', help: 'pro', isNew: false };
const CLUB = { device: 'keys-left', help: 'club', isNew: false };

test.each([
  ['has none', {}, PRO],
  ['has not played yet', { 1: { help: 'beginner', isNew: true } }, PRO],
  ['has only a help level', { 1: { help: 'club' } }, { ...PRO, help: 'club' }],
  ['has his own', { 1: CLUB }, CLUB],
])('a merge leaves the person their controls if the one who is kept %s', async (_, kept, controls) => {
  const { call } = await testClub();
  await call('players.ensure', { people: ['Jörg', 'Joerg'] });
  await call('settings.change', { section: 'play', fields: { people: { ...kept, 2: PRO } } });
  const results = [{ key: 'a-match', playerId: 2, level: 'club', share: 1 }];
  await call('settings.change', { section: 'learn', fields: { results } });
  await call('players.merge', { keepId: 1, mergeId: 2 });
  const { play, learn } = await call('settings.get');
  expect([play.people, learn.results[0].playerId]).toEqual([{ 1: controls }, 1]);
});
