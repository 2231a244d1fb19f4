import { expect, test } from 'vitest';
import { inEnglish } from '../../../core/text/translate.ts';
import { letters, organise, pairOf } from '../../testing/organiser.ts';

const tables = (count, more) => ({ hall: { tables: Array(count).fill('real'), ...more } });
const called = async ({ ask }) => (await ask('competitions.matchDay')).tables.flatMap(({ fixture }) => fixture ?? []);
const peopleAt = ({ home, away, referee }) =>
  [...home.players, ...away.players, referee].flatMap((one) => one?.name ?? []);
const finish = ({ call, time }, { id }, home = 1, away = 0) => {
  time.now += 600_000;
  return call('results.enter', { fixtureId: id, goals: { home, away } });
};

async function withNoShow() {
  const night = await organise(letters(6), { stages: [{ kind: 'round-robin' }], ...tables(1) });
  const [missed] = await called(night);
  await night.call('results.walkover', { fixtureId: missed.id, absent: 'home' });
  return { ...night, missed, away: async () => (await night.ask('competitions.matchDay')).away };
}

test('whoever did not come is neither called nor referee, and then the hall says why it stands still', async () => {
  const night = await withNoShow();
  for (let [match] = await called(night); match; [match] = await called(night)) {
    expect(peopleAt(match)).not.toContain(night.missed.home.name);
    await finish(night, match);
  }
  expect(await night.get()).toMatchObject({ played: 11 });
  await expect(night.ask('matchDay.call')).rejects.toThrow('mark them as back');
  await night.ask('entries.mark', { entrantIds: [night.missed.home.entrantId], present: true });
  expect(peopleAt((await called(night))[0])).toContain(night.missed.home.name);
});

test.each([
  ['the walkover is cleared', ({ call, missed }) => call('results.clear', { fixtureId: missed.id })],
  ['it is undone', ({ ask }) => ask('competitions.undo', { agreed: 'all' })],
  ['he withdraws', ({ withdraw, missed }) => withdraw(missed.home.name)],
  [
    'a result of his is entered',
    async (night) => finish(night, (await night.fixtures({ entrantId: night.missed.home.entrantId, only: 'open' }))[0]),
  ],
])('nobody waits for him once %s', async (_, change) => {
  const night = await withNoShow();
  expect(await night.away()).toMatchObject([{ players: [{ name: night.missed.home.name }] }]);
  await change(night);
  expect(await night.away()).toEqual([]);
});

test('a team plays one meeting at a time', async () => {
  const entrants = ['ABC', 'DEF', 'GHI', 'JKL'].map((players) => ({ name: players, players: [...players] }));
  const day = await organise([], {
    playedBy: { kind: 'team', size: 3 },
    entrants,
    stages: [{ kind: 'round-robin' }],
    ...tables(5, { referees: false }),
  });
  for (let turn = 0; (await day.get()).status !== 'finished'; turn++) {
    const teams = (await day.fixtures())
      .filter(({ status }) => status === 'called')
      .flatMap(({ home, away }) => [home.name, away.name]);
    expect(teams).toEqual([...new Set(teams)]);
    const now = await called(day);
    await finish(day, now[(7 * turn) % now.length]);
  }
});

test.each([3, 4, 6, 7])(
  'in a double league of %i nobody meets an opponent again before he has met the others',
  async (size) => {
    const league = await organise(letters(size), {
      stages: [{ kind: 'round-robin', legs: 2 }],
      ...tables(3, { referees: false }),
    });
    const met = new Map(letters(size).map((name) => [name, []]));
    for (let turn = 0; (await league.get()).status !== 'finished'; turn++) {
      const now = await called(league);
      const match = now[(5 * turn) % now.length];
      met.get(match.home.name).push(match.away.name);
      met.get(match.away.name).push(match.home.name);
      await finish(league, match);
    }
    for (const opponents of met.values()) {
      expect(new Set(opponents.slice(0, size - 1)).size).toBe(size - 1);
      expect(opponents[size - 1]).not.toBe(opponents[size - 2]);
    }
  },
);

test('a side event that is made after midnight waits for the players of the evening', async () => {
  const hall = tables(1, { referees: false });
  const main = await organise([], { entryTerms: {}, entrants: letters(2), name: 'Stub' });
  await main.call('club.update', { timeZone: 'UTC' });
  main.time.now = Date.UTC(2030, 0, 10, 23, 50);
  const evening = await organise(letters(2), { name: 'Evening', ...hall }, main);
  main.time.now += 15 * 60_000;
  const side = await organise(letters(2), { name: 'Side', partOf: evening.id, date: '2030-01-11' }, main);
  expect(await called(side)).toMatchObject([{ competitionId: evening.id }]);
  await evening.playOut();
  expect(await called(side)).toMatchObject([{ competitionId: side.id }]);
});

test('a Swiss bye counts once its round has a result', async () => {
  const swiss = await organise(letters(7), { stages: [{ kind: 'swiss', rounds: 3 }] });
  const played = async () => (await swiss.table()).reduce((sum, row) => sum + row.played, 0);
  expect(await played()).toBe(0);
  await swiss.playOpen();
  expect(await played()).toBe(7);
  await finish(swiss, (await swiss.fixtures({ only: 'open' }))[0]);
  expect(await played()).toBe(10);
});

test('one win at an open evening brings no place above those who stayed, and no season points', async () => {
  const evening = await organise(letters(4), { preset: 'open-evening', ...tables(1, { referees: false }) });
  const [first] = await called(evening);
  await evening.withdraw(first.home.name);
  await finish(evening, first, 9, 0);
  for (let turn = 0; turn < 8; turn++) await finish(evening, (await called(evening))[0]);
  expect(await evening.get()).toMatchObject({ isOpenEnded: true });
  await evening.ask('evening.close');
  await finish(evening, (await called(evening))[0]);
  expect((await evening.get()).places.at(-1).entrant.name).toBe(first.home.name);
  const { id } = await evening.call('seasons.save', { name: 'Year' });
  await evening.call('seasons.addEvent', { id, competitionId: evening.id });
  const { rows } = await evening.call('seasons.get', { id });
  expect(rows.map(({ name }) => name).sort()).toEqual(letters(4).filter((name) => name !== first.home.name));
});

test('a partner is replaced, and played matches keep their players', async () => {
  const entrants = ['AB', 'CD', 'EF'].map((pair) => ({ pair: [...pair] }));
  const league = await organise([], { playedBy: { kind: 'pair' }, entrants, stages: [{ kind: 'round-robin' }] });
  await finish(league, await league.between('A / B', 'C / D'));
  const change = (players) => league.ask('entrants.changeTeam', { entrantId: 1, players });
  await expect(change(['X', 'Y'])).rejects.toThrow('one of them must stay');
  await expect(change(['A', 'C'])).rejects.toMatchObject({ code: 'entered-twice' });
  await change(['A', 'N']);
  await league.playOut();
  const own = (await league.fixtures({ entrantId: 1 })).map(pairOf).sort();
  expect(own.map((pairing) => pairing.match(/A \/ ./)[0]).sort()).toEqual(['A / B', 'A / N']);
  expect((await league.table()).find(({ entrant }) => entrant.id === 1)).toMatchObject({
    entrant: { name: 'A / N' },
    played: 2,
  });
  await league.call('safety.restore', { bytes: (await league.call('safety.backUp')).bytes });
  expect(await league.call('competitions.list')).toMatchObject([{ damage: null }]);
});

test('a cup’s rounds name their placement matches', async () => {
  const cup = await organise(letters(8), { stages: [{ kind: 'knockout', places: 'all' }] });
  const { rounds } = await cup.ask('competitions.fixtures');
  expect(rounds.map(({ name }) => inEnglish(name))).toEqual([
    'Quarter-final',
    'Semi-final · Places 5–8',
    'Final · Placement matches',
  ]);
});

test('one player who did not come does not stop a team day', async () => {
  const entrants = ['ABC', 'DEF', 'GHI', 'JKL'].map((players) => ({ name: players, players: [...players] }));
  const day = await organise([], {
    playedBy: { kind: 'team', size: 3 },
    entrants,
    stages: [{ kind: 'round-robin' }],
    ...tables(3),
  });
  await day.call('results.walkover', { fixtureId: (await called(day))[0].id, absent: 'home' });
  for (let [match] = await called(day); match; [match] = await called(day)) await finish(day, match);
  expect(await day.get(), 'all but his other eight games').toMatchObject({ played: 46, total: 54 });
});

test('the partner who comes in for someone who did not come is not waited for', async () => {
  const entrants = ['AB', 'CD', 'EF'].map((pair) => ({ pair: [...pair] }));
  const league = await organise([], { playedBy: { kind: 'pair' }, entrants, ...tables(1) });
  const [{ id: fixtureId, home }] = await called(league);
  await league.call('results.walkover', { fixtureId, absent: 'home' });
  await league.ask('entrants.changeTeam', { entrantId: home.entrantId, players: [home.players[0].id, 'N'] });
  expect((await league.ask('competitions.matchDay')).away).toEqual([]);
});

test('an evening that was closed before a place needed enough matches keeps its order', async () => {
  const evening = await organise(letters(4), { preset: 'open-evening', ...tables(1, { referees: false }) });
  const [first] = await called(evening);
  await evening.withdraw(first.home.name);
  await finish(evening, first, 9, 0);
  for (let turn = 0; turn < 8; turn++) await finish(evening, (await called(evening))[0], 0, 0);
  await evening.ask('evening.close');
  await finish(evening, (await called(evening))[0], 0, 0);
  const forget = "UPDATE competitions SET draws = json_remove(draws, '$[0].evening.needsMatches'), revision = 'older'";
  evening.club.write((db) => db.exec(forget));
  expect((await evening.get()).places[0].entrant.name).toBe(first.home.name);
});

test('someone stays away when the stage of his walkover is drawn again', async () => {
  const stages = [
    { kind: 'round-robin' },
    { kind: 'knockout', feed: { take: 'best', from: 0, perGroup: 4, bestNext: 0 } },
  ];
  const night = await organise(letters(5), { stages, ...tables(1) });
  await night.playOut({ stage: 0 });
  await night.call('results.walkover', { fixtureId: (await night.between('B', 'C', { stage: 1 })).id, absent: 'both' });
  await night.enter('E 9:0 D', { stage: 0, agreed: 'all' });
  expect((await night.between('A', 'E', { stage: 1 })).stage).toBe(1);
  expect((await night.ask('competitions.matchDay')).away).toHaveLength(2);
});

test.each([
  ['before its first match', false],
  ['after a match to which neither came', true],
])('an evening that ends %s has no winner', async (_, autoCall) => {
  const evening = await organise(letters(3), { preset: 'open-evening', ...tables(1, { autoCall }) });
  for (const { id } of await evening.fixtures())
    await evening.call('results.walkover', { fixtureId: id, absent: 'both' });
  await evening.ask('evening.close');
  expect([await evening.get(), await evening.ask('competitions.prizes')]).toMatchObject([
    { status: 'finished', winners: [] },
    [],
  ]);
});

test('a latecomer does not meet a pair that a merge has broken up', async () => {
  const entrants = ['AB', 'CD', 'EF'].map((pair) => ({ pair: [...pair] }));
  const league = await organise([], { playedBy: { kind: 'pair' }, entrants, stages: [{ kind: 'round-robin' }] });
  await league.call('results.walkover', { fixtureId: (await league.between('A / B', 'C / D')).id, absent: 'both' });
  await league.playOut();
  await league.call('players.merge', { keepId: 1, mergeId: 3, agreed: 'all' });
  await league.ask('entrants.add', { entrants: [{ pair: ['G', 'H'] }] });
  expect(await league.fixtures({ entrantId: 4 })).toHaveLength(2);
});
