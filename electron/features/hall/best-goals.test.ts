import { expect, test } from 'vitest';
import { createMatch } from '../../../core/game/match/match.ts';
import { packReplay } from '../../../core/game/match/replay.ts';
import { createWorld, loadPhysics } from '../../../core/game/table/world.ts';
import { bySide } from '../../../core/vocabulary.ts';
import { letters, organise } from '../../testing/organiser.ts';
import { testClub } from '../../testing/test-club.ts';
import { erase } from '../privacy/testing/outputs.ts';

await loadPhysics();
const world = createWorld();
const match = createMatch({ world, settings: {}, seed: 1 });
const snapshot = match.snapshot();
const replay = packReplay({ side: 'home', end: 1, strikeAt: 0, goalAt: 0 }, [{ time: 0, poses: match.poses() }], []);
world.free();

const HOUR = 3_600_000;
const KITS = { home: 'red', away: 'yellow' };

async function evening(options = {}) {
  const league = await organise(letters(4), options);
  /** `goals` names each scorer with his second, in the order of play. */
  const onScreen = async (one, other, ...goals) => {
    const fixture = await league.between(one, other);
    const scored = goals.map(([name, second]) => {
      const side = fixture.home.name === name ? 'home' : 'away';
      return { side, second, minute: Math.ceil(second / 60), ownGoal: false, replay: { ...replay, side } };
    });
    const score = bySide((side) => scored.filter((goal) => goal.side === side).length);
    await league.call('matches.report', {
      key: crypto.randomUUID(),
      fixtureId: fixture.id,
      players: bySide((side) => fixture[side].players.map(({ id }) => id)),
      kits: KITS,
      report: {
        ...snapshot.report,
        score,
        shots: score,
        decider: 'regular-time',
        shootOut: null,
        seconds: 600,
        goals: scored,
      },
    });
  };
  return { ...league, onScreen };
}

const shown = async ({ ask }) =>
  (await ask('hall.bestGoals')).map(({ teams, side, reasons }) => `${teams[side].name} ${reasons[0]}`);

/** A's late winner is the best goal, then comes D's equaliser, and then the two openers. */
async function twoMatches() {
  const league = await evening();
  await league.onScreen('C', 'D', ['C', 100], ['D', 200]);
  await league.onScreen('A', 'B', ['A', 595]);
  return league;
}
const ALL = ['A late-winner', 'D equaliser', 'C opener'];
const WITHOUT_A = ALL.slice(1);

test("the board gets the three best goals of all the day's matches on screen, with their replays", async () => {
  const league = await evening();
  await league.play('A 3:0 C');
  expect(await shown(league)).toEqual([]);
  await league.onScreen('B', 'D', ['B', 50]);
  await league.onScreen('C', 'D', ['C', 100], ['D', 200], ['C', 300], ['C', 400]);
  await league.onScreen('A', 'B', ['A', 595]);
  expect(await shown(league)).toEqual(['A late-winner', 'D equaliser', 'C lead']);
  const [best] = await league.ask('hall.bestGoals');
  expect(best).toMatchObject((await league.call('matches.moments', { matchId: best.matchId }))[0]);
});

test('an evening keeps its goals past midnight, but not into the next day', async () => {
  const league = await twoMatches();
  await league.call('club.update', { timeZone: 'UTC' });
  league.time.now += 8 * HOUR;
  expect(await shown(league)).toEqual(ALL);
  league.time.now += 8 * HOUR;
  expect(await shown(league)).toEqual([]);
});

test('there are none while a match is at a real table', async () => {
  const league = await evening({ hall: { tables: ['real'], autoCall: false } });
  await league.onScreen('A', 'B', ['A', 595]);
  await league.call('matchDay.call', { fixtureId: (await league.between('C', 'D')).id, table: 1 });
  expect(await shown(league)).toEqual([]);
  await league.play('C 1:0 D');
  expect(await shown(league)).toEqual(['A late-winner']);
});

test('they are shown while the next match on screen is called but has not begun', async () => {
  const league = await evening({ hall: { tables: ['screen'], autoCall: true } });
  await league.onScreen('A', 'B', ['A', 595]);
  expect((await league.fixtures()).some(({ status }) => status === 'called')).toBe(true);
  expect(await shown(league)).toEqual(['A late-winner']);
});

test('there are none while a match is played on screen without a call, until it is left for later', async () => {
  const league = await twoMatches();
  const fixture = await league.between('A', 'C');
  const sides = bySide((side) => {
    const [{ id: playerId, name }] = fixture[side].players;
    return { playerId, name, kit: KITS[side], computer: null, device: 'pointer' };
  });
  const lineUp = { key: 'being-played', fixtureId: fixture.id, sides };
  await league.call('matches.save', { lineUp, snapshot, opening: 'only-window' });
  expect(await shown(league)).toEqual([]);
  league.time.now += HOUR / 30;
  expect(await shown(league)).toEqual(ALL);
});

test('a corrected result loses its goals, and an undo or a restore brings them back', async () => {
  const league = await twoMatches();
  const { bytes } = await league.call('safety.backUp');
  const { id: fixtureId } = (await league.fixtures()).find((one) => one.entered && one.winner);
  await league.call('results.enter', { fixtureId, goals: { home: 4, away: 4 }, agreed: 'all' });
  expect(await shown(league)).toEqual(WITHOUT_A);
  await league.ask('competitions.undo', { agreed: 'all' });
  expect(await shown(league)).toEqual(ALL);
  await league.ask('competitions.undo', { agreed: 'all' });
  expect(await shown(league)).toEqual(WITHOUT_A);
  await league.call('safety.restore', { bytes });
  expect(await shown(league)).toEqual(ALL);
});

test('a withdrawal takes the goals of the results that it annuls', async () => {
  const league = await twoMatches();
  await league.withdraw('B', { agreed: 'all' });
  expect((await league.between('A', 'B')).status).toBe('annulled');
  expect(await shown(league)).toEqual(WITHOUT_A);
});

test('a scorer goes by the name that the fixtures give him after a merge or an erasure', async () => {
  const league = await twoMatches();
  expect(await shown(league)).toEqual(ALL);
  const [mergeId, keepId] = await league.ids(['A', 'Anna']);
  await league.call('players.merge', { keepId, mergeId, agreed: 'all' });
  expect((await shown(league))[0]).toBe('Anna late-winner');
  await erase(league, 'Anna');
  expect(JSON.stringify(await league.ask('hall.bestGoals'))).not.toContain('Anna');
});

test('the goals go along with a hand-over', async () => {
  const league = await twoMatches();
  const { call } = await testClub({ clock: () => league.time.now });
  const { competitionId: id } = await call('handover.import', { file: await league.ask('handover.export') });
  expect(await shown({ ask: (name) => call(name, { id }) })).toEqual(ALL);
});
