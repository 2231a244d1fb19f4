import type { ThreeElements } from '@react-three/fiber';
import type { ReactElement } from 'react';
import type { BufferGeometry } from 'three';
import { type Layer, orderOf } from '../drawing/layers.ts';
import { type Finish, surfaceMaterial } from '../drawing/materials.ts';
import { useDisposable } from '../drawing/use-disposable.ts';
import { useScene } from '../scene-context.ts';
import { type Artwork, textureOf } from './textures.ts';

type SurfaceProps = Omit<ThreeElements['mesh'], 'geometry' | 'material'> & {
  readonly shape: () => BufferGeometry;
  readonly artwork: Artwork;
  readonly finish: Finish;
  readonly layer: Layer;
};

/** Something textured that never moves, with its light and shade baked in. */
export function Surface({ shape, artwork, finish, layer, ...mesh }: SurfaceProps): ReactElement {
  const { detail } = useScene();
  const geometry = useDisposable(shape, [shape]);
  const texture = useDisposable(() => textureOf(artwork, detail, finish), [artwork, detail, finish]);
  const material = useDisposable(() => surfaceMaterial(texture, finish, detail), [texture, finish, detail]);
  return <mesh {...mesh} geometry={geometry} material={material} renderOrder={orderOf(layer)} />;
}
