import { useFrame } from '@react-three/fiber';
import { createContext, use } from 'react';
import type { PlaceName, Venue } from '../../../core/api/scene-settings.ts';
import type { Detail } from './drawing/quality.ts';
import type { SceneModel } from './scene-model.ts';

export interface SceneState extends Pick<Venue, 'host'> {
  readonly model: SceneModel;
  readonly detail: Detail;
  readonly place: PlaceName;
  /** Reduced motion: cameras cut instead of flying, and nothing moves for show. */
  readonly calm: boolean;
}

export const SceneContext = createContext<SceneState | null>(null);

export function useScene(): SceneState {
  const scene = use(SceneContext);
  if (!scene) throw new Error('This component belongs inside <TableScene>.');
  return scene;
}

/** The order of work within a frame. All of it runs after the match's driver, which has a lower priority. */
const PHASES = ['replay', 'camera', 'actors', 'paint'] as const;

export function usePhase(phase: (typeof PHASES)[number], work: (seconds: number) => void): void {
  useFrame((_, seconds) => work(seconds), PHASES.indexOf(phase) + 1);
}
