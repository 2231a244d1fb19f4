import { expect, test } from 'vitest';
import { inEnglish } from '../../../core/text/translate.ts';
import { letters, organise } from '../../testing/organiser.ts';
import { testClub } from '../../testing/test-club.ts';

async function imported({ call }, name, lines, choices) {
  const rows = lines.map((line) => line.replaceAll(' ', ';'));
  const bytes = new TextEncoder().encode(['Home;Result;Away', ...rows].join('\n'));
  return (await call('files.import', { file: { name: '', bytes }, name, ...choices })).competitionId;
}
const ratings = async ({ call }) =>
  (await call('ratings.list')).map(({ player, rating }) => `${player.name} ${rating}`);

test('a season adds up points by place, with the best two counting', async () => {
  const club = await testClub();
  const { id } = await club.call('seasons.save', { name: 'Winter', placePoints: [10, 6], otherPoints: 1, bestOf: 2 });
  const events = [['A 1:0 B', 'B 1:0 C', 'A 1:0 C'], ['B 1:0 A'], ['C 1:0 A', 'C -:- A']];
  for (const [at, lines] of events.entries())
    await club.call('seasons.addEvent', { id, competitionId: await imported(club, `Night ${at}`, lines) });
  const { rows } = await club.call('seasons.get', { id });
  expect(rows.map(({ rank, name, points }) => `${rank}${name} ${points}`)).toEqual(['1A 16', '2B 16', '3C 11']);
  expect(rows[0].placedBy).toBe('best-places');
  expect(rows[0].results.map(({ counts }) => counts)).toEqual([true, true, false]);
  await club.call('seasons.save', { id, name: 'Winter', placePoints: [10, 6], bestOf: null });
  await club.call('seasons.removeEvent', { id, competitionId: 2 });
  expect((await club.call('seasons.get', { id })).rows.map(({ points }) => points)).toEqual([16, 11, 6]);
});

test('a season takes only finished events, and follows their corrections', async () => {
  const cup = await organise(letters(2), { preset: 'cup' });
  const { id } = await cup.call('seasons.save', { name: 'Winter' });
  await expect(cup.call('seasons.addEvent', { id, competitionId: cup.id })).rejects.toMatchObject({
    code: 'not-finished',
  });
  await cup.play('A 1:0 B');
  await cup.call('seasons.addEvent', { id, competitionId: cup.id });
  await cup.play('B 1:0 A');
  expect((await cup.call('seasons.get', { id })).rows).toMatchObject([
    { name: 'B', points: 25 },
    { name: 'A', points: 20 },
  ]);
});

test('a season gives no points to someone who withdrew without playing', async () => {
  const cup = await organise(letters(4), { preset: 'cup' });
  await cup.withdraw('D');
  await cup.play('B 1:0 C');
  await cup.withdraw('C');
  await cup.playOut();
  const { id } = await cup.call('seasons.save', { name: 'Winter' });
  await cup.call('seasons.addEvent', { id, competitionId: cup.id });
  expect((await cup.call('seasons.get', { id })).rows.map(({ name }) => name)).toEqual(['A', 'B', 'C']);
});

test('ratings after a correction are those of the right result, and seed the next draw', async () => {
  const [careful, hasty] = [
    await organise(letters(3), { stages: [{ kind: 'round-robin' }] }),
    await organise(letters(3), { stages: [{ kind: 'round-robin' }] }),
  ];
  await careful.play('C 1:0 A');
  expect(await ratings(careful)).toEqual(['C 1512', 'A 1488']);
  await careful.play('B 1:0 A', 'C 1:0 B');
  await hasty.play('A 1:0 C', 'B 1:0 A', 'C 1:0 B', 'C 1:0 A');
  expect(await hasty.call('players.record', { id: 3 }).then(({ ratingHistory }) => ratingHistory)).toEqual(
    (await careful.call('players.record', { id: 3 })).ratingHistory,
  );
  expect(await ratings(hasty)).toEqual(['C 1524', 'B 1500', 'A 1476']);
  const next = await organise(letters(3), { name: 'Next', seeding: 'rating' }, hasty);
  expect((await next.get()).entrants.map(({ name, seed }) => `${seed}${name}`)).toEqual(['1C', '2B', '3A']);
});

test("a player's page has their record, opponents and fouls, from their own side", async () => {
  const cup = await organise(letters(3));
  await cup.play('B 3:1 A', 'B 0:0 A');
  const fixture = await cup.between('B', 'C');
  const side = fixture.home.name === 'B' ? 'home' : 'away';
  await cup.enter('C 2:1 B', {
    fouls: [
      { side, kind: 'delay' },
      { side: side === 'home' ? 'away' : 'home', kind: 'push' },
    ],
  });
  const record = await cup.call('players.record', { id: 2 });
  expect(record).toMatchObject({
    totals: { played: 3, won: 1, drawn: 1, lost: 1, goalsFor: 4, goalsAgainst: 3 },
    headToHead: [
      { opponent: { name: 'A' }, played: 2, won: 1 },
      { opponent: { name: 'C' }, lost: 1 },
    ],
    foulsByKind: { delay: 1, push: 0 },
  });
  expect(record.recent.map(({ scoreText }) => inEnglish(scoreText))).toEqual(['1:2', '0:0', '3:1']);
});

test('a later file fills, corrects and extends a league in one change', async () => {
  const club = await testClub();
  const id = await imported(club, 'League', ['A 1:0 B', 'A -:- B']);
  await imported(club, 'League', ['A 0:2 B', 'A 0:3 B', 'C 1:1 B'], { conflicts: 'file' });
  expect(
    (await club.call('competitions.tables', { id }))[0].rows.map(({ entrant, points }) => `${entrant.name}${points}`),
  ).toEqual(['B5', 'C1', 'A0']);
  await club.call('competitions.undo', { id, agreed: 'all' });
  expect(await ratings(club)).toEqual(['A 1512', 'B 1488']);
});

test('two spellings in an imported league merge into one player', async () => {
  const club = await testClub();
  const id = await imported(club, 'League', ['Jörg 1:0 Ben', 'Ben 0:2 Joerg'], {
    answers: { accept: ['similar-names'] },
  });
  await club.call('players.merge', { keepId: 1, mergeId: 3 });
  expect((await club.call('competitions.tables', { id }))[0].rows).toMatchObject([
    { entrant: { name: 'Jörg' }, won: 2 },
    { lost: 2 },
  ]);
  expect(await ratings(club)).toEqual(['Jörg 1523', 'Ben 1477']);
  expect(await club.call('players.list')).toHaveLength(2);
});

test('a merge reaches into the history, and is refused for two who have met', async () => {
  const cup = await organise(letters(3));
  await cup.play('A 1:0 B');
  await cup.withdraw('C');
  await expect(cup.call('players.merge', { keepId: 1, mergeId: 2 })).rejects.toMatchObject({ code: 'have-met' });
  await cup.call('players.merge', { keepId: (await cup.ids(['Anna']))[0], mergeId: 1 });
  await cup.ask('competitions.undo');
  expect(await cup.order()).toBe('1Anna 2C 3B');
});

test('a season without any points is refused', async () => {
  const { call } = await testClub();
  await expect(call('seasons.save', { name: 'Winter', placePoints: [] })).rejects.toMatchObject({
    code: 'no-place-points',
  });
});
