import { setTimeout } from 'node:timers/promises';
import { type Browser, chromium } from '@playwright/test';
import { chromiumOptions } from '../scripts/app/chromium.ts';
import { startHostProcess } from '../scripts/app/host-process.ts';
import { withScratchFolder } from '../scripts/app/scratch-folder.ts';
import { pageScript } from './frames.ts';
import { atMost, type Measurement, median } from './measurement.ts';

/** How long a player who reads the set-up screen takes before pressing Kick off. */
const READING_MS = 3_000;
const ROUNDS = 5;
const PLAY_BUTTON = 'main a[href="#/play"]';

interface Start {
  /** From starting the host's process until the start screen shows its button. */
  readonly launchMs: number;
  /** From the press on Kick off until the first frame that shows the match's clock. */
  readonly kickOffMs: number;
}

/** Launches the app in a page that has nothing cached, and starts a match. */
async function start(browser: Browser, probe: { content: string }, folder: string, readingMs: number): Promise<Start> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: 'en-GB' });
  await page.addInitScript(probe);
  const launchedAt = Date.now();
  const host = await startHostProcess({ folder });
  try {
    await page.goto(host.url, { waitUntil: 'commit' });
    const launchMs = (await page.evaluate<number>(`measuring.shownAt('${PLAY_BUTTON}')`)) - launchedAt;
    await page.locator(PLAY_BUTTON).click();
    const button = page.getByRole('button', { name: 'Kick off' });
    await button.waitFor();
    await setTimeout(readingMs);
    const [kickOffMs] = await Promise.all([
      page.evaluate<number>(`measuring.pressToFrameWith('[role=timer]')`),
      button.click(),
    ]);
    return { launchMs, kickOffMs };
  } finally {
    await page.close();
    await host.stop();
  }
}

async function measureIn(folder: string): Promise<Measurement[]> {
  const probe = await pageScript('probe');
  const browser = await chromium.launch(chromiumOptions);
  const [afterReading, atOnce]: [Start[], Start[]] = [[], []];
  try {
    // The first start is not counted, since it creates the club and fills the disk's cache.
    await start(browser, probe, folder, 0);
    for (let round = 0; round < ROUNDS; round++) {
      afterReading.push(await start(browser, probe, folder, READING_MS));
      atOnce.push(await start(browser, probe, folder, 0));
    }
  } finally {
    await browser.close();
  }
  const figure = (name: string, starts: readonly Start[], time: keyof Start, limit: number): Measurement =>
    atMost(`${name}, ms`, median(starts.map((each) => each[time])), limit, `median of ${starts.length}`);
  return [
    figure('From launch to the start screen', [...afterReading, ...atOnce], 'launchMs', 2_000),
    figure('From Kick off to the first frame, after reading the set-up screen', afterReading, 'kickOffMs', 1_500),
    figure('The same when Kick off is pressed at once', atOnce, 'kickOffMs', 2_000),
  ];
}

export const measure = (): Promise<Measurement[]> => withScratchFolder(measureIn);
