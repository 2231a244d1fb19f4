import { expect, test } from 'vitest';
import { createRandom } from '../../../core/random.ts';
import { letters, organise } from '../../testing/organiser.ts';
import { LivePages } from './live-pages.ts';

const pagesOf = async (cup) => new LivePages(await cup.ask('hall.live'));
const partOf = async (cup, query) => JSON.parse((await pagesOf(cup)).page(query, 'en').plain).part;
const turnsOf = async (cup, me) => (await partOf(cup, { tab: 'now', me })).turns;

test('a reader is told of his call, his refereeing, his place in the queue, and at last his final place', async () => {
  const cup = await organise(letters(5), { stages: [{ kind: 'round-robin' }], hall: { tables: ['real'] } });
  const { tables, next } = await cup.ask('competitions.matchDay');
  const { home, referee } = tables[0].fixture;
  expect(await turnsOf(cup, home.name)).toMatchObject([{ kind: 'play', competition: null, call: { table: 1 } }]);
  expect(await turnsOf(cup, referee.name)).toMatchObject([{ kind: 'referee' }, { kind: expect.any(String) }]);
  expect((await turnsOf(cup, next[0].home.name)).at(-1)).toMatchObject({ kind: 'queued', place: 1 });
  expect(await turnsOf(cup, 'A stranger')).toEqual([]);
  await cup.playOut();
  expect(await turnsOf(cup, 'B')).toMatchObject([{ kind: 'placed', place: 2 }]);
});

test('without a queue, a reader is told of his first open match', async () => {
  const cup = await organise(letters(4), { stages: [{ kind: 'knockout' }] });
  await cup.play('A 1:0 D');
  expect(await turnsOf(cup, 'A')).toMatchObject([{ kind: 'later', title: 'Final', match: { home: 'A' } }]);
});

/** Names that share nothing, so that they compress worse than real ones. */
function unlikeNames(count) {
  const random = createRandom(1);
  const word = (length) => Array.from({ length }, () => String.fromCharCode(random.integer(97, 122))).join('');
  return Array.from({ length: count }, () => `${word(6)} ${word(8)}`);
}

test('every page of 256 entrants on 64 tables is under 5 kB, and together they hold every row', async () => {
  const names = unlikeNames(256);
  const cup = await organise(names, { preset: 'open', hall: { tables: Array(64).fill('real') } });
  await cup.playOpen();
  const pages = await pagesOf(cup);
  const read = (query) => {
    const { plain, zipped } = pages.page(query, 'de');
    expect(zipped.length).toBeLessThan(4_500);
    return JSON.parse(plain).part;
  };
  expect(read({ tab: 'now', me: names[0] }).playing).toHaveLength(64);
  const rowsOf = (tab) =>
    Array.from({ length: read({ tab }).pages }, (_, page) => read({ tab, page }).sections).flatMap((sections) =>
      sections.flatMap(({ rows }) => rows),
    );
  expect(rowsOf('results')).toHaveLength(128);
  const order = (await cup.table()).map(({ entrant }) => entrant.name);
  expect(rowsOf('standings').map(({ name }) => name)).toEqual(order);
  expect(read({ tab: 'standings', me: order[150] }).page).toBe(1);
});

test('asking for names, pages or competitions that do not exist makes no new page', async () => {
  const pages = await pagesOf(await organise(letters(4)));
  expect(pages.page({ tab: 'now', me: 'Xaver' }, 'en')).toBe(pages.page({ tab: 'now' }, 'en'));
  expect(pages.page({ tab: 'results', me: 'A', competition: 77, page: 9 }, 'en')).toBe(
    pages.page({ tab: 'results' }, 'en'),
  );
});
