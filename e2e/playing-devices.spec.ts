import type { Locator, Page } from '@playwright/test';
import { windowQuery } from '../core/api/desktop.ts';
import { readKicks } from '../core/game/match/kick-log.ts';
import { PULL } from '../renderer/game/input/pointer-strokes.ts';
import { gamepad, plugInGamepads } from './gamepads.ts';
import { panelOf, pauseMenu, playOn, SMALL_PICTURE, saveShootingChance, useShortMatches } from './playing.ts';
import { type App, expect, test } from './support/app.ts';
import { unfoldSetup } from './support/setup.ts';

test.use({ viewport: SMALL_PICTURE });

test('a gamepad alone leads from the start screen through the set-up and a pause to the rematch', async ({ app }) => {
  await useShortMatches(app, 1);
  await app.call('players.ensure', { people: ['Anna'] });
  await plugInGamepads(app, 1);
  const page = await app.open('/');
  const pad = gamepad(page, 0);
  const { seats } = (await app.call('settings.get', {})).play;
  await pad.choose(page.getByRole('link', { name: 'Against the computer' }));

  const home = page.getByRole('region', { name: 'Home side' });
  await pad.choose(home.getByRole('combobox'));
  await pad.choose(page.getByRole('option', { name: 'Anna' }));
  await expect(home.getByRole('heading')).toHaveText('Anna');
  await unfoldSetup(page, pad.choose);
  await expect(home.getByRole('button', { name: 'Controls' })).toHaveText('Gamepad 1');
  await pad.choose(page.getByRole('button', { name: 'Amateur rules' }));
  await pad.choose(page.getByRole('option', { name: 'Tournament rules' }));
  await expect.poll(async () => (await app.call('settings.get', {})).play.rules.ruleSet).toBe('tournament');
  await pad.tap('Start');

  await panelOf(page, 'Anna').waitFor();
  await pad.tap('Start');
  await pad.choose(pauseMenu(page).getByRole('button', { name: 'Controls' }));
  const { key } = (await app.call('matches.unfinished', {}))[0]!.lineUp;
  expect((await app.call('matches.saved', { key }))!.snapshot.game.settings.ruleSet).toBe('tournament');
  await page.getByRole('dialog', { name: 'Controls' }).waitFor();
  await pad.tap('B');
  await expect(page.getByRole('dialog', { name: 'Controls' })).toBeHidden();
  await pad.choose(page.getByRole('button', { name: 'Play on' }));

  const rematch = page.getByRole('button', { name: 'Rematch' });
  await expect(async () => {
    await pad.tap('A');
    await expect(rematch).toBeVisible({ timeout: 300 });
  }).toPass({ intervals: [0] });
  const first = page.url();
  await pad.tap('A');
  expect(page.url(), 'a late press of A starts nothing').toBe(first);
  await pad.choose(rematch);
  await expect(page).not.toHaveURL(first);
  await expect(panelOf(page, 'Anna')).toBeVisible();
  expect((await app.call('settings.get', {})).play.seats, 'the gamepad is not stored as a choice').toEqual(seats);
});

/** Waits for the first kick of an unfinished match to be saved in its log. */
async function firstKickOf(app: App, key: string) {
  const logged = async () => readKicks((await app.call('matches.saved', { key }))!.snapshot.report.kicks ?? []);
  await expect.poll(logged).not.toEqual([]);
  return (await logged())[0]!;
}

/** One finger on the screen. */
async function finger(page: Page) {
  const session = await page.context().newCDPSession(page);
  const touch = async (type: 'touchStart' | 'touchMove', on: Locator, across = 0.5, down = 0.5) => {
    const { x, y, width, height } = (await on.boundingBox())!;
    await session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [{ x: x + across * width, y: y + down * height }],
    });
  };
  const lift = () => session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  return {
    down: (on: Locator, across?: number, down?: number) => touch('touchStart', on, across, down),
    move: (on: Locator, across?: number, down?: number) => touch('touchMove', on, across, down),
    lift,
    tap: (on: Locator) => touch('touchStart', on).then(lift),
  };
}

/**
 * Playwright pretends that every page has the focus, and headless Chromium gives it to every window. So the board is
 * opened as a tab with that pretence switched off: behind the organiser's it lacks the focus, and still draws.
 */
async function openBoard(app: App): Promise<Page> {
  const open = () => app.page.evaluate((address) => void window.open(address), `${windowQuery('board')}#/board/1`);
  const board = await app.secondWindow(open);
  await board.waitForLoadState();
  const session = await board.context().newCDPSession(board);
  for (const enabled of [true, false]) await session.send('Emulation.setFocusEmulationEnabled', { enabled });
  return board;
}

/** Waits until the match has run on for long enough to bring a keeper down, however rare its frames are. */
const timeForADive = (page: Page) =>
  page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    for (const from = await frame(); (await frame()) - from < 400; );
  });

for (const where of ['main window', 'board']) {
  test.describe(`${where}:`, () => {
    test.use({ viewport: { width: 640, height: 360 }, hasTouch: true });

    /** Anna shoots and Ben defends. A lost gamepad pauses the match as the ball rolls, so the kick stays saved. */
    async function shootingChance(app: App, screen: Page, devices: readonly string[]) {
      const key = await saveShootingChance(app, devices, { slowMotion: 'strong' });
      await screen.evaluate((route) => location.assign(route), `#/play/match/${key}`);
      const takeFocus = async (): Promise<void> => {
        if (where === 'board') for (const tab of [screen, app.page]) await tab.bringToFront();
        await expect.poll(() => screen.evaluate(() => document.hasFocus())).toBe(where !== 'board');
      };
      await pauseMenu(screen).waitFor();
      await takeFocus();
      await gamepad(screen, 0).tap('Start');
      await panelOf(screen, 'Ben').getByText('set your wall').waitFor();
      await takeFocus();
      const savedKick = () => firstKickOf(app, key);
      return { anna: panelOf(screen, 'Anna'), ben: panelOf(screen, 'Ben'), takeFocus, savedKick };
    }

    test('a gamepad and a finger each play a kick, a wall and a dive', async ({ app }) => {
      test.skip(where === 'board' && test.info().project.name === 'electron', 'Only a browser has tabs.');
      await plugInGamepads(app, 1);
      await app.open('/');
      const screen = where === 'board' ? await openBoard(app) : app.page;
      const touch = await finger(screen);

      await test.step('the gamepad kicks, and the finger defends', async () => {
        const { anna, ben, takeFocus, savedKick } = await shootingChance(app, screen, ['gamepad-1', 'pointer']);
        const [pad, table] = [gamepad(screen, 0), screen.getByTestId('table')];
        await touch.down(table, 0.15, 0.5);
        await touch.move(table, 0.1, 0.5);
        await touch.lift();
        await touch.tap(ben.getByRole('button', { name: 'Lay' }));
        await ben.getByRole('button', { name: 'Lift off' }).waitFor();
        await touch.tap(ben.getByRole('button', { name: 'Ready' }));
        await takeFocus();
        await pad.aimAndSqueeze(0, -1, 1);
        await expect(anna.getByRole('meter', { name: 'Power' })).toHaveAttribute('value', '100');
        await touch.down(ben.getByRole('button', { name: 'Left Dive' }));
        await timeForADive(screen);
        await pad.aimAndSqueeze(0, 0, 0);
        const kick = await savedKick();
        await touch.lift();
        expect(kick).toMatchObject({ stroke: { power: 1 }, wall: { lying: true }, keeper: { dive: -1 } });
        expect(kick.wall!.at.z).toBeLessThan(-15);
        expect(kick.stroke.aim).toBeLessThan(-0.05);
      });

      await test.step('the finger kicks, and the gamepad defends', async () => {
        const { anna, ben, savedKick } = await shootingChance(app, screen, ['pointer', 'gamepad-1']);
        const [pad, table] = [gamepad(screen, 0), screen.getByTestId('table')];
        await pad.tap('X');
        // Both moves end at the table's edge, so what the panel shows stays, however late the button is let go.
        await pad.down('up');
        await ben.getByText('Get out of your penalty area').waitFor();
        await pad.up('up');
        await pad.down('left');
        await ben.getByText('set your wall').waitFor();
        await pad.up('left');
        await pad.tap('A');
        await anna.getByText('Your ball: kick!').waitFor();
        await pad.down('RB');
        await timeForADive(screen);
        await touch.down(table, 0.5, 0.4);
        await touch.move(table, 0.5, 0.4 + PULL.slack + 0.86 * PULL.full);
        await touch.lift();
        const kick = await savedKick();
        await pad.up('RB');
        expect(kick).toMatchObject({
          stroke: { power: expect.closeTo(0.64, 1) },
          wall: { lying: true },
          keeper: { dive: 1 },
        });
        expect(kick.wall!.at.z).toBeLessThan(-5);
      });
      if (where === 'board') await expect(app.page, 'the organiser’s window stays put').toHaveURL(/#\/$/);
    });
  });
}

test('a click on the table offers the mouse, which then plays a curled lob that the other cannot see', async ({
  app,
}) => {
  const key = await saveShootingChance(app, ['keys-left', 'keys-right'], { wallSeconds: 0 });
  const page = await app.open(`/play/match/${key}`);
  await playOn(page);
  const table = page.getByTestId('table');
  await table.click();
  await page.getByRole('status').getByRole('button', { name: 'Anna' }).click();
  const anna = panelOf(page, 'Anna');
  await anna.getByText('Your ball: kick!').waitFor();
  const reading = (name: string) => anna.getByRole('meter', { name });

  await page.mouse.move(400, 200);
  await page.mouse.down();
  await page.mouse.move(360, 330);
  await expect(reading('Power')).toHaveAttribute('value', '100');
  await expect(table).toHaveCSS('cursor', 'none');
  await page.mouse.move(402, 203);
  await expect(reading('Power'), 'back at its start, the pull is called off').toHaveAttribute('value', '0');
  await page.mouse.move(360, 300);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(420, 255);
  await page.mouse.up({ button: 'right' });
  await expect(reading('Power')).toHaveAttribute('value', '79');
  await expect(reading('Loft')).toHaveAttribute('value', '0');

  await page.mouse.up();
  expect((await firstKickOf(app, key)).stroke).toMatchObject({
    gap: expect.closeTo(1.25, 1),
    offset: expect.closeTo(0.85),
  });
});
