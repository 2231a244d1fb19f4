import { choose, pauseMenu, playOn, SMALL_PICTURE } from './playing.ts';
import { expectAccessible } from './support/accessible.ts';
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
  await expect(page.getByRole('main')).toContainText('Tournament rules · 2 × 30 seconds · Shot clock: 7 seconds');
  await unfoldSetup(page);
  await expect(page.getByRole('button', { name: 'Half length' }), 'H18: the players cannot change it').toBeHidden();
  await page.getByRole('button', { name: 'Resolve at speed' }).click();
  await page.getByRole('link', { name: 'Match report' }).click();
  await expect(page.getByRole('table', { name: 'Figures' })).toContainText('Colour kept');
  await expect(page.getByRole('main')).toContainText('Tournament rules');
  expect((await app.call('fixtures.get', { fixtureId: fixture!.id })).fixture.winner).not.toBeNull();
});

test.describe('the first minute', () => {
  test.use({ hasTouch: true });

  test('newcomers get the device that they came by and no shot clock, and keep a device that they choose', async ({
    app,
  }) => {
    await app.call('settings.change', { section: 'play', fields: { rules: { halfSeconds: 1 } } });
    const page = await app.open('/');
    const sides = page.getByRole('region', { name: /side$/ });
    const link = page.getByRole('main').getByRole('link', { name: 'Two players', exact: true });
    await link.tap();
    await expect(sides).toContainText(['Mouse or touch', 'Mouse or touch']);
    await page.keyboard.press('Tab');
    await expect(sides).toContainText(['Keyboard, left', 'Keyboard, right']);
    await expect(page.getByRole('main')).toContainText('No shot clock');
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Kick off' }).click();
    await page.getByRole('button', { name: 'Pause', exact: true }).click();
    await pauseMenu(page).waitFor();
    const { key, sides: seated } = (await app.call('matches.unfinished', {}))[0]!.lineUp;
    expect([seated.home.device, seated.away.device]).toEqual(['pointer', 'keys-left']);
    expect((await app.call('matches.saved', { key }))!.snapshot.game.settings).toMatchObject({
      shotClockSeconds: null,
      help: { home: 'beginner', away: 'beginner' },
    });
    await choose(page, pauseMenu(page).getByRole('button', { name: 'Player 2' }), 'Keyboard, right');
    await playOn(page);

    await page.getByRole('link', { name: 'Start screen' }).click({ timeout: 120_000 });
    await link.tap();
    await expect(sides).toContainText(['Mouse or touch', 'Keyboard, right']);
    await expect(page.getByRole('main')).toContainText('Shot clock: 10 seconds');
  });
});

test('the organiser chooses the match settings, and a competition made from it has them too', async ({ app }) => {
  const { id } = await app.call('competitions.create', { name: 'Winter', entrants: ['Anna', 'Ben'] });
  const page = await app.open(`/competitions/${id}/rules`);
  await page.getByRole('button', { name: 'Change the match settings' }).click();
  await choose(page, page.getByRole('button', { name: 'Half length' }), '2 minutes');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('region', { name: 'Matches on screen' })).toContainText('2 × 2 minutes');
  await page.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: 'New from this one' }).click();
  await page.getByRole('textbox', { name: 'Players', exact: true }).fill('Cem\nDora');
  await page.getByRole('button', { name: 'Draw and start' }).click();
  await expect(page).toHaveURL(/competitions\/2/);
  expect((await app.call('competitions.get', { id: 2 })).setup.matchSettings.halfSeconds).toBe(120);
});
