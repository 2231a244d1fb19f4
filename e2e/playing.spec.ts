import { join } from 'node:path';
import type { Page } from '@playwright/test';
import Database from 'better-sqlite3';
import {
  afterToss,
  choose,
  panelOf,
  pauseMenu,
  plugInGamepads,
  pressAt,
  SMALL_PICTURE,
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
  await pressAt(panelOf(page, first).getByRole('meter', { name: 'Power' }), 0.05);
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

test('a result that cannot be saved stays on screen, and is sent again', async ({ app }) => {
  await useShortMatches(app, 1);
  await app.call('players.ensure', { names: ['Anna', 'Ben'] });
  const alter = (sql: string) => new Database(join(app.folder, 'club.sqlite')).exec(sql).close();
  alter("CREATE TRIGGER refuse BEFORE INSERT ON reports BEGIN SELECT raise(ABORT, 'out of order'); END");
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
  alter('DROP TRIGGER refuse');
  await fullTime.getByRole('button', { name: 'Send again' }).click();
  await fullTime.getByRole('link', { name: 'Match report' }).click();
  await expect(page.getByRole('main')).toContainText('Friendly');
  await expectAccessible(page);
  expect(await app.call('matches.unfinished', {})).toEqual([]);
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
  await expect(power).not.toHaveAttribute('aria-valuenow', '0');
  await expect(panelOf(page, second)).toContainText('keep goal');
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await expect(pauseMenu(page)).toContainText('lost the focus');
  await page.getByRole('button', { name: 'Play on' }).click();
  await page.keyboard.up('Space');
  await pressA(false);
  await expect(power).toHaveAttribute('aria-valuenow', '0');
  await expect(panelOf(page, first)).toContainText('Kick off, out of the circle');

  await page.evaluate(() => window.pads.pop() && window.dispatchEvent(new Event('gamepaddisconnected')));
  await expect(pauseMenu(page)).toContainText('Player 2 has no gamepad');
  await choose(page, pauseMenu(page).getByRole('button', { name: 'Player 2' }), 'Keyboard, right');
  await page.getByRole('button', { name: 'Controls' }).click();
  await page.getByRole('button', { name: /^Keyboard, left: Aim left/ }).click();
  await page.keyboard.press('KeyG');
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('button', { name: 'Controls' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(pauseMenu(page)).toBeHidden();
  await expect(panelOf(page, 'Player 1')).toContainText('WGSD');
  await expect(panelOf(page, 'Player 2')).toContainText('↑←↓→');
});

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
  const { id } = await app.call('competitions.create', { name: 'Robot cup', preset: 'cup', seed: 1, entrants });
  const [fixture] = (await app.call('competitions.fixtures', { id })).rounds[0]!.fixtures;
  await app.open(`/play/fixture/${fixture!.id}`);
  await page.getByRole('button', { name: 'Resolve at speed' }).click();
  await page.getByRole('link', { name: 'Match report' }).click();
  await expect(page.getByRole('table', { name: 'Figures' })).toContainText('Colour kept');
  expect((await app.call('fixtures.get', { fixtureId: fixture!.id })).fixture.winner).not.toBeNull();
});
