import { expect, test } from 'vitest';
import { testClub } from '../../../electron/testing/test-club.ts';
import { boardPages, PER_PAGE, split } from './pages.ts';

async function event(preset, players, tables, more = {}) {
  const { call } = await testClub();
  const names = Array.from({ length: players }, (_, index) => `Player ${index}`);
  const entrants = (await call('players.ensure', { people: names })).map(({ id }) => id);
  const hall = { tables: Array(tables).fill('real') };
  const { id } = await call('competitions.create', { name: 'Event', preset, entrants, hall, seed: 1, ...more });
  const read = () => call('hall.board', { id });
  return { call, read, id };
}

const calledIn = ({ matchDay }) => matchDay.tables.flatMap(({ fixture }) => fixture ?? []);
const contents = (data, ...kinds) =>
  boardPages(data).flatMap(({ content }) => (kinds.includes(content.kind) ? content : []));
const idsOf = (fixtures) => new Set(fixtures.map(({ id }) => id));

test('a long list is cut into even pages', () => {
  const sizes = (count) => split(Array(count).fill(0), 10).map(({ length }) => length);
  expect([0, 10, 11, 21].map(sizes)).toEqual([[], [10], [6, 5], [7, 7, 7]]);
});

test('a championship shows every table and every row, and keeps coming back to the calls', async () => {
  const data = await (await event('open', 128, 20)).read();
  const pages = boardPages(data);
  const rows = contents(data, 'standings').flatMap(({ parts }) => parts.flatMap((part) => part.rows));
  expect(rows).toHaveLength(128);
  expect(idsOf(contents(data, 'calls').flatMap(({ fixtures }) => fixtures))).toEqual(idsOf(calledIn(data)));
  expect(pages.filter(({ content, part }) => content.kind === 'calls' && part === 1).length).toBeGreaterThan(1);
  expect(new Set(pages.map(({ key }) => key)).size).toBe(pages.length);
});

test('an event shows one hall, and pages of each competition under its name', async () => {
  const { call, read, id } = await event('open', 16, 4, { schedule: { start: '00:00' } });
  const entrants = (await call('players.ensure', { people: ['Ida', 'Mia'] })).map((player) => player.id);
  const women = await call('competitions.create', { name: 'Women', preset: 'cup', entrants, partOf: id });
  const [final] = (await call('competitions.fixtures', { id: women.id })).rounds[0].fixtures;
  await call('results.enter', { fixtureId: final.id, goals: { home: 1, away: 0 } });
  await call('hall.announce', { id, text: 'Lunch' });
  const pages = boardPages(await read()).map(({ competition, content }) => [competition ?? [], content.kind].flat());
  expect([...new Set(pages.map((page) => page.join(' ')))].sort()).toEqual([
    'Event standings',
    'Women bracket',
    'Women places',
    'Women winner',
    'announcement',
    'cards',
    'next',
    'results',
    'timetable',
  ]);
});

test.each(['cup', 'double-knockout'])('a %s fits its pages from the draw to the winner', async (preset) => {
  const { call, read } = await event(preset, 21, 8);
  let data = await read();
  while (data.competitions[0].places.length === 0) {
    const rounds = contents(data, 'bracket').flatMap(({ section }) => section.rounds);
    expect(rounds.length).toBeGreaterThan(0);
    expect(rounds.filter(({ fixtures: { length } }) => length < 1 || length > PER_PAGE.bracket)).toEqual([]);
    const shown = contents(data, 'cards').flatMap(({ tables }) => tables.flatMap(({ fixture }) => fixture ?? []));
    expect(idsOf(shown)).toEqual(idsOf(calledIn(data)));
    for (const { id } of calledIn(data)) await call('results.enter', { fixtureId: id, goals: { home: 1, away: 0 } });
    data = await read();
  }
  expect(boardPages(data)[0].content.kind).toBe('winner');
  expect(contents(data, 'places').flatMap(({ places }) => places)).toHaveLength(21);
});

test('a final to which nobody comes has places but no winner’s page', async () => {
  const { call, read } = await event('cup', 2, 1);
  await call('results.walkover', { fixtureId: calledIn(await read())[0].id, absent: 'both' });
  const kinds = boardPages(await read()).map(({ content }) => content.kind);
  expect(kinds[0]).toBe('places');
  expect(kinds).not.toContain('winner');
});

test.each([
  ['club-night', 8],
  ['swiss', 7],
])('the board of a %s shows no held draw, and keeps what was played before it', async (preset, players) => {
  const format = preset === 'swiss' ? { preset: 'league', stages: [{ kind: 'swiss', rounds: 3 }] } : {};
  const { call, read, id } = await event(preset, players, 2, { holdDraws: true, ...format });
  expect(boardPages(await read())).toEqual([]);
  await call('draws.release', { id, stage: 0 });
  for (let goals = 1, called = calledIn(await read()); called.length > 0; called = calledIn(await read()))
    await call('results.enter', { fixtureId: called[0].id, goals: { home: goals++, away: 0 } });
  const kinds = new Set(boardPages(await read()).map(({ content }) => content.kind));
  expect([...kinds]).toEqual(['standings', 'results']);
});
