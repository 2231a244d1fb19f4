import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { appPath } from '../electron/paths.ts';
import { chromiumOptions } from '../scripts/app/chromium.ts';
import { startHostProcess } from '../scripts/app/host-process.ts';
import { binOf } from '../scripts/launcher/packages.js';
import { pageScript } from './frames.ts';
import { atMost, type Measurement, percentile } from './measurement.ts';
import { withRelease1 } from './release-1.ts';

/** How long the set-up screen is open before Kick off, in each round. */
const READING_MS = 3_000;
const ROUNDS = 5;
const PLAY_BUTTON = 'main a[href="#/play"]';

interface Release {
  readonly script: string;
  readonly folder: string;
  readonly times: Record<'launch' | 'read' | 'atOnce', number[]>;
}

/** From starting the host's process until the start screen shows its button, in a browser that has nothing cached. */
async function launch(page: Page, release: Release, andThen: () => Promise<void>): Promise<void> {
  const launchedAt = Date.now();
  const host = await startHostProcess(release);
  try {
    await page.goto(host.url, { waitUntil: 'commit' });
    release.times.launch.push((await page.evaluate<number>(`measuring.shownAt('${PLAY_BUTTON}')`)) - launchedAt);
    await andThen();
  } finally {
    await page.close();
    await host.stop();
  }
}

/** From the press on Kick off until a frame has been drawn with the match's clock over it. */
async function kickOffMs(page: Page, readingMs: number): Promise<number> {
  await page.locator(PLAY_BUTTON).click();
  const button = page.getByRole('button', { name: 'Kick off' });
  await button.waitFor();
  await setTimeout(readingMs);
  const [milliseconds] = await Promise.all([
    page.evaluate<number>(`measuring.pressToFrameWith('[role=timer]')`),
    button.click(),
  ]);
  return milliseconds;
}

async function takeTurns(releases: readonly Release[]): Promise<void> {
  const probe = await pageScript('probe');
  const browser = await chromium.launch(chromiumOptions);
  try {
    for (let round = 0; round <= ROUNDS; round++) {
      for (const kind of ['read', 'atOnce'] as const) {
        for (const release of round % 2 ? releases : releases.toReversed()) {
          const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: 'en-GB' });
          await page.addInitScript(probe);
          await launch(page, release, async () => {
            release.times[kind].push(await kickOffMs(page, kind === 'read' ? READING_MS : 0));
          });
        }
      }
      // The first round makes the clubs and warms the disk's cache.
      if (round === 0) for (const times of releases.flatMap(({ times }) => Object.values(times))) times.length = 0;
    }
  } finally {
    await browser.close();
  }
}

export const measure = (): Promise<Measurement[]> =>
  withRelease1(async (released) => {
    const env = { ...process.env, NODE_ENV: 'production' };
    execFileSync(process.execPath, [binOf('electron-vite'), 'build'], { cwd: released, env, stdio: 'pipe' });
    const releaseIn = (root: string, name: string): Release => ({
      script: join(root, 'out', 'main', 'cli.js'),
      folder: join(released, `club-${name}`),
      times: { launch: [], read: [], atOnce: [] },
    });
    const [today, first] = [releaseIn(appPath(), 'today'), releaseIn(released, 'first')];
    await takeTurns([today, first]);

    const ratio = (name: string, kind: keyof Release['times'], limit: number): Measurement => {
      const [ours, theirs] = [percentile(today.times[kind], 0.5), percentile(first.times[kind], 0.5)];
      const detail = `${ours.toFixed(0)} ms against ${theirs.toFixed(0)} ms, medians of ${today.times[kind].length}`;
      return atMost(`${name}, over release 1's time`, ours / theirs, limit, detail);
    };
    return [
      ratio('From launch to the start screen', 'launch', 1),
      ratio(`From Kick off to the first frame, after ${READING_MS / 1000} s on the set-up screen`, 'read', 0.5),
      ratio('The same when Kick off is pressed at once', 'atOnce', 1),
    ];
  });
