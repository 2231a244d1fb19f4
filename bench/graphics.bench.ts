import { setTimeout } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import { CAMERAS } from '../core/api/scene-settings.ts';
import { type RunningApp, withApp } from '../scripts/app/with-app.ts';
import { drawnPerSecond, installProbe, showBareScene, type TimedFrame, watchFrames } from './frames.ts';
import { atLeast, atMost, type Measurement } from './measurement.ts';

const MATCHES = 20;
/** These first matches are not counted, because code is still being compiled and caches are filling. */
const WARM_UP = 5;
const MEGABYTE = 2 ** 20;

async function kickOff({ page, call, open }: RunningApp, route: string): Promise<void> {
  const seats = { home: { device: 'keys-left', help: 'club' }, away: { device: 'keys-right', help: 'club' } };
  await call('settings.change', { section: 'play', fields: { seats } });
  await open(route);
  await page.getByRole('button', { name: 'Kick off' }).click();
  await page.getByRole('timer').first().waitFor();
}

/** One turn at the left half of the keyboard: aims or moves the wall, then kicks or says ready. */
async function playATurn(page: Page): Promise<void> {
  for (const key of ['KeyW', 'KeyS', 'Space']) await page.keyboard.press(key, { delay: 450 });
}

async function metric(session: CDPSession, name: string): Promise<number> {
  const { metrics } = await session.send('Performance.getMetrics');
  return metrics.find((found) => found.name === name)?.value ?? Number.NaN;
}

async function measureFrames(app: RunningApp): Promise<Measurement[]> {
  const { page, call } = app;
  await installProbe(page);
  await showBareScene(page);
  await watchFrames(page, 2);
  const bare = drawnPerSecond(await watchFrames(page, 8));

  await call('settings.change', { section: 'scene', fields: { quality: 'low' } });
  await kickOff(app, '/play?against=computer');
  await watchFrames(page, 5, () => playATurn(page));
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const scriptBefore = await metric(session, 'ScriptDuration');
  const inPlay = await watchFrames(page, 25, () => playATurn(page));
  let changes = 0;
  const flying = await watchFrames(page, 10, async () => {
    await call('settings.change', { section: 'scene', fields: { camera: CAMERAS[++changes % CAMERAS.length] } });
    await setTimeout(800);
  });
  const scriptMs = 1000 * ((await metric(session, 'ScriptDuration')) - scriptBefore);

  const drawn = [...inPlay, ...flying].filter(({ draws }) => draws > 0);
  const againstBare = (name: string, frames: readonly TimedFrame[]): Measurement => {
    const rate = drawnPerSecond(frames);
    const detail = `${rate.toFixed(1)} against ${bare.toFixed(1)} frames a second, software WebGL, 1280x720`;
    return atLeast(`Lowest quality's frame rate over a bare two-mesh scene's, ${name}`, rate / bare, 0.5, detail);
  };
  return [
    atMost('Draw calls in a frame, at most', Math.max(...drawn.map(({ draws }) => draws)), 80),
    atMost(
      'Script a frame, ms',
      scriptMs / drawn.length,
      4,
      `all script, match and HUD too, over ${drawn.length} drawn frames`,
    ),
    againstBare('in play', inPlay),
    againstBare('while the camera flies', flying),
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
  await kickOff(app, '/play?against=computer');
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
    ...(await withApp(measureFrames, { viewport: { width: 1280, height: 720 } })),
    ...(await withApp(measureMemory, { viewport: { width: 800, height: 450 } })),
  ];
}
