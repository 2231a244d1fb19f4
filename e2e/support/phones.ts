import type { Browser, BrowserContextOptions, Page } from '@playwright/test';
import { HALL_HOST } from '../../scripts/app/chromium.ts';
import { expect } from './app.ts';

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
  // Some phones cannot open a socket to a bare address, so no page may need one.
  await context.addInitScript('delete globalThis.WebSocket');
  const phone = await context.newPage();
  phone.on('pageerror', (error) => expect.soft(error).toBeUndefined());
  await phone.goto(url.replace('127.0.0.1', HALL_HOST));
  expect(await phone.evaluate(() => isSecureContext)).toBe(false);
  return phone;
}
