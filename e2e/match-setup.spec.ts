import { SMALL_PICTURE } from './playing.ts';
import { expect, test } from './support/app.ts';
import { unfoldSetup } from './support/setup.ts';

test.use({ viewport: SMALL_PICTURE });

test('a computer plays from a worker, on screen and at speed', async ({ app }) => {
  await app.call('settings.change', {
    section: 'play',
    fields: { rules: { halfSeconds: 30, wallSeconds: 1, shotClockSeconds: 2 } },
  });
  const page = await app.open('/play?against=computer');
  const thinking = page.waitForEvent('worker');
  await page.getByRole('button', { name: 'Kick off' }).click();
  await thinking;
  const computerKicks = async (): Promise<number> => {
    const [match] = await app.call('matches.unfinished', {});
    const saved = match && (await app.call('matches.saved', { key: match.lineUp.key }));
    return saved ? saved.snapshot.report.placingKicks.away + saved.snapshot.report.shots.away : 0;
  };
  await expect.poll(computerKicks, { timeout: 120_000 }).toBeGreaterThan(0);

  const entrants = [];
  for (const computer of ['beginner', 'club'] as const) {
    entrants.push((await app.call('players.add', { name: `Robot ${computer}`, computer })).id);
  }
  const { id } = await app.call('competitions.create', {
    name: 'Robot cup',
    preset: 'cup',
    ruleSet: 'tournament',
    matchSettings: { halfSeconds: 30, extraHalfSeconds: 10 },
    seed: 1,
    entrants,
  });
  const [fixture] = (await app.call('competitions.fixtures', { id })).rounds[0]!.fixtures;
  await app.open(`/play/fixture/${fixture!.id}`);
  await unfoldSetup(page);
  await expect(page.getByRole('button', { name: 'Tournament rules' }), 'the competition’s rule set').toBeDisabled();
  await page.getByRole('button', { name: 'Resolve at speed' }).click();
  await page.getByRole('link', { name: 'Match report' }).click();
  await expect(page.getByRole('table', { name: 'Figures' })).toContainText('Colour kept');
  await expect(page.getByRole('main')).toContainText('Tournament rules');
  expect((await app.call('fixtures.get', { fixtureId: fixture!.id })).fixture.winner).not.toBeNull();
});
