import type { Locator, Page } from '@playwright/test';
import { createMatch } from '../core/game/match/match.ts';
import { createWorld, loadPhysics } from '../core/game/table/world.ts';
import { PULL } from '../renderer/game/input/pointer-strokes.ts';
import { type App, expect } from './support/app.ts';

/** Software WebGL pays for every pixel. */
export const SMALL_PICTURE = { width: 800, height: 450 };

/** Short halves, and nothing that hurries a slow machine. */
export async function useShortMatches(app: App, halfSeconds: number): Promise<void> {
  const rules = { halfSeconds, wallSeconds: 30, shotClockSeconds: null };
  await app.call('settings.change', { section: 'play', fields: { rules } });
}

/** Gives two guests, and the club's first two players, these devices and the club level of help. */
export function useDevices(app: App, ...devices: [string, string]): Promise<unknown> {
  const [first, second] = devices.map((device) => ({ device, help: 'club' }));
  const fields = { seats: { home: first, away: second }, people: { 1: first, 2: second } };
  return app.call('settings.change', { section: 'play', fields });
}

export const panelOf = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true });

export const scoreOn = (page: Page): Locator => page.getByRole('status', { name: 'Score' });

export const whistles = (page: Page): Locator => page.getByRole('log', { name: 'Referee' });

export const pauseMenu = (page: Page): Locator => page.getByRole('dialog', { name: 'Paused' });

/** Ends a pause, and waits until the countdown is over. */
export async function playOn(page: Page, name = 'Play on'): Promise<void> {
  const button = page.getByRole('dialog').getByRole('button', { name, exact: true });
  await button.click();
  await expect(button).toBeHidden();
  await expect(page.locator('[data-countdown]')).toBeHidden();
}

/** Waits for the toss. Answers with the names in the order: who kicks off, who defends. */
export async function afterToss(page: Page, names: readonly [string, string]): Promise<[string, string]> {
  const onTurn = await page.locator('[data-on-turn=true]').getAttribute('aria-label');
  return onTurn === names[0] ? [names[0], names[1]] : [names[1], names[0]];
}

export async function choose(page: Page, field: Locator, option: string): Promise<void> {
  await field.click();
  await page.getByRole('option', { name: option }).click();
}

/** Holds the key until the gauge shows at least that many per cent. */
export async function holdToKick(panel: Locator, key: string, percent: number): Promise<void> {
  const { keyboard } = panel.page();
  const gauge = panel.getByRole('meter', { name: 'Power' });
  await keyboard.down(key);
  await expect
    .poll(async () => Number(await gauge.getAttribute('value')), { intervals: [30] })
    .toBeGreaterThanOrEqual(percent);
  await keyboard.up(key);
}

/** Pulls back from the ball at a kick-off until the gauge is at that share, and lets go. */
export async function pullToKickOff(page: Page, share: number): Promise<void> {
  const { width, height } = page.viewportSize()!;
  const isHome = await page
    .locator('[data-on-turn=true]')
    .evaluate((panel) => panel.getBoundingClientRect().left < innerWidth / 4);
  const homeArrow = page.getByRole('img', { name: /(Plays to the|Spielt nach) / }).first();
  const playsRight = /right|rechts/.test((await homeArrow.getAttribute('aria-label'))!) === isHome;
  const x = (playsRight ? 0.25 : 0.75) * width;
  await page.mouse.move(x, 0.55 * height);
  await page.mouse.down();
  await page.mouse.move(x, (0.55 + PULL.slack + share * PULL.full) * height);
  await page.mouse.up();
}

/** Clicks where the element is now. Playwright's own click first waits for several frames, which a match may not spare. */
export async function pressAt(element: Locator): Promise<void> {
  const { x, y, width, height } = (await element.boundingBox())!;
  await element.page().mouse.click(x + width / 2, y + height / 2);
}

/** Saves a match between two guests that goes on with Anna's kick, 33 cm from Ben's goal, and answers with its key. */
export async function saveShootingChance(app: App, [home, away]: readonly string[], settings = {}, game = {}) {
  await loadPhysics();
  const world = createWorld();
  const match = createMatch({ world, seed: 1, settings: { wallSeconds: 30, shotClockSeconds: null, ...settings } });
  match.setUp({ side: 'home', at: { x: 20, z: 0 } });
  const snapshot = match.snapshot();
  world.free();
  const guest = (name, kit, device) => ({ playerId: null, name, kit, computer: null, device });
  const sides = { home: guest('Anna', 'red', home), away: guest('Ben', 'yellow', away) };
  const key = crypto.randomUUID();
  await app.call('matches.save', {
    opening: key,
    lineUp: { key, fixtureId: null, sides },
    snapshot: { ...snapshot, game: { ...snapshot.game, ...game } },
  });
  return key;
}
