import type { Locator, Page } from '@playwright/test';
import { type App, expect } from './support/app.ts';

/** Software WebGL pays for every pixel. */
export const SMALL_PICTURE = { width: 960, height: 540 };

/** Short halves, and nothing that hurries a slow machine. */
export async function useShortMatches(app: App, halfSeconds: number): Promise<void> {
  const rules = { halfSeconds, wallSeconds: 30, shotClockSeconds: null };
  await app.call('settings.change', { section: 'play', fields: { rules } });
}

export const useDevices = (app: App, home: string, away: string): Promise<unknown> =>
  app.call('settings.change', {
    section: 'play',
    fields: { seats: { home: { device: home, help: 'club' }, away: { device: away, help: 'club' } } },
  });

/** Chromium cannot be given a gamepad, so `window.pads` stands in for the browser's in pages loaded from now on. */
export async function plugInGamepads(app: App, count: number): Promise<void> {
  await app.page.context().addInitScript((length) => {
    const pad = () => ({ axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) });
    Object.assign(window, { pads: Array.from({ length }, pad) });
    navigator.getGamepads = () => window.pads;
  }, count);
}

export const panelOf = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true });

export const scoreOn = (page: Page): Locator => page.getByRole('status', { name: 'Score' });

export const whistles = (page: Page): Locator => page.getByRole('log', { name: 'Referee' });

export const pauseMenu = (page: Page): Locator => page.getByRole('dialog', { name: 'Paused' });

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
    .poll(async () => Number(await gauge.getAttribute('aria-valuenow')), { intervals: [30] })
    .toBeGreaterThanOrEqual(percent);
  await keyboard.up(key);
}

/** Clicks where the element is now. Playwright's own click first waits for several frames, which a match may not spare. */
export async function pressAt(element: Locator, share = 0.5): Promise<void> {
  const { x, y, width, height } = (await element.boundingBox())!;
  await element.page().mouse.click(x + share * width, y + height / 2);
}
