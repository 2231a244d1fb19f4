import type { ReactElement } from 'react';
import { usePhase } from '../scene-context.ts';
import { type Layer, orderOf } from './layers.ts';
import { useLighting } from './lighting.ts';
import { shadowMaterial, strokeMaterial } from './materials.ts';
import { Quads } from './quads.ts';
import { type Capsule, castShadow, quadsFor } from './shadows.ts';
import { useDisposable } from './use-disposable.ts';

interface MarksProps {
  readonly layer: Extract<Layer, 'shadows' | 'guides'>;
  /** The most quads that `draw` writes. */
  readonly capacity: number;
  readonly draw: (quads: Quads, seconds: number) => void;
}

/** Shadows or lines that are drawn anew each frame. */
export function Marks({ layer, capacity, draw }: MarksProps): ReactElement {
  const quads = useDisposable(() => new Quads(capacity), [capacity]);
  const material = useDisposable(layer === 'shadows' ? shadowMaterial : strokeMaterial, [layer]);
  usePhase('actors', (seconds) => quads.rewrite(() => draw(quads, seconds)));
  return <mesh geometry={quads} material={material} renderOrder={orderOf(layer)} frustumCulled={false} />;
}

export type Cast = (capsule: Capsule) => void;

interface ShadowsProps {
  /** The most capsules that `draw` casts. */
  readonly capsules: number;
  readonly draw: (cast: Cast) => void;
}

/** The shadows of something that moves, in the place's light. */
export function Shadows({ capsules, draw }: ShadowsProps): ReactElement {
  const { light } = useLighting();
  return (
    <Marks
      layer="shadows"
      capacity={quadsFor(capsules, light)}
      draw={(quads) => draw((capsule) => castShadow(quads, light, capsule))}
    />
  );
}
