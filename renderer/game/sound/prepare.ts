import type { SceneSettings } from '../../../core/api/scene-settings.ts';
import { bankOf } from './bank.ts';

/** What can be done for a table's sound before it opens. No later step waits for the worker. */
export const soundSteps: readonly ((settings: SceneSettings) => unknown)[] = [
  ({ muted, place }) => muted || void bankOf(place),
  // The first audio context of a page waits for the system's sound service.
  ({ muted }) => muted || new AudioContext().close(),
];
