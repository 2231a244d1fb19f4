import type { Browser, BrowserContextOptions, Locator, Page } from '@playwright/test';
import { HALL_HOST } from '../../scripts/app/chromium.ts';
import { type App, expect } from './app.ts';

/** On some phones a socket to a bare address neither opens nor fails, so no page may wait for one. */
const HANGING_SOCKET = `globalThis.WebSocket = class extends EventTarget {
  readyState = 0;
  send() {}
  close() {}
}`;

/** The address in the QR code that a page shows. */
export async function scan(within: Pick<Page, 'getByRole'>): Promise<string> {
  const label = await within
    .getByRole('img', { name: /^QR code/ })
    .last()
    .getAttribute('aria-label');
  return label!.replace('QR code for ', '');
}

/** A phone with a touch screen, on the hall's network. Close its context afterwards. */
export async function openPhone(browser: Browser, url: string, options: BrowserContextOptions = {}): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
    ...options,
  });
  await context.addInitScript(HANGING_SOCKET);
  const phone = await context.newPage();
  phone.on('pageerror', (error) => expect.soft(error).toBeUndefined());
  await phone.goto(url.replace('127.0.0.1', HALL_HOST));
  expect(await phone.evaluate(() => isSecureContext)).toBe(false);
  return phone;
}

export async function admitDesk(app: App, browser: Browser, url: string): Promise<Page> {
  await app.call('desks.expect', { isExpected: true });
  const desk = await openPhone(browser, `${url}desk`);
  await desk.getByRole('textbox').fill('Door');
  await desk.getByRole('button', { name: 'Ask to be admitted' }).tap();
  await app.call('desks.admit', { code: await desk.getByText(/^\d{4}$/).innerText() });
  return desk;
}

/** One finger, from near the top of a zone. */
export async function swipe(zone: Locator, right: number, down: number): Promise<void> {
  const { x, y, width } = (await zone.boundingBox({ timeout: 2_000 }))!;
  const screen = await zone.page().context().newCDPSession(zone.page());
  const touch = (type: 'touchStart' | 'touchMove', share: number) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [{ x: x + width / 2 + share * right, y: y + 12 + share * down }],
    });
  await touch('touchStart', 0);
  for (const share of [0.5, 1]) await touch('touchMove', share);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await screen.detach();
}
