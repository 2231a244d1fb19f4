import type { CDPSession, Page } from '@playwright/test';
import { build } from 'vite';
import { appPath } from '../electron/paths.ts';
import type { RunningApp } from '../scripts/app/with-app.ts';
import { atLeast, type Measurement } from './measurement.ts';

export const PICTURE_SIZE = { width: 1280, height: 720 };

export interface TimedFrame {
  readonly ms: number;
  readonly draws: number;
}

/** Bundles a module of `renderer/game/scene/measuring` into one script, with its exports under `window.measuring`. */
export async function pageScript(name: 'probe' | 'bare-scene'): Promise<{ content: string }> {
  const entry = appPath(`renderer/game/scene/measuring/${name}.ts`);
  const built = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      lib: { entry, name: 'measuring', formats: ['iife'] },
      rolldownOptions: { output: { extend: true } },
    },
  });
  return {
    content: [built]
      .flat()
      .flatMap((result) => ('output' in result ? result.output[0].code : []))
      .join(''),
  };
}

export async function installProbe(page: Page): Promise<void> {
  await page.addInitScript(await pageScript('probe'));
  await page.reload();
}

/** Records the frames for `seconds`, and repeats `activity` meanwhile. */
export async function watchFrames(page: Page, seconds: number, activity?: () => Promise<void>): Promise<TimedFrame[]> {
  let over = false;
  const frames = page.evaluate<TimedFrame[]>(`measuring.watchFrames(${seconds})`).finally(() => {
    over = true;
  });
  while (activity && !over) await activity();
  return frames;
}

/** Frames that drew nothing, as behind a menu, are left out. */
function drawnPerSecond(frames: readonly TimedFrame[]): number {
  const drawn = frames.filter(({ draws }) => draws > 0);
  return (1000 * drawn.length) / drawn.reduce((sum, { ms }) => sum + ms, 0);
}

/** The frames a second of a scene of two meshes, against which the app's are compared. The page must be blank. */
export async function bareFrameRate(page: Page): Promise<number> {
  await page.addScriptTag(await pageScript('bare-scene'));
  await watchFrames(page, 2);
  return drawnPerSecond(await watchFrames(page, 6));
}

export function againstBare(name: string, frames: readonly TimedFrame[], bare: number): Measurement {
  const rate = drawnPerSecond(frames);
  const size = `${PICTURE_SIZE.width}x${PICTURE_SIZE.height}`;
  const detail = `${rate.toFixed(1)} against ${bare.toFixed(1)} frames a second, software WebGL, ${size}`;
  return atLeast(`Lowest quality's frame rate over a bare two-mesh scene's, ${name}`, rate / bare, 0.5, detail);
}

async function scriptSeconds(session: CDPSession): Promise<number> {
  const { metrics } = await session.send('Performance.getMetrics');
  return metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? Number.NaN;
}

export interface FrameCost {
  readonly mostDraws: number;
  /** The processor time of all script, over the frames that drew something. */
  readonly scriptMs: number;
  readonly drawn: readonly TimedFrame[];
}

/** What the frames cost that `watch` records. */
export async function costOf(page: Page, watch: () => Promise<TimedFrame[]>): Promise<FrameCost> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const before = await scriptSeconds(session);
  const drawn = (await watch()).filter(({ draws }) => draws > 0);
  const scriptMs = (1000 * ((await scriptSeconds(session)) - before)) / drawn.length;
  await session.detach();
  return { mostDraws: Math.max(...drawn.map(({ draws }) => draws)), scriptMs, drawn };
}

/** Starts a match of the left half of the keyboard against the computer. */
export async function kickOff({ page, call, open }: RunningApp): Promise<void> {
  const seats = { home: { device: 'keys-left', help: 'club' }, away: { device: 'keys-right', help: 'club' } };
  await call('settings.change', { section: 'play', fields: { seats } });
  // Whenever the benchmark waits for something, it skips the opening and half-time.
  const skip = (): Promise<void> => page.keyboard.press('Space');
  await page.addLocatorHandler(page.locator('[data-interlude]'), skip, { noWaitAfter: true });
  await open('/play?against=computer');
  await page.getByRole('button', { name: 'Kick off' }).click();
  await page.locator('[data-on-turn=true]').waitFor();
}

/** One turn at the left half of the keyboard: aims or moves the wall, then kicks or says ready. */
export async function playATurn(page: Page): Promise<void> {
  for (const key of ['KeyW', 'KeyS', 'Space']) await page.keyboard.press(key, { delay: 450 });
}
