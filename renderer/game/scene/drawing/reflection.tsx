import { useThree } from '@react-three/fiber';
import { useRef } from 'react';
import { CubeCamera, LinearMipmapLinearFilter, type Texture, WebGLCubeRenderTarget } from 'three';
import { usePhase } from '../scene-context.ts';
import { ROOM_ONLY } from './layers.ts';
import { useContextRestored } from './use-context-restored.ts';
import { useDisposable } from './use-disposable.ts';

const PIXELS = 128;
/** A figure's chest, in centimetres above the centre spot. */
const EYE_HEIGHT = 5.5;

/** Photographs the room from the table, once, for paint and varnish to mirror. */
export function Reflection({ into }: { readonly into: { value: Texture | null } }): null {
  const { gl, scene } = useThree();
  const photo = useDisposable(
    () => new WebGLCubeRenderTarget(PIXELS, { generateMipmaps: true, minFilter: LinearMipmapLinearFilter }),
    [],
  );
  const isTaken = useRef(false);

  useContextRestored(() => {
    isTaken.current = false;
  });

  usePhase('actors', () => {
    if (isTaken.current && into.value === photo.texture) return;
    const camera = new CubeCamera(1, 2000, photo);
    camera.position.y = EYE_HEIGHT;

    camera.layers.mask = ROOM_ONLY;
    camera.update(gl, scene);
    into.value = photo.texture;
    isTaken.current = true;
  });
  return null;
}
