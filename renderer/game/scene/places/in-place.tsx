import { useThree } from '@react-three/fiber';
import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { roomHasChanged } from '../drawing/backdrop.ts';
import { type Lighting, LightingContext } from '../drawing/lighting.ts';
import { Reflection } from '../drawing/reflection.tsx';
import { useContextRestored } from '../drawing/use-context-restored.ts';
import { useScene } from '../scene-context.ts';
import { rgb } from '../shapes/paint.ts';
import { hasLettering, loadLettering } from '../table/lettering.ts';
import { PieceMesh } from './piece-mesh.tsx';
import { PLACES_BY_NAME, piecesOf } from './registry.ts';
import { useCheering } from './use-cheering.ts';

/** The place's felt, table and room, and its light on whatever stands on the felt. */
export function InPlace({ children }: { readonly children: ReactNode }): ReactElement {
  const { place: name, host, detail } = useScene();
  const { light, ceiling } = PLACES_BY_NAME[name];
  const lighting = useMemo(
    (): Lighting => ({ light, room: detail.fineSurfaces ? { value: null } : null }),
    [light, detail.fineSurfaces],
  );
  const cheering = useCheering();

  const [canWrite, setCanWrite] = useState(hasLettering);
  useEffect(() => void loadLettering().then(() => setCanWrite(true)), []);

  const { gl, scene } = useThree();
  function showRoom(): void {
    gl.setClearColor(rgb(ceiling));
    roomHasChanged(scene);
  }
  useLayoutEffect(showRoom);
  useContextRestored(showRoom);

  return (
    <LightingContext value={lighting}>
      <group key={name}>
        {[...piecesOf(name, host).entries()].map(
          ([number, piece]) =>
            (canWrite || !piece.artwork?.isLettered) && <PieceMesh key={number} piece={piece} cheering={cheering} />,
        )}
        {lighting.room && <Reflection key={String(canWrite)} into={lighting.room} />}
      </group>
      {children}
    </LightingContext>
  );
}
