import { setTimeout } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import { CAMERAS } from '../core/api/scene-settings.ts';
import { type RunningApp, withApp } from '../scripts/app/with-app.ts';
import {
  againstBare,
  bareFrameRate,
  costOf,
  installProbe,
  kickOff,
  PICTURE_SIZE,
  playATurn,
  watchFrames,
} from './frames.ts';
import { atMost, type Measurement } from './measurement.ts';

const MATCHES = 20;
/** These first matches are not counted, because code is still being compiled and caches are filling. */
const WARM_UP = 15;
const MEGABYTE = 2 ** 20;

/** The frame rate in play is measured for each place, in the part `show`. */
async function measureFrames(app: RunningApp): Promise<Measurement[]> {
  const { page, call } = app;
  await installProbe(page);
  const bare = await bareFrameRate(page);

  await call('settings.change', { section: 'scene', fields: { quality: 'low' } });
  await kickOff(app);
  await watchFrames(page, 5, () => playATurn(page));
  const { mostDraws, scriptMs, drawn } = await costOf(page, () => watchFrames(page, 25, () => playATurn(page)));
  let changes = 0;
  const flying = await watchFrames(page, 10, async () => {
    await call('settings.change', { section: 'scene', fields: { camera: CAMERAS[++changes % CAMERAS.length] } });
    await setTimeout(800);
  });

  return [
    atMost('Draw calls in a frame, at most', Math.max(mostDraws, ...flying.map(({ draws }) => draws)), 80),
    atMost('Script a frame, ms', scriptMs, 4, `all script, match and HUD too, over ${drawn.length} drawn frames`),
    againstBare('while the camera flies', flying, bare),
  ];
}

async function heldBy(page: Page, session: CDPSession): Promise<{ bytes: number; contexts: number }> {
  await session.send('HeapProfiler.collectGarbage');
  const heap = await session.send('Runtime.getHeapUsage');
  const { contexts, wasmBytes } = await page.evaluate<{ contexts: number; wasmBytes: number }>('measuring.held()');
  return { bytes: heap.usedSize + heap.embedderHeapUsedSize + heap.backingStorageSize + wasmBytes, contexts };
}

async function measureMemory(app: RunningApp): Promise<Measurement[]> {
  const { page, call } = app;
  await installProbe(page);
  await call('settings.change', { section: 'play', fields: { rules: { halfSeconds: 1, wallSeconds: 0 } } });
  await kickOff(app);
  const session = await page.context().newCDPSession(page);
  const rematch = page.getByRole('button', { name: 'Rematch' });
  const playOn = async (matches: number): ReturnType<typeof heldBy> => {
    for (let match = 0; match < matches; match++) {
      await rematch.click();
      await rematch.waitFor({ state: 'detached' });
      await page.locator('[data-on-turn=true]').waitFor();
      await page.keyboard.press('Space', { delay: 300 });
      await rematch.waitFor();
    }
    return heldBy(page, session);
  };
  const before = await playOn(WARM_UP);
  const after = await playOn(MATCHES);
  const detail = `heap, DOM, buffers and WebAssembly, from ${(before.bytes / MEGABYTE).toFixed(1)} MB; 2 MB is noise`;
  return [
    atMost(`Memory growth over ${MATCHES} short matches, MB`, (after.bytes - before.bytes) / MEGABYTE, 2, detail),
    atMost(`WebGL contexts left behind by ${MATCHES} matches`, after.contexts - before.contexts, 0),
  ];
}

export async function measure(): Promise<Measurement[]> {
  return [
    ...(await withApp(measureFrames, { viewport: PICTURE_SIZE })),
    ...(await withApp(measureMemory, { viewport: { width: 800, height: 450 } })),
  ];
}
