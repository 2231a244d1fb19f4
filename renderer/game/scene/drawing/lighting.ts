import { createContext, use } from 'react';
import type { Texture } from 'three';
import type { Light } from './light.ts';

/** What the materials of one scene share. */
export interface Lighting {
  readonly light: Light;
  /** The uniform that holds the room as seen from the table. Null at a quality without reflections. */
  readonly room: { value: Texture | null } | null;
}

export const LightingContext = createContext<Lighting | null>(null);

export function useLighting(): Lighting {
  const lighting = use(LightingContext);
  if (!lighting) throw new Error('This component belongs inside <InPlace>.');
  return lighting;
}
