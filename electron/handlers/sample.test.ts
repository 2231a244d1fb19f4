import { expect, test } from 'vitest';
import { testClub } from '../testing/test-club.ts';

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
  ]);

  expect(await call('sample.remove')).toEqual({ playersKept: 0 });
  expect(await everything(call)).toEqual([own]);
  expect(await call('ratings.list')).toEqual([]);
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

  expect((await call('sample.losses')).map(({ en }) => en)).toEqual([
    'Ours counts for Club season (sample)',
    expect.stringMatching(/^Club night \(sample\): .*9:0/),
  ]);
  await expect(call('sample.remove')).rejects.toMatchObject({ code: 'sample-in-use' });
  await call('sample.remove', { confirm: true });
  const { backups } = await call('safety.status');
  expect(backups).toMatchObject([{ reason: 'before-removal' }]);
  await call('safety.restore', { name: backups[0].name });
  expect((await call('fixtures.get', { fixtureId: fixture.id })).fixture.scoreText.en).toBe('9:0');
});
