import { expect, test } from 'vitest';
import { letters, organise } from '../../testing/organiser.ts';

const at = (time, day = '2030-01-12') => new Date(`${day}T${time}`).getTime();
const clock = (when) => new Date(when).toTimeString().slice(0, 5);
const hallOf = (count, more) => ({ tables: Array(count).fill('real'), referees: false, matchMinutes: 20, ...more });

/** Four Swiss rounds of eight on four tables, drawn two days before. Waiting adds 8% to a round's 20 minutes. */
async function day(schedule) {
  const cup = await organise(letters(8), {
    date: '2030-01-12',
    stages: [{ kind: 'swiss', rounds: 4 }],
    hall: hallOf(4),
    schedule,
  });
  const times = async () => {
    const { rounds, endsAt } = await cup.ask('competitions.timetable');
    return [...rounds.map(({ startsAt, status }) => `${clock(startsAt)} ${status}`), clock(endsAt)];
  };
  return { ...cup, times };
}

test('a start time and a break give each round its time, and the match day the same end', async () => {
  const cup = await day({ start: '10:00', breaks: [{ at: '10:40', minutes: 30 }] });
  expect(await cup.times()).toEqual(['10:00 planned', '10:21 planned', '11:13 planned', '11:34 planned', '11:56']);
  expect(clock((await cup.ask('competitions.matchDay')).finishAt)).toBe('11:56');
});

test('the timetable follows the real pace, which counts neither the wait for the start nor a break', async () => {
  const cup = await day({ start: '10:00', breaks: [{ at: '10:15', minutes: 30 }] });
  cup.time.now = at('09:00');
  await cup.call('matchDay.callDue');
  cup.time.now = at('10:10');
  await cup.playOpen();
  expect(await cup.times()).toEqual(['10:00 over', '10:10 running', '10:50 planned', '11:00 planned', '11:10']);
  cup.time.now = at('10:50');
  await cup.playOpen();
  expect((await cup.ask('competitions.matchDay')).minutesPerMatch).toBe(10);
});

test('an evening may close after midnight, and breaks that overlap are one', async () => {
  const cup = await day({
    start: '23:30',
    end: '01:00',
    breaks: [
      { at: '00:10', minutes: 20 },
      { at: '00:00', minutes: 15 },
    ],
  });
  expect(await cup.ask('competitions.timetable')).toMatchObject({
    closesAt: at('01:00', '2030-01-13'),
    breaks: [{ from: at('00:00', '2030-01-13'), to: at('00:30', '2030-01-13') }],
  });
});

test.each([
  [
    3,
    6,
    [
      [1, 2],
      [3, 4],
      [5, 6],
    ],
  ],
  [
    2,
    3,
    [
      [1, 1],
      [2, 3],
    ],
  ],
  [
    3,
    2,
    [
      [1, 1],
      [1, 1],
      [2, 2],
    ],
  ],
])(
  '%i groups on %i tables keep their own, with their own referees, and the knockout uses any',
  async (groups, count, own) => {
    const stages = [
      { kind: 'round-robin', groups },
      { kind: 'knockout', feed: { take: 'best', from: 0, perGroup: 2 } },
    ];
    const cup = await organise(letters(6 * groups), {
      stages,
      hall: hallOf(count, { groupTables: true, referees: true }),
    });
    const [{ groupTables, groups: members }] = (await cup.get()).stages;
    expect(groupTables).toEqual(own);
    for (let turn = 0; (await cup.get()).status !== 'finished'; turn++) {
      const called = (await cup.ask('competitions.matchDay')).tables.flatMap(({ fixture }) => fixture ?? []);
      const { id: fixtureId, stage, group, table, referee, home, away } = called[turn % called.length];
      if (stage === 0) {
        expect(table >= own[group][0] && table <= own[group][1]).toBe(true);
        expect(members[group].map(({ name }) => name)).toContain(referee.name);
      }
      const lead = away.entrantId - home.entrantId;
      await cup.call('results.enter', { fixtureId, goals: { home: Math.max(0, lead), away: Math.max(0, -lead) } });
    }
  },
);

test('every proposed format ends before the hall closes, and more time gives everyone more matches', async () => {
  const { call } = await organise(letters(2));
  const propose = (entrants, tables, end) =>
    call('competitions.propose', {
      entrants,
      date: '2030-01-12',
      hall: { tables: Array(tables).fill('real') },
      schedule: { start: '10:00', end, breaks: [{ at: '12:00', minutes: 30 }] },
    });
  for (const [entrants, tables] of [
    [5, 1],
    [12, 4],
    [37, 8],
    [120, 30],
  ]) {
    const [short, long] = [await propose(entrants, tables, '12:45'), await propose(entrants, tables, '19:00')];
    expect([short.minutes, long.minutes]).toEqual([135, 510]);
    for (const { minutes, formats } of [short, long])
      for (const format of formats) expect(format.minutes).toBeLessThanOrEqual(minutes);
    expect(long.formats[0].fewestMatches).toBeGreaterThan(short.formats[0].fewestMatches);
  }
  const { formats } = await propose(120, 2, '11:00');
  expect(formats.map(({ stages }) => stages.map(({ stage }) => stage.kind))).toEqual([['knockout']]);
});
