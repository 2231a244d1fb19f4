import { expect, test } from 'vitest';
import { createRandom } from '../../../core/random.ts';
import { saying } from '../../../core/text/testing/saying.ts';
import { inEnglish } from '../../../core/text/translate.ts';
import { discardedBy, isOpen, letters, organise, pairOf } from '../../testing/organiser.ts';

const LEAGUE = { kind: 'round-robin' };
const best = (perGroup, extra = {}) => ({ kind: 'knockout', feed: { take: 'best', from: 0, perGroup }, ...extra });
const swiss = (rounds) => ({ stages: [{ kind: 'swiss', rounds }] });
const sortedPairs = (fixtures) => fixtures.map((fixture) => pairOf(fixture).split('-').sort().join('-')).sort();
const CIRCLE = ['A 1:0 B', 'B 1:0 C', 'C 1:0 A'];

test('a circle of equal wins shares a rank, and may stand as a shared title', async () => {
  const cup = await organise(letters(3), { stages: [LEAGUE] });
  await cup.play(...CIRCLE);
  expect(await cup.places()).toBe('1A 1B 1C');
  expect(await cup.get()).toMatchObject({ status: 'finished', winners: ['A', 'B', 'C'], ties: [{ required: false }] });
});

test('where a place must be decided the organiser is asked, and the lots are stored', async () => {
  const cup = await organise(letters(3), { stages: [LEAGUE, best(2)] });
  await cup.play(...CIRCLE);
  const asked = await cup.get();
  expect(asked.ties).toMatchObject([{ required: true, text: saying('A, B and C are level for place 1.') }]);
  expect(asked.stages[1].status).toBe('waiting');
  await cup.ask('ties.decide', { stage: 0, entrantIds: [1, 2, 3], method: 'lots' });
  const rows = await cup.table();
  expect(rows.map(({ rank, placedBy }) => [rank, placedBy])).toEqual([
    [1, 'lots'],
    [2, 'lots'],
    [3, 'lots'],
  ]);
  expect((await cup.fixtures({ stage: 1 })).map(pairOf)).toEqual([`${rows[0].entrant.name}-${rows[1].entrant.name}`]);
});

test('a play-off is played, and one that ends in a circle again asks again', async () => {
  const cup = await organise(letters(3), { stages: [LEAGUE, best(2)] });
  await cup.play(...CIRCLE);
  await cup.ask('ties.decide', { stage: 0, entrantIds: [1, 2, 3], method: 'play-off' });
  expect((await cup.get()).ties).toEqual([]);
  await cup.play(...CIRCLE);
  expect((await cup.get()).ties).toHaveLength(1);
  await cup.ask('ties.decide', { stage: 0, entrantIds: [1, 2, 3], method: 'play-off' });
  await cup.play('C 1:0 A', 'C 1:0 B', 'B 1:0 A');
  expect(await cup.order()).toBe('1C 2B 3A');
  expect((await cup.table())[0]).toMatchObject({ played: 2, placedBy: 'play-off' });
});

test("head-to-head goes by the mini-table's goal difference, not the overall one", async () => {
  const cup = await organise(letters(4), {
    stages: [LEAGUE],
    rules: { tiebreaks: ['head-to-head', 'goal-difference'] },
  });
  await cup.play('A 3:0 B', 'B 1:0 C', 'C 1:0 A', 'A 1:0 D', 'B 9:0 D', 'C 4:0 D');
  expect(await cup.order()).toBe('1A 2C 3B 4D');
  expect((await cup.table()).map(({ placedBy }) => placedBy)).toEqual([
    'head-to-head',
    'head-to-head',
    'head-to-head',
    null,
  ]);
});

test('Swiss avoids a rematch while it can, and says so when it cannot', async () => {
  const cup = await organise(letters(4), swiss(4));
  await cup.play('A 1:0 C', 'B 1:0 D', 'A 1:0 B', 'C 1:0 D');
  expect(sortedPairs(await cup.fixtures({ round: 3 }))).toEqual(['A-D', 'B-C']);
  expect(JSON.stringify((await cup.get()).stages)).not.toContain('has a rematch');
  await cup.playOpen();
  expect((await cup.fixtures({ round: 4 })).map(({ title }) => inEnglish(title))).toEqual([
    'Round 4 · Rematch',
    'Round 4 · Rematch',
  ]);
  expect(inEnglish((await cup.get()).stages[0].description.at(-1))).toBe(
    'Round 4 has a rematch, because no round without one exists.',
  );
});

test('among 17, each Swiss round has one bye, for the lowest who has had none', async () => {
  const cup = await organise(letters(17), swiss(6));
  const had = ['Q'];
  for (let round = 2; round <= 6; round++) {
    await cup.playOpen();
    const byes = (await cup.fixtures({ round })).filter(({ status }) => status === 'bye');
    expect(byes).toHaveLength(1);
    const rows = (await cup.table()).filter(({ entrant }) => !had.includes(entrant.name));
    const rested = rows.find(({ entrant }) => entrant.name === byes[0].home.name);
    expect(rested.points - 2).toBeLessThanOrEqual(Math.min(...rows.map(({ points }) => points)));
    had.push(rested.entrant.name);
  }
});

test('whoever rests in a round robin of five gets no match and no points', async () => {
  const cup = await organise(letters(5), { stages: [LEAGUE] });
  const { rounds } = await cup.ask('competitions.fixtures');
  expect(rounds.map(({ fixtures, resting }) => [fixtures.length, resting.length])).toEqual(Array(5).fill([2, 1]));
  await cup.playOpen({ round: 1 });
  expect((await cup.table()).find(({ entrant }) => entrant.id === rounds[0].resting[0].id)).toMatchObject({
    played: 0,
    points: 0,
  });
});

test('a correction with the same winner goes through; a new winner asks before undoing', async () => {
  const cup = await organise(letters(4), { preset: 'cup' });
  await cup.play('A 3:1 D', 'B 2:0 C', 'C 1:0 D', 'A 1:0 B');
  expect(await cup.enter('A 4:1 D')).toEqual({ applied: true });
  const asked = await cup.enter('D 4:1 A');
  expect(asked).toMatchObject({ applied: false, canKeepDraws: false });
  expect(discardedBy(asked).map(({ title }) => inEnglish(title))).toEqual(['Match for place 3', 'Final']);
  expect(await cup.places()).toBe('1A 2B 3C 4D');
  expect(await cup.enter('D 4:1 A', { agreed: 'all' })).toEqual({ applied: true });
  expect((await cup.fixtures({ only: 'open' })).map(pairOf)).toEqual(['A-C', 'D-B']);
  await cup.ask('competitions.undo');
  expect(await cup.places()).toBe('1A 2B 3C 4D');
});

test('a Swiss correction keeps the pairings, and only an unstarted round is offered a redraw', async () => {
  const cup = await organise(letters(8), swiss(3));
  await cup.playOpen();
  const drawn = sortedPairs(await cup.fixtures({ round: 2 }));
  expect((await cup.get()).stages[0]).toMatchObject({ canRedraw: true, redrawOffered: false });
  await cup.enter('E 9:0 A');
  expect((await cup.table())[0].entrant.name).toBe('E');
  expect(sortedPairs(await cup.fixtures({ round: 2 }))).toEqual(drawn);
  expect((await cup.get()).stages[0].redrawOffered).toBe(true);
  await cup.ask('draws.redraw', { stage: 0 });
  expect(sortedPairs(await cup.fixtures({ round: 2 }))).toContain('B-E');
  await cup.play('E 1:0 B', 'A 9:0 E');
  expect((await cup.get()).stages[0]).toMatchObject({ canRedraw: false, redrawOffered: false });
  await expect(cup.ask('draws.redraw', { stage: 0 })).rejects.toMatchObject({ code: 'play-begun' });
});

test('group winners are the top seeds, and each group has one player in each quarter', async () => {
  const cup = await organise(letters(20), { stages: [{ ...LEAGUE, groups: 4 }, best(4)] });
  await cup.playOut({ stage: 0 });
  const tables = await cup.ask('competitions.tables');
  const origin = new Map(
    tables.flatMap(({ group, rows }) => rows.map(({ entrant, rank }) => [entrant.id, { group, rank }])),
  );
  const [{ sections }] = await cup.ask('competitions.brackets');
  const lines = sections[0].rounds[0].fixtures.flatMap(({ home, away }) =>
    [home, away].map(({ entrantId }) => origin.get(entrantId)),
  );
  for (const quarter of [0, 4, 8, 12].map((at) => lines.slice(at, at + 4))) {
    expect(quarter.map(({ rank }) => rank)).toEqual([1, 4, 2, 3]);
    expect(new Set(quarter.map(({ group }) => group)).size).toBe(4);
  }
  const topHalf = lines.slice(0, 8).filter(({ rank }) => rank <= 2);
  expect(new Set(topHalf.map(({ group }) => group)).size).toBe(4);
});

test.each([
  ['annul-all', 5, { played: 0, points: 0 }, 'annulled'],
  ['annul-below-half', 2, { played: 0, points: 0 }, 'annulled'],
  ['annul-below-half', 4, { played: 7, points: 8 }, 'played'],
  ['forfeit-rest', 2, { played: 7, points: 4, goalsAgainst: 15 }, 'played'],
])('under %s, someone leaves after %i of 7 matches', async (withdrawal, played, row, status) => {
  const cup = await organise(letters(8), { stages: [LEAGUE], rules: { withdrawal } });
  await cup.play(...['B', 'C', 'D', 'E', 'F'].slice(0, played).map((other) => `A 2:0 ${other}`));
  await cup.withdraw('A');
  expect((await cup.table()).find(({ entrant }) => entrant.name === 'A')).toMatchObject({ ...row, withdrawn: true });
  expect(await cup.between('A', 'B')).toMatchObject({ status, score: { decider: 'regular-time' } });
  expect((await cup.call('players.record', { id: 1 })).totals.won).toBe(played);
});

test("a leaver's open match is settled, the round ends, and no later draw has them", async () => {
  const cup = await organise(letters(6), { stages: [{ kind: 'swiss', rounds: 2 }, best(6)] });
  await cup.play('B 1:0 E', 'C 1:0 F');
  await cup.withdraw('A');
  expect(await cup.between('A', 'D')).toMatchObject({ status: 'walkover', winner: 'away' });
  await cup.playOut();
  expect(await cup.fixtures({ entrantId: 1 })).toHaveLength(1);
  expect(await cup.places()).toMatch(/6A$/);
});

test.each([
  ['groups', { stages: [{ ...LEAGUE, groups: 2 }] }, 10, 10],
  ['Swiss', swiss(3), 6, 1],
  ['a knockout', { stages: [{ kind: 'knockout' }] }, 6, 2],
])("two latecomers join %s, and nobody else's pairing or result changes", async (_, format, size, gained) => {
  const cup = await organise(letters(size), format);
  const [first] = await cup.fixtures({ only: 'open' });
  await cup.enter(`${first.home.name} 2:1 ${first.away.name}`);
  const firstRound = async () => (await cup.fixtures()).filter(({ title }) => !/Semi|Final/.test(inEnglish(title)));
  const facts = (fixtures) => fixtures.map((one) => [one.id, pairOf(one), one.round, one.score]);
  const before = await firstRound();
  await cup.add(['X', 'Y']);
  const { true: theirs, false: others } = Object.groupBy(await firstRound(), (one) => /[XY]/.test(pairOf(one)));
  expect(facts(others)).toEqual(facts(before));
  expect(theirs.filter(isOpen)).toHaveLength(gained);
});

test('when neither comes to a knockout match both are out, and the next opponent has a walkover', async () => {
  const cup = await organise(letters(8), { stages: [{ kind: 'knockout' }] });
  await cup.call('results.walkover', { fixtureId: (await cup.between('A', 'H')).id, absent: 'both' });
  await cup.playOut();
  expect((await cup.fixtures({ round: 2 }))[0]).toMatchObject({
    status: 'walkover',
    winner: 'away',
    away: { name: 'D' },
  });
  expect(await cup.places()).toBe('1B 2D 3C 4E 4F 4G 7A 7H');
});

test('when neither comes to the final, nobody has won', async () => {
  const cup = await organise(letters(3), { preset: 'cup' });
  await cup.play('B 1:0 C');
  await cup.call('results.walkover', { fixtureId: (await cup.between('A', 'B')).id, absent: 'both' });
  expect(await cup.get()).toMatchObject({ status: 'finished', winners: [] });
  expect(await cup.places()).toBe('2B 3C 4A');
});

test('a free table gets a match whose players and referee are free, and the work is spread evenly', async () => {
  const cup = await organise(letters(12), { preset: 'club-night', hall: { tables: Array(4).fill('real') } });
  const start = cup.time.now;
  const promised = (await cup.ask('competitions.matchDay')).finishAt;
  const refereed = new Map(letters(12).map((name) => [name, 0]));
  for (let match = 0; match < 34; match++) {
    const busy = (await cup.ask('competitions.matchDay')).tables.filter(({ fixture }) => fixture);
    const people = busy.flatMap(({ fixture }) => [fixture.home.name, fixture.away.name, fixture.referee.name]);
    expect(new Set(people).size).toBe(people.length);
    const { fixture, calledAt } = busy.toSorted((a, b) => a.calledAt - b.calledAt)[0];
    refereed.set(fixture.referee.name, refereed.get(fixture.referee.name) + 1);
    cup.time.now = Math.max(cup.time.now, calledAt + 13 * 60_000);
    await cup.enter([fixture.home.name, fixture.away.name].sort().join(' 1:0 '));
  }
  expect((await cup.get()).status).toBe('finished');
  expect(Math.max(...refereed.values()) - Math.min(...refereed.values())).toBeLessThanOrEqual(2);
  expect((cup.time.now - start) / (promised - start)).toBeLessThan(1.15);
});

test.each([
  [12, 8],
  [13, 9],
])('called a round at a time, the groups of %i on four tables take the fewest rounds, %i', async (size, fewest) => {
  const hall = { tables: Array(4).fill('real'), autoCall: false };
  const cup = await organise(letters(size), { stages: [{ kind: 'round-robin', groups: 2 }], hall });
  for (let round = 0; round < fewest; round++) {
    await cup.ask('matchDay.call');
    for (const { fixture } of (await cup.ask('competitions.matchDay')).tables)
      if (fixture) await cup.enter(`${fixture.home.name} 1:0 ${fixture.away.name}`);
  }
  expect((await cup.get()).status).toBe('finished');
});

test('two competitions of one event never call anyone in both', async () => {
  const hall = { tables: ['real', 'real'] };
  const league = await organise(letters(7), { name: 'League', stages: [{ kind: 'round-robin' }], hall });
  const cup = await organise(letters(5), { preset: 'cup', partOf: league.id }, league);
  for (let played = 0; played < 21 + 5; played++) {
    const called = [...(await cup.fixtures()), ...(await league.fixtures())].filter(
      ({ status }) => status === 'called',
    );
    expect(new Set(called.map(({ table }) => table)).size).toBe(called.length);
    const people = called.flatMap(({ home, away, referee }) => [home.name, away.name, referee.name]);
    expect(new Set(people).size).toBe(people.length);
    await cup.call('results.enter', { fixtureId: called[0].id, goals: { home: 1, away: 0 } });
  }
  expect([(await cup.get()).status, (await league.get()).status]).toEqual(['finished', 'finished']);
});

test('a competition outside the event of another says who is called in both', async () => {
  const hall = { tables: ['real'], referees: false };
  const trial = await organise(['A', 'B'], { name: 'Trial', hall });
  const cup = await organise(['A', 'C'], { hall }, trial);
  const clashes = async () => (await cup.ask('competitions.matchDay')).calledInBoth;
  expect(await clashes()).toMatchObject([{ name: 'Trial', players: [{ name: 'A' }] }]);
  await trial.ask('competitions.archive', { archived: true });
  expect(await clashes()).toEqual([]);
});

test('all 16 places are played out', async () => {
  const cup = await organise(letters(16), { stages: [{ kind: 'knockout', places: 'all' }] });
  await cup.playOut();
  expect(await cup.fixtures()).toHaveLength(32);
  expect(await cup.places()).toBe(
    letters(16)
      .map((name, at) => `${at + 1}${name}`)
      .join(' '),
  );
});

test.each([1, 2, 3])(
  'called automatically, two groups of six on four tables take the fewest rounds, 8 (order %i)',
  async (seed) => {
    const cup = await organise(letters(12), {
      stages: [{ kind: 'round-robin', groups: 2 }],
      hall: { tables: Array(4).fill('real') },
    });
    const { shuffled } = createRandom(seed);
    for (let round = 0; round < 8; round++) {
      cup.time.now += 13 * 60_000;
      for (const { fixture } of shuffled((await cup.ask('competitions.matchDay')).tables))
        if (fixture) await cup.enter(`${fixture.home.name} 1:0 ${fixture.away.name}`);
    }
    expect((await cup.get()).status).toBe('finished');
  },
);

test('no table waits for a match that is long overdue', async () => {
  const cup = await organise(letters(12), {
    stages: [{ kind: 'round-robin', groups: 2 }],
    hall: { tables: Array(4).fill('real'), referees: false },
  });
  cup.time.now += 40 * 60_000;
  const [{ fixture }] = (await cup.ask('competitions.matchDay')).tables;
  await cup.enter(`${fixture.home.name} 1:0 ${fixture.away.name}`);
  expect((await cup.ask('competitions.matchDay')).tables[0].fixture).not.toBeNull();
});
