import { type Browser, chromium } from '@playwright/test';
import { chromiumOptions } from '../../scripts/app/chromium.ts';
import { startHostProcess } from '../../scripts/app/host-process.ts';
import { withScratchFolder } from '../../scripts/app/scratch-folder.ts';
import { PICTURE_SIZE, pageScript } from '../frames.ts';
import { atMost, type Measurement, median } from '../measurement.ts';

const ROUNDS = 5;

/** The screen on which each table's button is, and where that leads. */
const WAYS = {
  practice: { from: '/learn', to: '/learn/practice' },
  puzzle: { from: '/', to: '/puzzles/today' },
} as const;
type Way = (typeof WAYS)[keyof typeof WAYS];

/** Milliseconds from the press on the button until the table is drawn with its task, in a page that has nothing cached. */
async function open(browser: Browser, url: string, probe: { content: string }, { from, to }: Way): Promise<number> {
  const page = await browser.newPage({ viewport: PICTURE_SIZE, locale: 'en-GB' });
  try {
    await page.addInitScript(probe);
    await page.goto(`${url}#${from}`);
    const button = page.locator(`main a[href="#${to}"]`);
    await button.waitFor();
    const [ms] = await Promise.all([
      page.evaluate<number>(`measuring.pressToFrameWith('[aria-label="What to do"]')`),
      button.click(),
    ]);
    return ms;
  } finally {
    await page.close();
  }
}

async function measureIn(folder: string): Promise<Measurement> {
  const probe = await pageScript('probe');
  const host = await startHostProcess({ folder });
  const launching = chromium.launch(chromiumOptions);
  const [practice, puzzle]: [number[], number[]] = [[], []];
  try {
    const browser = await launching;
    // The first opening is not counted, since it fills the disk's cache.
    await open(browser, host.url, probe, WAYS.puzzle);
    for (let round = 0; round < ROUNDS; round++) {
      practice.push(await open(browser, host.url, probe, WAYS.practice));
      puzzle.push(await open(browser, host.url, probe, WAYS.puzzle));
    }
  } finally {
    await launching.then((browser) => browser.close()).finally(host.stop);
  }
  const span = (times: readonly number[]): string =>
    `${median(times).toFixed(0)} ms (${Math.min(...times).toFixed(0)} to ${Math.max(...times).toFixed(0)})`;
  const detail = `${span(puzzle)} against ${span(practice)}, medians of ${ROUNDS}`;
  return atMost('Opening a puzzle, over opening the practice table', median(puzzle) / median(practice), 1.5, detail);
}

export const opening = (): Promise<Measurement> => withScratchFolder(measureIn);
