import { expect, test } from 'vitest';
import { organise } from '../../testing/organiser.ts';

/** East has the reserves E4 and E5, and meets West first. */
async function teams(options = {}) {
  const squad = (name, size) => ({ name, players: Array.from({ length: size }, (_, at) => `${name[0]}${at + 1}`) });
  const entrants = [squad('East', 5), squad('West', 3), ...(options.third ? [squad('North', 4)] : [])];
  const event = await organise([], { playedBy: { kind: 'team', size: 3 }, entrants, ...options });
  const side = (meeting) => (meeting.home.name === 'East' ? 'home' : 'away');
  const east = async (at = 0) => (await event.fixtures({ entrantId: 1 }))[at];
  const idsOf = (names) => Promise.all(names.map(async (name) => name && (await event.ids([name]))[0]));
  return {
    ...event,
    east,
    /** East's player in each game of a meeting. */
    sent: async (at) => {
      const meeting = await east(at);
      return meeting.games.map((game) => game[side(meeting)].name ?? '-').join(' ');
    },
    lineUp: async (names, extra) => {
      const meeting = await east();
      return event.call('meetings.lineUp', {
        fixtureId: meeting.id,
        side: side(meeting),
        players: await idsOf(names),
        ...extra,
      });
    },
    win: async (count) => {
      const meeting = await east();
      for (const { id } of meeting.games.filter(({ status }) => status !== 'played').slice(0, count))
        await event.call('results.enter', { fixtureId: id, goals: { home: 1, away: 1, [side(meeting)]: 3 } });
    },
  };
}

test('a line-up is for one meeting, and a substitute comes on from the chosen game', async () => {
  const { lineUp, sent, win, ask } = await teams();
  const usual = await sent(1);
  await lineUp(['E2', 'E4', 'E1']);
  await win(3);
  await lineUp(['E5', 'E4', 'E1'], { fromGame: 7 });
  expect([await sent(0), await sent(1)]).toEqual(['E2 E4 E1 E2 E4 E1 E5 E4 E1', usual]);
  await win(6);
  const rows = await ask('competitions.individuals');
  expect(rows.slice(0, 4).map(({ rank, name, played, points }) => [rank, name, played, points].join(' '))).toEqual([
    '1 E4 3 6',
    '1 E1 3 6',
    '3 E2 2 4',
    '4 E5 1 2',
  ]);
  expect(rows[3]).toMatchObject({ team: 'East', goalsFor: 3, goalsAgainst: 1 });
});

test('a line-up follows its players when the squad is put in another order, and holds on to them', async () => {
  const { lineUp, sent, ask } = await teams();
  await lineUp(['E5', 'E2', 'E3']);
  const before = await sent();
  await ask('entrants.changeTeam', { entrantId: 1, players: ['E4', 'E5', 'E1', 'E3', 'E2'] });
  expect(await sent()).toBe(before);
  await expect(ask('entrants.changeTeam', { entrantId: 1, players: ['E4', 'E5', 'E1', 'E3'] })).rejects.toThrow(
    'E2 is in the line-up',
  );
});

test('an empty place loses its games, which count for no individual and come back when it is filled', async () => {
  const { lineUp, east, ask } = await teams();
  const lost = async () => (await east()).games.filter(({ status }) => status === 'walkover').length;
  await lineUp(['E1', null, 'E3']);
  expect([await lost(), await ask('competitions.individuals')]).toEqual([3, []]);
  await lineUp(['E1', 'E4', 'E3'], { fromGame: 4 });
  expect(await lost()).toBe(1);
});

test.each([
  [['E1', 'E1', 'E2'], 'E1 would have two places'],
  [['E2', 'E4', 'E3'], 'E2 would have two places'],
  [['W1', 'E2', 'E3'], 'Only the squad of East'],
  [['E1', 'E2'], 'A line-up has 3 places'],
])('after three games, the line-up %j is refused', async (names, sentence) => {
  const { lineUp, win } = await teams();
  await win(3);
  await expect(lineUp(names)).rejects.toThrow(sentence);
});

test('a substitution for someone who is at a table asks first', async () => {
  const { lineUp } = await teams({ hall: { tables: ['real'] } });
  expect(await lineUp(['E4', 'E2', 'E3'])).toMatchObject({ applied: false });
});

test('the resting team supplies the referees, and no reserve is asked', async () => {
  const { ask, call } = await teams({ third: true, preset: 'teams', hall: { tables: ['real', 'real'] } });
  for (let game = 0; game < 7; game++) {
    const called = (await ask('competitions.matchDay')).tables.flatMap(({ fixture }) => fixture ?? []);
    for (const { home, away, referee } of called) {
      expect(new Set([home.name[0], away.name[0], referee.name[0]]).size).toBe(3);
      expect(referee.name).toMatch(/[123]$/);
    }
    await call('results.enter', {
      fixtureId: called.toSorted((a, b) => a.id - b.id)[0].id,
      goals: { home: 1, away: 0 },
    });
  }
});
