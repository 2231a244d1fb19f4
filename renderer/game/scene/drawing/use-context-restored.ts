import { useThree } from '@react-three/fiber';
import { useEffect, useEffectEvent } from 'react';

/** After a lost context, three restores shapes and textures by itself, but not what was drawn into a texture. */
export function useContextRestored(onRestored: () => void): void {
  const canvas = useThree((state) => state.gl.domElement);
  const restored = useEffectEvent(onRestored);
  useEffect(() => {
    const listener = (): void => restored();
    canvas.addEventListener('webglcontextrestored', listener);
    return () => canvas.removeEventListener('webglcontextrestored', listener);
  }, [canvas]);
}
