import type { Page } from '@playwright/test';
import { build } from 'vite';
import { appPath } from '../electron/paths.ts';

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
export function drawnPerSecond(frames: readonly TimedFrame[]): number {
  const drawn = frames.filter(({ draws }) => draws > 0);
  return (1000 * drawn.length) / drawn.reduce((sum, { ms }) => sum + ms, 0);
}

/** Draws a scene of two meshes, against which the app's frame rate is compared. The page must be blank. */
export async function showBareScene(page: Page): Promise<void> {
  await page.addScriptTag(await pageScript('bare-scene'));
}
