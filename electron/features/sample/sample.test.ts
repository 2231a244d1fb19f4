import { expect, test } from 'vitest';
import { MOST_CATEGORIES } from '../../../core/club/people/player.ts';
import { inEnglish } from '../../../core/text/translate.ts';
import { testClub } from '../../testing/test-club.ts';

const everything = async (call) =>
  (await Promise.all(['players.list', 'competitions.list', 'seasons.list'].map((name) => call(name)))).flat();

test.each([
  ['en', '(sample)'],
  ['de', '(Beispiel)'],
])('the sample club in %s is marked throughout, and goes without a trace', async (language, mark) => {
  const { call } = await testClub();
  const own = await call('players.add', { name: 'Ben' });
  expect(await call('sample.state')).toBe('offered');
  await call('sample.load', { language });
  await call('sample.load', { language });

  expect((await everything(call)).filter(({ name }) => !name.endsWith(mark))).toEqual([own]);
  expect((await call('competitions.list')).map(({ status }) => status)).toEqual([
    'running',
    'finished',
    'finished',
    'finished',
    'finished',
    'running',
  ]);
  const clubs = (await call('players.list')).flatMap(({ club }) => club ?? []);
  const { categories } = await call('club.get');
  const venues = (await call('calendar.agenda')).next.map(({ venue }) => venue);
  expect([...clubs, ...categories, ...venues].filter((name) => !name.endsWith(mark))).toEqual([]);

  expect(await call('sample.remove')).toEqual({ playersKept: 0 });
  expect(await everything(call)).toEqual([own]);
  expect(await call('ratings.list')).toEqual([]);
  expect(await call('ratings.list', { doubles: true })).toEqual([]);
  expect(await call('club.get')).toMatchObject({ categories: [] });
  expect(await call('calendar.agenda')).toEqual({ next: [], overdue: [] });
});

test('the sample has guests of other clubs, prizes for categories, a league with dates, and doubles', async () => {
  const { call } = await testClub({ clock: () => Date.UTC(2030, 0, 10, 12) });
  await call('sample.load', { language: 'en' });
  expect((await call('players.list')).filter(({ guest, club }) => guest && club)).toHaveLength(4);
  expect((await call('competitions.prizes', { id: 3 })).filter(({ kind }) => kind === 'category')).toHaveLength(2);
  const { next, overdue } = await call('calendar.agenda');
  expect([overdue, next.slice(0, 2).map(({ date }) => date)]).toEqual([[], ['2030-01-14', '2030-01-21']]);
  expect(await call('ratings.list', { doubles: true })).toHaveLength(12);
});

test('a club’s own categories stay, and so does a sample one that it uses; without room the sample has fewer', async () => {
  const { call } = await testClub();
  const own = Array.from({ length: MOST_CATEGORIES - 1 }, (_, at) => `U${at}`);
  for (const name of own) await call('categories.add', { name });
  await call('sample.load', { language: 'en' });
  await call('players.add', { name: 'Zoe', categories: ['Veterans (sample)'] });
  await call('sample.remove');
  expect((await call('club.get')).categories).toEqual([...own, 'Veterans (sample)']);
});

test('what the club has made its own stays when the sample goes', async () => {
  const { call } = await testClub();
  await call('sample.load', { language: 'en' });
  const [entered, renamed] = await call('players.list');
  const own = await call('players.add', { name: 'Zoe' });
  await call('competitions.create', { name: 'Ours', entrants: [own.id, entered.id] });
  await call('players.update', { id: renamed.id, name: 'Benedikt' });

  expect(await call('sample.remove')).toEqual({ playersKept: 1 });
  expect((await everything(call)).map(({ name }) => name)).toEqual([entered.name, 'Benedikt', 'Zoe', 'Ours']);
  expect(await call('sample.state')).toBe('absent');
});

test('own results in the sample are listed, need consent to go, and are backed up first', async () => {
  const { call } = await testClub({ clock: () => Date.UTC(2030, 0, 10, 18) });
  await call('sample.load', { language: 'en' });
  expect(await call('sample.losses')).toEqual([]);
  const [night] = await call('competitions.list');
  const [{ fixture }] = (await call('competitions.matchDay', { id: night.id })).tables;
  await call('results.enter', { fixtureId: fixture.id, goals: { home: 9, away: 0 } });
  const { competitionId } = await call('files.import', {
    file: { name: 'Ours.csv', bytes: new TextEncoder().encode('Home,Away,Score\nA,B,1:0') },
  });
  await call('seasons.addEvent', { id: 1, competitionId });

  expect((await call('sample.losses')).map(inEnglish)).toEqual([
    'Ours counts for Club season (sample)',
    expect.stringMatching(/^Club night \(sample\): .*9:0/),
  ]);
  await expect(call('sample.remove')).rejects.toMatchObject({ code: 'sample-in-use' });
  await call('sample.remove', { confirm: true });
  const { backups } = await call('safety.status');
  expect(backups).toMatchObject([{ reason: 'before-removal' }]);
  await call('safety.restore', { name: backups[0].name });
  expect(inEnglish((await call('fixtures.get', { fixtureId: fixture.id })).fixture.scoreText)).toBe('9:0');
});
