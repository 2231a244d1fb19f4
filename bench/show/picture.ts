import { PLACES, type PlaceName, type Quality } from '../../core/api/scene-settings.ts';
import type { MatchReport } from '../../core/game/match/report.ts';
import { simulateMatch } from '../../core/game/opponent/simulate.ts';
import { loadPhysics } from '../../core/game/table/world.ts';
import { type RunningApp, withApp } from '../../scripts/app/with-app.ts';
import {
  againstBare,
  bareFrameRate,
  costOf,
  type FrameCost,
  installProbe,
  kickOff,
  PICTURE_SIZE,
  playATurn,
  watchFrames,
} from '../frames.ts';
import { atMost, type Measurement } from '../measurement.ts';
import { storeFriendly } from './stored-match.ts';

/** Draw calls and script do not depend on the size, and in software High gives enough frames only when it is small. */
const SMALL_PICTURE = { width: 640, height: 360 };

type Costs = Readonly<Record<'in play' | 'in a replay', FrameCost>>;

/** Watches the highlights of a stored match, and then plays one. */
async function costsIn(app: RunningApp, place: PlaceName, quality: Quality, report: MatchReport): Promise<Costs> {
  const { page, call, open } = app;
  await call('settings.change', { section: 'scene', fields: { place, quality } });
  await open(await storeFriendly(call, report));
  await page.getByRole('button', { name: 'Highlights' }).click();
  await page.locator('canvas').waitFor();
  await watchFrames(page, 4);
  const replay = await costOf(page, () => watchFrames(page, 10));
  await page.keyboard.press('Escape');

  await kickOff(app);
  await watchFrames(page, 5, () => playATurn(page));
  const play = await costOf(page, () => watchFrames(page, 15, () => playATurn(page)));
  return { 'in play': play, 'in a replay': replay };
}

const onLow = (place: PlaceName, report: MatchReport): Promise<Measurement[]> =>
  withApp(
    async (app) => {
      await installProbe(app.page);
      const bare = await bareFrameRate(app.page);
      const costs = await costsIn(app, place, 'low', report);
      return Object.entries(costs).map(([when, { drawn }]) => againstBare(`${place}, ${when}`, drawn, bare));
    },
    { viewport: PICTURE_SIZE },
  );

const onHigh = (place: PlaceName, report: MatchReport): Promise<Costs> =>
  withApp(
    async (app) => {
      await installProbe(app.page);
      return costsIn(app, place, 'high', report);
    },
    { viewport: SMALL_PICTURE },
  );

export async function measurePicture(): Promise<Measurement[]> {
  await loadPhysics();
  const report = simulateMatch({ levels: { home: 'club', away: 'beginner' }, seed: 1 });
  const low: Measurement[] = [];
  const high: (FrameCost & { name: string })[] = [];
  for (const place of PLACES) {
    low.push(...(await onLow(place, report)));
    high.push(
      ...Object.entries(await onHigh(place, report)).map(([when, cost]) => ({ ...cost, name: `${place}, ${when}` })),
    );
  }
  const worst = (name: string, figure: 'mostDraws' | 'scriptMs', limit: number): Measurement => {
    const each = high.map((cost) => `${cost.name}: ${Number(cost[figure].toFixed(1))}`);
    return atMost(name, Math.max(...high.map((cost) => cost[figure])), limit, each.join('; '));
  };
  return [
    ...low,
    worst('High: draw calls in a frame, at most', 'mostDraws', 120),
    worst('High: script a frame, ms', 'scriptMs', 4),
  ];
}
