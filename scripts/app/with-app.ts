import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { chromiumOptions } from './chromium.ts';
import { type HostProcess, startHostProcess } from './host-process.ts';

export interface RunningApp extends Pick<HostProcess, 'url' | 'call'> {
  readonly folder: string;
  /** Blank until `open` is called. */
  readonly page: Page;
  /** Shows a route such as `/players`. */
  open(route?: string): Promise<void>;
}

export interface AppOptions extends BrowserContextOptions {
  /** A club to open; a new, temporary one by default. */
  readonly folder?: string;
  /** False paints pages as a computer without a graphics card does, instead of emulating one. */
  readonly webGl?: boolean;
}

/** Runs the browser host and a page for the length of `work`, for benchmarks and screenshots. */
export async function withApp<Value>(
  work: (app: RunningApp) => Promise<Value>,
  { folder: given, webGl = true, ...pageOptions }: AppOptions = {},
): Promise<Value> {
  const folder = given ?? mkdtempSync(join(tmpdir(), 'tipp-club-'));
  const { url, call, stop } = await startHostProcess({ folder });
  const launching = chromium.launch(webGl ? chromiumOptions : { ...chromiumOptions, args: ['--disable-gpu'] });
  try {
    const options = { viewport: { width: 1366, height: 768 }, locale: 'en-GB', ...pageOptions };
    const page = await (await (await launching).newContext(options)).newPage();
    page.on('pageerror', (error) => console.error(`Page error: ${error.stack}`));
    page.on('console', (message) => message.type() === 'error' && console.error(`Page error: ${message.text()}`));
    const open = async (route = '/'): Promise<void> => void (await page.goto(`${url}#${route}`));
    return await work({ url, call, folder, page, open });
  } finally {
    await launching.then((browser) => browser.close()).finally(stop);
    if (!given) rmSync(folder, { recursive: true, force: true });
  }
}
