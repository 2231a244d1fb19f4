import type { SceneSettings } from '../../../core/api/scene-settings.ts';
import { bufferOf } from '../sound/speaker.ts';
import { SOUNDS } from '../sound/synthesis.ts';
import { probeGraphics } from './drawing/graphics-card.ts';
import { rehearse } from './rehearsal.tsx';
import { CLUB_WALL } from './table/club-wall.ts';
import { canvasOf, FELT, PARQUET, WOOD } from './table/textures.ts';

/** Each is slow only the first time, and a table does whatever is still missing. */
const stepsLeft: ((settings: SceneSettings) => unknown)[] = [
  probeGraphics,
  ...[FELT, WOOD, CLUB_WALL, PARQUET].map((artwork) => () => canvasOf(artwork)),
  ...SOUNDS.map((sound) => () => bufferOf(sound)),
  // The first audio context of a page waits for the system's sound service.
  ({ muted }) => muted || new AudioContext().close(),
  ({ quality }) => rehearse(quality),
];

/** Does ahead of a page's first table what would delay it, a step at a time so that the screen answers in between. */
export async function prepareScene(settings: SceneSettings, signal: AbortSignal): Promise<void> {
  while (stepsLeft.length > 0) {
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return;
    await stepsLeft.shift()?.(settings);
  }
}
