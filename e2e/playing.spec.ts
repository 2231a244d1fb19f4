import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import Database from 'better-sqlite3';
import { bySide } from '../core/vocabulary.ts';
import { MARGINS } from '../renderer/game/play/hud/margins.ts';
import { plugInGamepads } from './gamepads.ts';
import {
  afterToss,
  choose,
  panelOf,
  pauseMenu,
  playOn,
  pressAt,
  pullToKickOff,
  SMALL_PICTURE,
  saveShootingChance,
  useDevices,
  useShortMatches,
  whistles,
} from './playing.ts';
import { expectAccessible } from './support/accessible.ts';
import { type App, expect, test } from './support/app.ts';

test.use({ viewport: SMALL_PICTURE });

const GUESTS = ['Player 1', 'Player 2'] as const;

async function quickMatch(app: App): Promise<Page> {
  const page = await app.open('/');
  await page.getByRole('main').getByRole('link', { name: 'Two players', exact: true }).click();
  await page.getByRole('button', { name: 'Kick off' }).click();
  return page;
}

test('a match that is cut off resumes with its clock, foul and ball', async ({ app }) => {
  await useShortMatches(app, 300);
  await useDevices(app, 'pointer', 'pointer');
  let page = await quickMatch(app);
  const [first, second] = await afterToss(page, GUESTS);
  await panelOf(page, first).getByText('Kick off, out of the circle').waitFor();
  await pullToKickOff(page, 0.05);
  await expect(page.getByLabel('Time left')).toHaveText(/^4:/);
  await pressAt(panelOf(page, second).getByRole('button', { name: 'Ready' }));
  await expect(whistles(page)).toContainText('Short kick-off');
  const { key } = (await app.call('matches.unfinished', {}))[0]!.lineUp;
  const saved = async () => (await app.call('matches.saved', { key }))!.snapshot;
  await expect.poll(async () => (await saved()).report.fouls).toHaveLength(1);
  const before = await saved();

  page = await app.restart({ crash: true });
  await page.getByRole('link', { name: 'Resume' }).click();
  await expect(pauseMenu(page)).toContainText('goes on from its last stoppage');
  const left = Math.ceil(300 - before.game.clock);
  await expect(page.getByLabel('Time left')).toHaveText(`4:${String(left - 240).padStart(2, '0')}`);
  await page.getByRole('button', { name: 'Play on' }).click();
  await panelOf(page, second).getByText('Your free kick').waitFor();
  expect(await saved()).toMatchObject({ turn: before.turn, report: { fouls: before.report.fouls } });

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Discard match' }).click();
  await page.getByRole('dialog', { name: 'Discard this match?' }).getByRole('button', { name: 'Discard' }).click();
  await expect.poll(() => app.call('matches.unfinished', {})).toEqual([]);
});

test('a result that cannot be saved is kept across a reload, and is sent again by itself', async ({ app }) => {
  await useShortMatches(app, 1);
  await app.call('players.ensure', { people: ['Anna', 'Ben'] });
  const alter = (sql: string) => new Database(join(app.folder, 'club.sqlite')).exec(sql).close();
  for (const table of ['reports', 'unfinished_matches']) {
    alter(`CREATE TRIGGER no_${table} BEFORE INSERT ON ${table} BEGIN SELECT raise(ABORT, 'out of order'); END`);
  }
  const page = await app.open('/play');
  for (const [side, name] of Object.entries({ 'Home side': 'Anna', 'Away side': 'Ben' })) {
    await page.getByRole('region', { name: side }).getByRole('combobox').fill(name);
    await page.getByRole('option', { name }).click();
  }
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Kick off' }).click();

  const fullTime = page.getByRole('dialog', { name: 'A draw' });
  await fullTime.getByRole('alert').getByText('out of order').waitFor({ timeout: 120_000 });
  await expect(fullTime.getByRole('status', { name: 'Result' })).toHaveText('0:0');
  await page.reload();
  await fullTime.getByRole('alert').getByText('out of order').waitFor();
  await fullTime.getByRole('link', { name: 'Start screen' }).click();
  const waiting = page.getByText('Played to the end, but the result is not saved yet.');
  await waiting.waitFor();
  alter('DROP TRIGGER no_reports');
  await expect(waiting).toBeHidden();

  await page.goBack();
  await page.reload();
  await fullTime.getByRole('link', { name: 'Match report' }).click();
  await expect(page.getByRole('main')).toContainText('Friendly');
  await expect(page).toHaveURL(/matches\/1$/);
  await expectAccessible(page);
});

test('full time says when its result has been taken back', async ({ app }) => {
  const entrants = (await app.call('players.ensure', { people: ['Anna', 'Ben'] })).map(({ id }) => id);
  const { id } = await app.call('competitions.create', {
    name: 'Winter',
    entrants,
    seed: 1,
    matchSettings: { wallSeconds: 30, shotClockSeconds: null },
  });
  const [fixture] = (await app.call('competitions.fixtures', { id })).rounds[0]!.fixtures;
  const key = await saveShootingChance(app, ['pointer', 'pointer']);
  const { lineUp, snapshot } = (await app.call('matches.saved', { key }))!;
  const sides = bySide((side) => ({ ...lineUp.sides[side], playerId: fixture![side].players[0]!.id }));
  await app.call('matches.save', {
    opening: key,
    lineUp: { key, fixtureId: fixture!.id, sides },
    snapshot: { ...snapshot, finished: true, report: { ...snapshot.report, seconds: 600 } },
  });
  await app.page
    .context()
    .addInitScript(
      (json) => sessionStorage.setItem('last-finished-match', json),
      JSON.stringify(await app.call('matches.saved', { key })),
    );
  const fullTime = (await app.open(`/play/match/${key}`)).getByRole('dialog', { name: 'A draw' });
  await expect(fullTime).toContainText('is saved');
  await app.call('competitions.undo', { id });
  await expect(fullTime).toContainText('no longer counts');
  await app.page.reload();
  await expect(fullTime).toContainText('no longer counts');
});

test('a window closed in mid-match loses nothing, and of two that resume it the later plays on', async ({ app }) => {
  test.skip(test.info().project.name === 'electron', 'Only a browser has tabs.');
  await useShortMatches(app, 300);
  const entrants = (await app.call('players.ensure', { people: ['Anna', 'Ben'] })).map(({ id }) => id);
  const { id } = await app.call('competitions.create', { name: 'Winter', entrants, seed: 1 });
  const [fixture] = (await app.call('competitions.fixtures', { id })).rounds[0]!.fixtures;
  const page = await app.open(`/play/fixture/${fixture!.id}`);
  const newTab = async (url: string) => {
    const tab = await page.context().newPage();
    await tab.goto(url);
    return tab;
  };

  const closed = await newTab(page.url());
  await closed.getByRole('button', { name: 'Kick off' }).click();
  // At 4:59 the clock may not have passed its first second yet.
  await expect(closed.getByLabel('Time left')).toHaveText(/^4:(?!59)/);
  await closed.keyboard.press('Escape');
  await pauseMenu(closed).waitFor();
  const clock = await closed.getByLabel('Time left').innerText();
  const { key } = (await app.call('matches.unfinished', {}))[0]!.lineUp;
  await expect.poll(async () => (await app.call('matches.saved', { key }))!.snapshot.game.clock).toBeGreaterThan(1);
  await closed.close();

  await page.reload();
  await page.getByRole('button', { name: 'Kick off' }).click();
  await page.getByRole('dialog', { name: 'Kick off afresh?' }).getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('link', { name: 'Resume' }).click();
  await expect(page.getByLabel('Time left')).toHaveText(clock);

  const opening = async () => (await app.call('matches.saved', { key }))!.opening;
  const earlier = await opening();
  const later = await newTab(page.url());
  await expect.poll(opening).not.toBe(earlier);
  await page.getByRole('button', { name: 'Play on' }).click();
  await expect(page.getByRole('dialog', { name: 'The match goes on in another window' })).toBeVisible();
  await later.close();
  await page.getByRole('button', { name: 'Play it here instead' }).click();
  await expect(page.getByLabel('Time left')).toHaveText(clock);
});

test('losing the focus or a gamepad pauses, no key stays held, and keys can be rebound', async ({ app }) => {
  await useShortMatches(app, 300);
  await useDevices(app, 'keys-left', 'gamepad-1');
  await plugInGamepads(app, 1);
  const page = await app.open('/');
  await page.reload();
  await page.getByRole('link', { name: 'Two players' }).click();
  await expect(page.getByRole('button', { name: 'Kick off' })).toBeFocused();
  await page.evaluate(() => Object.assign(window.pads[0].buttons[9], { pressed: true }));
  const [first, second] = await afterToss(page, GUESTS);
  await panelOf(page, first).getByText('Kick off, out of the circle').waitFor();
  const power = panelOf(page, first).getByRole('meter', { name: 'Power' });
  const pressA = (pressed: boolean) =>
    page.evaluate((down) => Object.assign(window.pads[0].buttons[0], { pressed: down }), pressed);

  await page.keyboard.down('Space');
  await pressA(true);
  await expect(power).not.toHaveAttribute('value', '0');
  await expect(panelOf(page, second)).toContainText('keep goal');
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await expect(pauseMenu(page)).toContainText('lost the focus');
  await playOn(page);
  await page.keyboard.up('Space');
  await pressA(false);
  await expect(power).toHaveAttribute('value', '0');
  await expect(panelOf(page, first)).toContainText('Kick off, out of the circle');

  await page.evaluate(() => window.pads.pop() && window.dispatchEvent(new Event('gamepaddisconnected')));
  await expect(pauseMenu(page)).toContainText('Player 2 has no gamepad');
  await choose(page, pauseMenu(page).getByRole('button', { name: 'Player 2' }), 'Keyboard, right');
  await page.getByRole('button', { name: 'Controls' }).click();
  await page.getByRole('button', { name: /^Keyboard, left: Aim left/ }).click();
  await page.keyboard.press('KeyJ');
  await expect(page.getByText('Keyboard, right: “Curl to the left” is now A.')).toBeVisible();
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('button', { name: 'Controls' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(pauseMenu(page)).toBeHidden();
  await expect(panelOf(page, 'Player 1')).toContainText('WJSD');
  await expect(panelOf(page, 'Player 2')).toContainText('↑←↓→');
});

test.describe('in German, whose words are the longest,', () => {
  test.use({ locale: 'de-DE', contextOptions: { reducedMotion: 'reduce' } });

  /** In shares of the window. */
  const edgesOf = (element: Locator) =>
    element.evaluate((shown) => {
      const { left, right, top, bottom } = shown.getBoundingClientRect();
      return {
        left: left / innerWidth,
        right: right / innerWidth,
        top: top / innerHeight,
        bottom: bottom / innerHeight,
      };
    });

  test('golden goal is announced, calls keep to the margins, and no message covers the panel', async ({ app }) => {
    const settings = { needsWinner: true, overtime: 'golden-goal' };
    const key = await saveShootingChance(app, ['pointer', 'pointer'], settings, {
      period: 'second-half',
      clock: 299.5,
    });
    const page = await app.open(`/play/match/${key}`);
    await page.getByRole('button', { name: 'Weiterspielen', exact: true }).click();
    await page.getByRole('status').getByText('entscheidet das nächste Tor').waitFor();

    const panel = page.locator('[data-on-turn=true]');
    await panel.getByText('Zurückziehen').waitFor();
    await pressAt(page.getByRole('button', { name: 'Bereit' }));
    const words = await edgesOf(panel.getByRole('heading'));

    const stopSaving = "CREATE TRIGGER no BEFORE INSERT ON unfinished_matches BEGIN SELECT raise(ABORT, 'kaputt'); END";
    new Database(join(app.folder, 'club.sqlite')).exec(stopSaving).close();
    await pullToKickOff(page, 0.05);
    const [message, foul] = await Promise.all(
      [page.getByText('kaputt'), page.locator('[data-verdict=foul]')].map(edgesOf),
    );
    expect(message!.bottom).toBeLessThan(words.top);
    expect(foul!.bottom).toBeLessThan(MARGINS.playing.top);
  });
});
