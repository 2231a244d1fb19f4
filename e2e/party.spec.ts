import type { Page } from '@playwright/test';
import { gamepad, plugInGamepads } from './gamepads.ts';
import { choose, SMALL_PICTURE } from './playing.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/app.ts';
import { openPhone, scan, swipe } from './support/phones.ts';

test.use({ viewport: SMALL_PICTURE });
test.afterEach(({ browser, context }) => Promise.all(browser.contexts().map((one) => one !== context && one.close())));

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const called = (page: Page) => page.getByRole('dialog').getByRole('heading', { level: 3 });
const mayKick = (page: Page) => page.locator('[data-phase=kick]').waitFor();

/** Reloads the party with these turns already played, so that the test reaches the podium soon. */
async function skipTo(page: Page, turns: object[]): Promise<void> {
  await page.evaluate((played) => {
    const stored = JSON.parse(localStorage.party);
    const missed = { away: null, step: 0, starter: 'home', points: { home: 0, away: 0 } };
    Object.assign(stored.state.game, { seed: 5, turns: played.map((turn) => ({ ...missed, ...turn })) });
    localStorage.party = JSON.stringify(stored);
  }, turns);
  await page.reload();
}

test('a penalty knockout is set up and played to its podium by one gamepad, and adds nothing to the club', async ({
  app,
}) => {
  await plugInGamepads(app, 1);
  const page = await app.open('/');
  const pad = gamepad(page, 0);
  await pad.choose(page.getByRole('link', { name: 'Party' }));
  await pad.choose(page.getByRole('textbox', { name: 'Name' }));
  for (const letter of ['B', 'o', 'o']) await pad.choose(button(page, letter));
  await pad.tap('X');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Bo');
  await pad.tap('Start');
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Bo');
  for (const name of ['Bo', 'Player 2', 'Player 3']) {
    await pad.choose(button(page, 'Add'));
    await button(page, `${name} leaves`).waitFor();
  }
  await pad.choose(button(page, 'Start the game'));
  await expect(called(page)).toHaveText('Bo');
  await expect(page.getByRole('dialog')).toContainText('Next: Player 2');

  await skipTo(
    page,
    [1, 2].map((home) => ({ home, round: 3 })),
  );
  await expect(called(page)).toHaveText('Player 3');
  await expect(button(page, 'Go')).toBeEnabled();
  await pad.tap('Start');
  await mayKick(page);
  // With this seed the keeper springs aside, so a straight shot scores.
  for (const depth of [0, 1, 0]) await pad.aimAndSqueeze(0, 0, depth);
  await expect(page.getByRole('heading', { name: 'Player 3 wins!' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'The best moment' })).toContainText('Penalty');
  await expectAccessible(page);
  expect(await app.call('players.list')).toEqual([]);
  await expect(button(page, 'The same again')).toBeEnabled();
  await pad.choose(button(page, 'The same again'));
  await expect(called(page)).toHaveText('Player 2');
});

test('at the targets a kick by mouse outlives a reload, and people join and leave between turns', async ({ app }) => {
  const page = await app.open('/party');
  await page.getByRole('textbox').fill('Anna, Ben, anna');
  await button(page, 'Start the game').click();
  await expect(page.getByRole('alert')).toContainText('anna is here already');
  await page.getByRole('textbox').fill('Anna, Ben, <b>Cem');
  await page.getByText('Targets and trick shots').click();
  await expectAccessible(page);
  await button(page, 'Start the game').click();
  const kick = async () => {
    await mayKick(page);
    // A press just after Go counts as the second half of a double click.
    await expect(async () => {
      await page.mouse.up();
      await page.mouse.move(400, 200);
      await page.mouse.down();
      await page.mouse.move(400, 250);
      await expect(page.getByTestId('table')).toHaveAttribute('data-cursor', 'pulling', { timeout: 2000 });
    }).toPass();
    await page.mouse.up();
    await expect(page.getByRole('region', { name: 'Party' })).toContainText(/\d points?Next: Ben/);
  };
  await button(page, 'Go').click();
  await kick();
  await page.reload();
  await button(page, 'Go').click();
  await expect(page.getByRole('region', { name: 'Party' })).toContainText('Kick 2 of 2');
  await kick();

  await expect(called(page)).toHaveText('Ben');
  await button(page, 'Join or leave').click();
  await button(page, 'Ben leaves').click();
  await page.getByRole('textbox').fill('Dora');
  await button(page, 'Go on').click();
  await expect(called(page)).toHaveText('<b>Cem');
  await expect(page.getByRole('dialog')).toContainText('Next: Dora');
  await expectAccessible(page);

  const second = await page.context().newPage();
  await second.goto(page.url().replace('/game', ''));
  await button(second, 'Go on here').click();
  await expect(second.getByText('Targets and trick shots is not finished.')).toBeVisible();
  await expect(page.getByText('The party is open in another window')).toBeVisible();
});

test('winner stays on with phones that were scanned once, and someone without one plays at the laptop', async ({
  app,
  browser,
}) => {
  const page = await app.open('/party');
  await page.getByRole('textbox').fill('Anna, Ben, Cem');
  await page.keyboard.press('Enter');
  await page.getByText('Winner stays on').click();
  await page.getByText('Everyone’s phone').click();
  await choose(page, page.getByRole('button', { name: 'Network' }), '127.0.0.1');
  await button(page, 'Let phones in').click();
  const phoneOf = async (name: string) => openPhone(browser, await scan(page.getByRole('listitem', { name })));
  const [anna, cem] = [await phoneOf('Anna'), await phoneOf('Cem')];
  await expect(page.getByText('Connected', { exact: true })).toHaveCount(2);
  await button(page, 'Start the game').click();
  await expect(page.getByRole('dialog')).toContainText('A phone is not connected');
  await expect(anna.getByRole('status')).toHaveText('It is your turn!');
  await expect(cem.getByRole('status')).toHaveText('You are next. Get ready.');

  await skipTo(page, [{ home: 1, away: 2, round: 0, points: { home: 1, away: 0 } }]);
  await expect(called(page)).toHaveText('Anna against Cem');
  await expect(button(page, 'Go')).toBeEnabled();
  await cem.getByRole('button', { name: 'Go' }).tap();
  await anna.getByRole('button', { name: 'Ready' }).tap();
  await mayKick(page);
  await swipe(cem.getByText('Pull back and let go'), 0, 60);
  const savedKicks = () =>
    page.evaluate(() => JSON.parse(localStorage.party).state.game.saved?.snapshot.report.kicks.length);
  await expect.poll(savedKicks).toBe(1);

  await page.reload();
  await button(page, 'End the game').click();
  await page
    .getByRole('alertdialog')
    .or(page.getByRole('dialog'))
    .last()
    .getByRole('button', { name: 'End the game' })
    .click();
  await expect(page.getByRole('heading', { name: 'Anna wins!' })).toBeVisible();
  await button(page, 'Another game').click();
  await expect(page.getByText('Connected', { exact: true })).toHaveCount(2);
  await button(page, 'Add').click();
  await button(page, 'Player 4 leaves').waitFor();
  await expect(page.getByText('is not finished')).toBeHidden();
  await page.getByRole('link', { name: 'Start', exact: true }).click();
  await expect.poll(() => app.call('controllers.list')).toEqual([]);
});
