import { expect, test } from 'vitest';
import { letters, organise } from '../../testing/organiser.ts';

const [SATURDAY, SUNDAY] = ['2030-01-12', '2030-01-13'];
const at = (day, time) => new Date(`${day}T${time}`).getTime();
const shown = (when) => `${new Date(when).getDate()} ${new Date(when).toTimeString().slice(0, 5)}`;
const HOURS = { start: '10:00', end: '11:00' };

/** Four Swiss rounds of eight on four tables, drawn two days before. */
async function weekend(more) {
  const main = await organise(letters(8), {
    date: SATURDAY,
    stages: [{ kind: 'swiss', rounds: 4 }],
    hall: { tables: Array(4).fill('real'), referees: false, matchMinutes: 20 },
    schedule: { ...HOURS, otherDays: [{ date: SUNDAY, start: '09:00', end: '12:00' }] },
    ...more,
  });
  const day = () => main.ask('competitions.matchDay');
  const calledAt = async (date, time) => {
    main.time.now = at(date, time);
    await main.call('matchDay.callDue');
    return (await day()).tables.filter(({ fixture }) => fixture).length;
  };
  const playAt = (date, time) => {
    main.time.now = at(date, time);
    return main.playOpen();
  };
  const times = async () => {
    const { rounds, dayEnds, endsAt } = await main.ask('competitions.timetable');
    return [rounds.map(({ startsAt }) => shown(startsAt)), [...dayEnds, endsAt].map(shown)];
  };
  return { ...main, day, calledAt, playAt, times };
}

test('nothing is called before the first day or during the night, and the next morning needs no press', async () => {
  const cup = await weekend();
  expect([await cup.calledAt('2030-01-11', '23:00'), await cup.calledAt(SATURDAY, '09:30')]).toEqual([0, 4]);
  await cup.playAt(SATURDAY, '11:05');
  expect(await cup.day()).toMatchObject({ resumes: { date: SUNDAY, time: '09:00' } });
  const writes = cup.events.length;
  expect([await cup.calledAt(SUNDAY, '08:59'), cup.events.length]).toEqual([0, writes]);
  expect(await cup.calledAt(SUNDAY, '09:00')).toBe(4);
  await cup.playAt(SUNDAY, '09:20');
  const days = (await cup.fixtures({ only: 'settled' })).map(({ date }) => date);
  expect(days).toEqual([...Array(4).fill(SATURDAY), ...Array(4).fill(SUNDAY)]);
});

test('the timetable goes on the next morning, and keeps a dated round for its day', async () => {
  const cup = await weekend();
  expect(await cup.times()).toEqual([
    ['12 10:00', '12 10:21', '12 10:43', '13 09:00'],
    ['12 11:04', '13 09:21'],
  ]);
  await cup.ask('calendar.dateRounds', { rounds: [2, 4], first: { date: SUNDAY }, roundsADay: 3 });
  expect(await cup.times()).toEqual([
    ['12 10:00', '13 09:00', '13 09:21', '13 09:43'],
    ['12 10:21', '13 10:04'],
  ]);
  await cup.calledAt(SATURDAY, '10:00');
  expect([(await cup.day()).dayEndsAt, (await cup.day()).finishAt].map(shown)).toEqual(['12 10:21', '13 10:04']);
  await cup.playAt(SATURDAY, '10:20');
  expect(await cup.calledAt(SATURDAY, '10:30')).toBe(0);
  await expect(cup.ask('matchDay.call')).rejects.toThrow(`The next matches are on ${SUNDAY}`);
});

test('the organiser can go on after closing time, and can call a match before its day', async () => {
  const cup = await weekend();
  await cup.call('matchDay.call', { fixtureId: (await cup.fixtures())[0].id });
  expect(await cup.calledAt('2030-01-11', '12:00')).toBe(1);
  await cup.playAt(SATURDAY, '11:05');
  await cup.ask('matchDay.call');
  expect(await cup.calledAt(SATURDAY, '11:06')).toBe(4);
});

test('a match that is moved to a later day leaves its table, after a question', async () => {
  const cup = await weekend();
  await cup.calledAt(SATURDAY, '10:00');
  const move = { fixtureId: (await cup.fixtures())[0].id, appointment: { date: SUNDAY } };
  expect(await cup.call('calendar.dateFixture', move)).toMatchObject({ consequences: [{ kind: 'table' }] });
  await cup.call('calendar.dateFixture', { ...move, agreed: 'all' });
  expect(await cup.calledAt(SATURDAY, '10:01')).toBe(3);
});

test("a side competition on Sunday has Sunday's hours, and moves with the main competition's date", async () => {
  const cup = await weekend();
  await cup.ask('calendar.dateRounds', { stage: 0, rounds: [4, 4], first: { date: SUNDAY } });
  const side = await organise(['X', 'Y'], { name: 'Side', partOf: cup.id, date: SUNDAY }, cup);
  expect((await side.get()).setup.schedule).toMatchObject({ start: '09:00', otherDays: [{ date: SATURDAY }] });
  await cup.ask('competitions.update', { date: '2030-01-19' });
  expect((await cup.get()).setup).toMatchObject({ roundDates: [{ date: '2030-01-20' }] });
  expect((await side.get()).setup).toMatchObject({ date: '2030-01-20', schedule: { start: '09:00' } });
  await cup.ask('competitions.undo');
  expect((await side.get()).date).toBe(SUNDAY);
});

test.each([
  [{ ...HOURS, otherDays: [{ date: SUNDAY, start: '09:00' }] }, `${SUNDAY} lacks one`],
  [{ ...HOURS, otherDays: [{ ...HOURS, date: SATURDAY }] }, 'a date of its own'],
  [{ ...HOURS, otherDays: [{ ...HOURS, date: '2030-01-11' }] }, `after ${SATURDAY}`],
  [{ start: '20:00', end: '11:00', otherDays: [{ ...HOURS, date: SUNDAY }] }, 'must end before the next'],
])('days that do not follow one another are refused: %j', async (schedule, sentence) => {
  await expect(weekend({ schedule })).rejects.toThrow(sentence);
  await expect((await weekend()).ask('competitions.update', { schedule })).rejects.toThrow(sentence);
});

test("an evening that goes on after midnight does not call the next day's matches", async () => {
  const schedule = { start: '18:00', end: '01:00', otherDays: [{ ...HOURS, date: SUNDAY }] };
  const cup = await weekend({ schedule, hall: { tables: Array(5).fill('real'), referees: false } });
  await organise(['X', 'Y'], { name: 'Side', partOf: cup.id, date: SUNDAY }, cup);
  expect([await cup.calledAt(SUNDAY, '00:10'), await cup.calledAt(SUNDAY, '10:00')]).toEqual([4, 5]);
});

test("a fixture's own date moves with the event, and a side competition that moves alone keeps its rounds' dates", async () => {
  const cup = await weekend();
  const side = await organise(letters(4), { name: 'Side', partOf: cup.id, stages: [{ kind: 'round-robin' }] }, cup);
  await side.ask('calendar.dateRounds', { rounds: [3, 3], first: { date: SUNDAY } });
  for (const { fixtures } of [cup, side])
    await cup.call('calendar.dateFixture', { fixtureId: (await fixtures())[0].id, appointment: { date: SUNDAY } });
  const dates = async () =>
    [(await cup.fixtures())[0], (await side.fixtures())[0], (await side.fixtures())[5]].map(({ date }) => date);
  await side.ask('competitions.update', { date: SUNDAY });
  expect(await dates()).toEqual(Array(3).fill(SUNDAY));
  await cup.ask('competitions.update', { date: '2030-01-19' });
  expect(await dates()).toEqual(Array(3).fill('2030-01-20'));
});

test("Sunday's side competition can have its hours changed once it has left the event", async () => {
  const cup = await weekend();
  const side = await organise(['X', 'Y'], { name: 'Side', partOf: cup.id, date: SUNDAY }, cup);
  await side.ask('events.join', { mainId: null });
  await side.ask('competitions.update', { schedule: { ...(await side.get()).setup.schedule, end: '13:00' } });
  expect((await side.get()).setup.schedule.end).toBe('13:00');
});

test('in an event the timetable waits for those who play in two competitions', async () => {
  const endWith = async (names) => {
    const cup = await weekend({
      schedule: { start: '10:00' },
      hall: { tables: Array(8).fill('real'), referees: false },
    });
    await organise(
      names,
      { name: 'Side', partOf: cup.id, stages: [{ kind: 'round-robin' }], hall: { referees: false } },
      cup,
    );
    return (await cup.times())[1];
  };
  // Four Swiss rounds and three of the side competition, at 13 minutes and 8% for waiting.
  expect([await endWith([...'WXYZ']), await endWith([...'ABCD'])]).toEqual([['12 10:56'], ['12 11:38']]);
});

test("an open evening for Sunday makes no match while Saturday's play goes on after midnight", async () => {
  const hours = { start: '20:00', end: '01:00' };
  const cup = await weekend({
    hall: { tables: Array(5).fill('real'), referees: false },
    schedule: { ...hours, otherDays: [{ ...hours, date: SUNDAY }] },
  });
  const evening = await organise(
    [...'WXYZ'],
    { name: 'Evening', partOf: cup.id, date: SUNDAY, preset: 'open-evening' },
    cup,
  );
  await cup.calledAt(SUNDAY, '00:10');
  expect(await evening.fixtures()).toEqual([]);
  await cup.calledAt(SUNDAY, '20:00');
  expect(await evening.fixtures()).toHaveLength(1);
});
