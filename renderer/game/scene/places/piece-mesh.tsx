import type { ReactElement } from 'react';
import { BufferGeometry, type ShaderMaterial } from 'three';
import { maskOf, orderOf } from '../drawing/layers.ts';
import { useLighting } from '../drawing/lighting.ts';
import { surfaceMaterial } from '../drawing/lit-materials.ts';
import { type Cheering, crowdMaterial, glowMaterial, shadowMaterial } from '../drawing/materials.ts';
import { useDisposable } from '../drawing/use-disposable.ts';
import { useScene } from '../scene-context.ts';
import { textureOf } from '../table/textures.ts';
import { type PlacePiece, shapeOf } from './place.ts';

export function PieceMesh({
  piece,
  cheering,
}: {
  readonly piece: PlacePiece;
  readonly cheering: Cheering;
}): ReactElement {
  const { layer, finish, artwork } = piece;
  const { detail } = useScene();
  const lighting = useLighting();
  // A copy, since another table may be drawing the same piece when this one frees it.
  const geometry = useDisposable(() => new BufferGeometry().copy(shapeOf(piece)), [piece]);
  const texture = useDisposable(() => (artwork ? textureOf(artwork, detail, finish) : null), [piece, detail]);
  const material = useDisposable((): ShaderMaterial => {
    if (finish === 'shadow') return shadowMaterial();
    if (finish === 'glow') return glowMaterial();
    if (finish === 'crowd') return crowdMaterial(cheering);
    return surfaceMaterial(texture, finish, detail, lighting);
  }, [texture, finish, detail, lighting, cheering]);
  return <mesh geometry={geometry} material={material} renderOrder={orderOf(layer)} layers-mask={maskOf(layer)} />;
}
