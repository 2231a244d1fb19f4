import { init, World } from '@dimforge/rapier3d-compat';
import { vector, ZERO } from './space.ts';

export const GRAVITY = 981;

declare const console: { warn(...parts: unknown[]): void };

let loading: Promise<void> | undefined;

/** Rapier 0.19 warns about the way it calls its own loader, which would show up in the command line's messages. */
function initQuietly(): Promise<void> {
  const { warn } = console;
  console.warn = () => undefined;
  try {
    return init();
  } finally {
    console.warn = warn;
  }
}

/** Starts Rapier. On screen, `<Physics>` has done so already. */
export function loadPhysics(): Promise<void> {
  loading ??= initQuietly();
  return loading;
}

/** An empty world for a table without a screen. Free it when done. */
export const createWorld = (): World => new World(ZERO);

/** Sets everything that bears on a result, so that it does not matter who made the world. */
export function calibrate(world: World): void {
  world.gravity = vector(0, -GRAVITY, 0);
  const parameters = world.integrationParameters;
  parameters.lengthUnit = 10;
  // Rapier takes part of the bounce out of a contact that it predicts from further off.
  parameters.normalizedPredictionDistance = 0.0002;
  parameters.normalizedAllowedLinearError = 0.0003;
  parameters.contact_natural_frequency = 60;
  parameters.numSolverIterations = 2;
  parameters.numInternalPgsIterations = 2;
  parameters.minIslandSize = 128;
  // The table cuts its own steps short near anything solid, which serves better than a swept test.
  parameters.maxCcdSubsteps = 0;
}
