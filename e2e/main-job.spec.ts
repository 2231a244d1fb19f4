import type { Page } from '@playwright/test';
import { createCompetition, openTab } from './organising.ts';
import {
  afterToss,
  choose,
  holdToKick,
  panelOf,
  pauseMenu,
  playOn,
  pressAt,
  SMALL_PICTURE,
  scoreOn,
  whistles,
} from './playing.ts';
import { type App, expect, test } from './support/app.ts';

test.use({ viewport: SMALL_PICTURE });

/** Gives the keyboard to one player and the mouse to the other, while the clock stands. */
async function handOutControls(page: Page, keys: string, mouse: string): Promise<void> {
  await page.keyboard.press('Escape');
  await choose(page, pauseMenu(page).getByRole('button', { name: keys }), 'Keyboard, left');
  await choose(page, pauseMenu(page).getByRole('button', { name: mouse }), 'Mouse or touch');
  await playOn(page);
}

async function expectStored(app: App, winner: string, loser: string, score: string): Promise<void> {
  const page = await app.open('/competitions');
  await page.getByRole('link', { name: /^League/ }).click();
  await openTab(page, 'Standings');
  const rows = page.getByRole('table').first().getByRole('row');
  await expect(rows.nth(1)).toContainText(winner);
  await expect(rows.nth(1)).toContainText('1:0');
  await expect(rows.nth(2)).toContainText(loser);

  await page.getByRole('button', { name: 'Export' }).click();
  const { bytes } = await app.savedFile(() => page.getByRole('button', { name: /^CSV/ }).click());
  expect(new TextDecoder().decode(bytes).trim().split('\r\n')).toEqual([
    'Rank,Name,Played,Won,Drawn,Lost,Goals for,Goals against,Goal difference,Points',
    `1,${winner},1,1,0,0,1,0,1,2`,
    `2,${loser},1,0,0,1,0,1,-1,0`,
  ]);
  await page.keyboard.press('Escape');

  await openTab(page, 'Fixtures');
  await page.getByRole('link', { name: 'Report' }).click();
  await expect(page.getByRole('status', { name: 'Result' })).toHaveText(score);
  await expect(page.getByRole('region', { name: 'Goals and big moments' }).getByRole('listitem')).toHaveText([
    new RegExp(`^1′${score}${winner}Goal of the match.*Penalty.*km/h · 11\\scm$`),
  ]);
  await expect(page.getByRole('table', { name: 'Every foul' }).getByRole('row').nth(1)).toContainText(
    `${loser}Kicker in the areaPenalty`,
  );
}

test('a league fixture is played with keys and mouse, and its goal and foul outlast a restart', async ({ app }) => {
  test.slow();
  const begun = Date.now();
  const page = await app.open('/players');

  await test.step('add two players and a league', async () => {
    for (const name of ['Anna', 'Jörg']) {
      await page.getByRole('textbox', { name: 'Name of a new player' }).fill(name);
      await page.keyboard.press('Enter');
      await expect(page.getByRole('link', { name })).toBeVisible();
    }
    await app.open('/competitions/new');
    await createCompetition(page, 'League season', ['Anna', 'Jörg']);
    await openTab(page, 'Fixtures');
    await page.getByRole('link', { name: 'Play', exact: true }).first().click();
  });

  // The foul has to happen before half-time, so a machine that was slow so far gets longer halves.
  const halfSeconds = Math.min(30, Math.max(8, Math.ceil((2 * (Date.now() - begun)) / 1000)));
  const matchSettings = { halfSeconds, wallSeconds: 30, shotClockSeconds: null };
  await app.call('competitions.update', { id: 1, matchSettings });
  const people = { 1: { device: 'keys-right', help: 'club' }, 2: { device: 'keys-left', help: 'club' } };
  await app.call('settings.change', { section: 'play', fields: { people } });
  await page.getByText(`2 × ${halfSeconds} seconds`).waitFor();

  const home = await page.getByRole('region', { name: 'Home side' }).getByRole('heading').innerText();
  await page.getByRole('button', { name: 'Kick off' }).click();
  const opening = page.getByRole('region', { name: 'Today’s match' });
  await expect(opening).toContainText(new RegExp(`League season.*${home}.*Their first match`));
  const [winner, loser] = await afterToss(page, ['Anna', 'Jörg']);
  await handOutControls(page, winner, loser);
  const [attacker, defender] = [panelOf(page, winner), panelOf(page, loser)];
  const score = winner === home ? '1:0' : '0:1';

  await test.step('the defender puts his wall into his own penalty area', async () => {
    await defender.getByText('set your wall').waitFor();
    const { width, height } = (await page.getByTestId('table').boundingBox())!;
    await page.mouse.click(width * (loser === home ? 0.22 : 0.78), height * 0.44);
    await pressAt(defender.getByRole('button', { name: 'Ready' }));
    await expect(whistles(page)).toContainText(`${loser} put the kicker inside their own penalty area.`);
  });

  await test.step('the penalty goes in as the keeper picks the other corner', async () => {
    await attacker.getByText('Your penalty').waitFor();
    for (let tap = 0; tap < 2; tap++) await page.keyboard.press('KeyA');
    await pressAt(defender.getByRole('button', { name: 'Right Pick a corner' }));
    await pressAt(defender.getByRole('button', { name: 'Ready' }));
    await holdToKick(attacker, 'Space', 100);
    await expect(scoreOn(page)).toHaveText(score);
    await page.getByText('Replay', { exact: true }).waitFor();
    await page.keyboard.press('Space');
  });

  await test.step('half-time shows the shot, and the highlights the goal', async () => {
    const patiently = { timeout: 200_000 };
    await page
      .getByRole('region', { name: 'Half-time' })
      .locator('svg[role=img] g[data-outcome=goal]')
      .waitFor(patiently);
    await page.getByText('Goal of the match').waitFor(patiently);
  });

  const fullTime = page.getByRole('dialog', { name: `${winner} wins` });
  await fullTime.getByText('The result is saved.').waitFor({ timeout: 400_000 });
  await expectStored(app, winner, loser, score);

  const restarted = await app.restart();
  await expectStored(app, winner, loser, score);
  await restarted.getByRole('button', { name: `Replay of the goal for ${score}` }).click();
  await expect(restarted.getByRole('dialog', { name: 'Replay' }).locator('canvas')).toBeVisible();
});
