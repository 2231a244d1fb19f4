import type { SceneSettings } from '../../../core/api/scene-settings.ts';
import { bufferOf } from '../sound/speaker.ts';
import { SOUNDS } from '../sound/synthesis.ts';
import { probeGraphics } from './drawing/graphics-card.ts';
import { rehearse } from './rehearsal.tsx';
import { CLUB_WALL } from './table/club-wall.ts';
import { canvasOf, FELT, PARQUET, WOOD } from './table/textures.ts';

/** Each step is slow only the first time. A table does for itself any that have not run yet. */
const stepsLeft: ((settings: SceneSettings) => unknown)[] = [
  probeGraphics,
  ...[FELT, WOOD, CLUB_WALL, PARQUET].map((artwork) => () => canvasOf(artwork)),
  ...SOUNDS.map((sound) => () => bufferOf(sound)),
  // The first audio context of a page waits for the system's sound service.
  ({ muted }) => muted || new AudioContext().close(),
  rehearse,
];

/** Does the slow work for the page's first table in advance, a step at a time so that the screen stays responsive. */
export async function prepareScene(settings: SceneSettings, signal: AbortSignal): Promise<void> {
  while (stepsLeft.length > 0) {
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return;
    await stepsLeft.shift()?.(settings);
  }
}
