import type { ThreeElements } from '@react-three/fiber';
import type { ReactElement } from 'react';
import { type BufferGeometry, Mesh, type Object3D } from 'three';
import { useScene } from '../scene-context.ts';
import { orderOf } from './layers.ts';
import { useLighting } from './lighting.ts';
import { enamelMaterial } from './lit-materials.ts';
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
  const lighting = useLighting();
  const material = useDisposable(() => enamelMaterial({ gloss }, lighting), [gloss, lighting]);
  return <mesh {...mesh} geometry={geometry} material={material} />;
}

/** Sets the opacity of a group of solids. Below 1 they are drawn after the lines and the net, which show through. */
export function setOpacity(solids: Object3D, opacity: number): void {
  solids.traverse((part) => {
    if (!(part instanceof Mesh)) return;
    part.material.uniforms.opacity.value = opacity;
    part.material.transparent = opacity < 1;
    part.renderOrder = orderOf(opacity < 1 ? 'see-through' : 'solids');
  });
}
