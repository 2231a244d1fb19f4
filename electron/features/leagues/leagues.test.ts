import { describe, expect, test } from 'vitest';
import { nextSeasonName } from '../../../core/club/competitions/season-name.ts';
import { inEachLanguage, inEnglish } from '../../../core/text/translate.ts';
import { letters, organise } from '../../testing/organiser.ts';

const DAY = 86_400_000;
const thursdays = { rounds: [1, 6], first: { date: '2030-01-17', time: '19:30', venue: ' The  Stag ' }, everyWeeks: 2 };

async function league() {
  const event = await organise(letters(4));
  await event.ask('calendar.dateRounds', thursdays);
  const agenda = async () => {
    const { next, overdue } = await event.call('calendar.agenda');
    return [overdue, next].map((items) => items.map(({ date, what }) => `${date} ${inEnglish(what)}`));
  };
  return { ...event, agenda };
}

describe('the calendar', () => {
  test('every second Thursday dates all rounds, across the change to summer time, and a latecomer’s fixtures too', async () => {
    const { fixtures, add } = await league();
    const dates = async () => [...new Set((await fixtures()).map(({ date }) => date))];
    expect(await dates()).toEqual(['01-17', '01-31', '02-14', '02-28', '03-14', '03-28'].map((day) => `2030-${day}`));
    await add(['E']);
    for (const fixture of (await fixtures()).filter(({ round }) => round <= 6))
      expect(fixture).toMatchObject({ time: '19:30', venue: 'The Stag' });
  });

  test('two rounds can share a day, and dates can be taken away and brought back by undo', async () => {
    const { fixtures, ask } = await league();
    const days = async () => (await fixtures({ entrantId: 1 })).map(({ date }) => date?.slice(5) ?? null);
    await ask('calendar.dateRounds', { ...thursdays, everyWeeks: 1, roundsADay: 2 });
    const before = await days();
    expect(before).toEqual(['01-17', '01-17', '01-24', '01-24', '01-31', '01-31']);
    await ask('calendar.dateRounds', { rounds: [5, 6], first: null });
    expect((await days()).slice(3)).toEqual(['01-24', null, null]);
    await ask('competitions.undo');
    expect(await days()).toEqual(before);
  });

  test('a postponed fixture waits for a date, keeps it when its round moves, and is rated on that day', async () => {
    const { fixtures, call, ask, agenda, time } = await league();
    const [{ id: fixtureId, home, away }] = await fixtures();
    const own = async () => (await call('fixtures.get', { fixtureId })).fixture;
    await call('calendar.dateFixture', { fixtureId, appointment: null, postponed: true });
    expect(await own()).toMatchObject({ date: null, venue: null, postponed: { from: '2030-01-17' } });
    expect((await agenda())[0]).toEqual([`null ${home.name} – ${away.name}`]);
    await call('calendar.dateFixture', { fixtureId, appointment: { date: '2030-02-01' }, postponed: true });
    await ask('calendar.dateRounds', { rounds: [1, 1], first: { date: '2030-01-18' } });
    expect(await own()).toMatchObject({ date: '2030-02-01', postponed: { from: '2030-01-17' } });
    time.now += 30 * DAY;
    await call('results.enter', { fixtureId, goals: { home: 1, away: 0 } });
    const { playedAt } = await call('matches.get', { matchId: (await own()).matchId });
    expect(new Date(playedAt).toISOString()).toContain('2030-02-01');
    await expect(call('calendar.dateFixture', { fixtureId, appointment: null })).rejects.toThrow('keeps its date');
  });

  test('a round is overdue from the day after its date until it is played, or its league archived', async () => {
    const { agenda, time, playOpen, ask } = await league();
    time.now += 7 * DAY;
    expect((await agenda()).map((items) => items[0])).toEqual([undefined, '2030-01-17 Round 1']);
    time.now += 15 * DAY;
    await playOpen({ round: 1 });
    expect((await agenda()).map((items) => items[0])).toEqual(['2030-01-31 Round 2', '2030-02-14 Round 3']);
    await ask('competitions.archive', { archived: true });
    expect(await agenda()).toEqual([[], []]);
  });

  test.each([
    [{ first: { date: '2030-02-30' } }, 'invalid-input'],
    [{ first: { date: '9999-12-31' } }, 'date-too-late'],
    [{ first: { date: '2030-02-01', venue: 'x'.repeat(99) } }, 'name-too-long'],
    [{ stage: 3 }, 'unknown-stage'],
  ])('%j is refused', async (wrong, code) => {
    await expect((await league()).ask('calendar.dateRounds', { ...thursdays, ...wrong })).rejects.toMatchObject({
      code,
    });
  });
});

describe('adjusted points', () => {
  test('move a row, are footnoted with their reasons, and leave head-to-head to the matches', async () => {
    const { play, ask, order, table } = await organise(letters(3), { rules: { tiebreaks: ['head-to-head'] } });
    await play('A 1:0 B', 'A 1:0 C', 'B 1:0 C');
    await ask('entrants.adjust', { entrantId: 1, adjustments: [{ points: -2, reason: 'Came <late>' }] });
    expect([await order(), (await table())[0].placedBy]).toEqual(['1A 2B 3C', 'head-to-head']);
    await ask('entrants.adjust', {
      entrantId: 1,
      adjustments: [{ points: -2, reason: 'Came <late>' }, { points: -1 }],
    });
    const [{ rows, footnotes }] = await ask('competitions.tables');
    expect(rows[1]).toMatchObject({ entrant: { name: 'A' }, points: 1, adjustment: -3, footnote: '*' });
    expect(footnotes.map(({ text }) => inEachLanguage(text))).toEqual([
      { en: '* A: −2 points (Came <late>), −1 point', de: '* A: −2 Punkte (Came <late>), −1 Punkt' },
    ]);
    expect((await ask('competitions.get')).entrants[0].adjustments).toHaveLength(2);
    await ask('competitions.undo');
    expect(await order()).toBe('1A 2B 3C');
  });

  test('ask first if they would change a knockout that is on the tables', async () => {
    const { playOut, ask } = await organise(letters(4), { preset: 'club-night', hall: { tables: ['real'] } });
    await playOut({ stage: 0 });
    const deduction = { entrantId: 1, adjustments: [{ points: -9 }] };
    expect(await ask('entrants.adjust', deduction)).toMatchObject({ applied: false });
    await expect(ask('entrants.adjust', { entrantId: 1, adjustments: [{ stage: 1, points: 1 }] })).rejects.toThrow(
      'in no table',
    );
  });
});

describe('divisions', () => {
  async function divisions() {
    const first = await organise([...'ABCD'], { name: 'First 2029/30' });
    const second = await organise([...'EFGH'], { name: 'Second 2029/30' }, first);
    await second.ask('divisions.place', { division: { above: first.id, up: 1, down: 1 } });
    const entrantsOf = async (id) =>
      (await first.call('competitions.get', { id })).entrants.map(({ name }) => name).join('');
    return { first, second, entrantsOf };
  }

  test('mark their places, and make the next season from the tables, linked in the same way', async () => {
    const { first, second, entrantsOf } = await divisions();
    await Promise.all([first.playOut(), second.playOut()]);
    const moves = async (event) => (await event.table()).map((row) => row.moves);
    expect([await moves(first), await moves(second)]).toEqual([
      [null, null, null, 'down'],
      ['up', null, null, null],
    ]);
    await second.withdraw('H');
    const ids = await second.ask('divisions.nextSeason');
    expect(await Promise.all(ids.map(entrantsOf))).toEqual(['ABCE', 'DFG']);
    expect((await first.call('divisions.list', { id: ids[0] })).map(({ name }) => name)).toEqual([
      'First 2030/31',
      'Second 2030/31',
    ]);
    await expect(second.ask('divisions.nextSeason')).rejects.toMatchObject({ code: 'name-taken' });
    expect(await first.call('competitions.list')).toHaveLength(4);
  });

  test('leave a tie on the line to the organiser', async () => {
    const { first, second, entrantsOf } = await divisions();
    await first.playOut();
    await second.play('E 1:0 G', 'F 1:0 H');
    await expect(first.ask('divisions.nextSeason')).rejects.toThrow('E is level');
    const moves = [1, 2].map((entrantId) => ({ competitionId: second.id, entrantId, next: 2 - entrantId }));
    expect(await entrantsOf((await first.ask('divisions.nextSeason', { moves }))[0])).toBe('ABCF');
  });

  test('refuse a circle, a second league under one, and a cup; deleting one frees the other', async () => {
    const { first, second } = await divisions();
    const [third, cup] = [
      await organise([...'XY'], { name: 'Third' }, first),
      await organise([...'XY'], { preset: 'cup' }, first),
    ];
    const place = (event, above, up = 1) =>
      event.ask('divisions.place', { division: { above: above.id, up, down: 1 } });
    await expect(place(first, second)).rejects.toThrow('not above');
    await expect(place(first, first)).rejects.toThrow('not above');
    await expect(place(third, first)).rejects.toThrow('already the division below');
    await expect(place(cup, second)).rejects.toThrow('one single table');
    await expect(place(third, second, 3)).rejects.toThrow('More would leave');
    await first.ask('competitions.delete');
    expect([await second.ask('divisions.list'), (await second.table())[0].moves]).toEqual([[], null]);
  });

  test.each([
    ['Liga 1999/00', 'Liga 2000/01'],
    ['2. Liga 2026-2027', '2. Liga 2027-2028'],
    ['Premier', 'Premier (2)'],
    ['Premier (2)', 'Premier (3)'],
  ])('after %s comes %s', (name, next) => expect(nextSeasonName(name)).toBe(next));
});
