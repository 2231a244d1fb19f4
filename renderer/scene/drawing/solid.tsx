import type { ThreeElements } from '@react-three/fiber';
import type { ReactElement } from 'react';
import type { BufferGeometry } from 'three';
import { useScene } from '../scene-context.ts';
import { enamelMaterial } from './materials.ts';
import { useDisposable } from './use-disposable.ts';

type SolidProps = Omit<ThreeElements['mesh'], 'geometry' | 'material'> & {
  /** Builds the painted shape, with so many corners round a limb. It runs again when it or the quality changes. */
  readonly shape: (corners: number) => BufferGeometry;
  readonly gloss?: number;
};

/** A painted metal or plastic part. */
export function Solid({ shape, gloss = 1, ...mesh }: SolidProps): ReactElement {
  const { roundness } = useScene().detail;
  const geometry = useDisposable(() => shape(roundness), [shape, roundness]);
  const material = useDisposable(() => enamelMaterial(gloss), [gloss]);
  return <mesh {...mesh} geometry={geometry} material={material} />;
}
