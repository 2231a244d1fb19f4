import type { SceneSettings } from '../../../core/api/scene-settings.ts';
import { soundSteps } from '../sound/prepare.ts';
import { probeGraphics } from './drawing/graphics-card.ts';
import { shapeOf } from './places/place.ts';
import { piecesOf } from './places/registry.ts';
import { rehearse } from './rehearsal.tsx';
import { loadLettering } from './table/lettering.ts';
import { canvasOf } from './table/textures.ts';

type Step = (settings: SceneSettings) => unknown;

/** These are for the page's first table. */
const firstSteps: Step[] = [probeGraphics, ...soundSteps, rehearse];

/** These are slow only the first time that a place is chosen. */
const stepsOfPlace = ({ place, host }: SceneSettings): Step[] => [
  loadLettering,
  ...piecesOf(place, host).map((piece) => () => [shapeOf(piece), piece.artwork && canvasOf(piece.artwork)]),
];

/**
 * Does a table's slow work in advance, a step at a time so that the screen stays responsive. A table does for itself any
 * steps that have not run yet.
 */
export async function prepareScene(settings: SceneSettings, signal: AbortSignal): Promise<void> {
  for (const steps of [stepsOfPlace(settings), firstSteps]) {
    while (steps.length > 0) {
      await new Promise((resolve) => setTimeout(resolve));
      if (signal.aborted) return;
      await steps.shift()?.(settings);
    }
  }
}
