import { useThree } from '@react-three/fiber';
import { useEffect, useRef, useState } from 'react';
import { type Box2, Vector2, type WebGLRenderer } from 'three';
import { CloseUp, type CloseUpPlace, sideClearOf } from '../camera/close-up.ts';
import { usePhase, useScene } from '../scene-context.ts';
import { Changes } from './changes.ts';
import { Governor } from './governor.ts';
import { useDisposable } from './use-disposable.ts';

interface PainterProps {
  readonly closeUp: CloseUpPlace | null;
  readonly onCloseUpSide: (side: CloseUpPlace['side']) => void;
  readonly onStruggle: () => void;
}

const size = new Vector2();

function confineTo(renderer: WebGLRenderer, { min, max }: Box2): void {
  const { x: width, y: height } = renderer.getSize(size);
  const spare = 2 / renderer.getPixelRatio();
  renderer.setScissorTest(true);
  renderer.setScissor(
    ((min.x + 1) / 2) * width - spare,
    ((min.y + 1) / 2) * height - spare,
    ((max.x - min.x) / 2) * width + 2 * spare,
    ((max.y - min.y) / 2) * height + 2 * spare,
  );
}

/** Repaints only the part of the canvas where something has changed, and nothing at all while the table is still. */
export function Painter({ closeUp: place, onCloseUpSide, onStruggle }: PainterProps): null {
  const { stage } = useScene();
  const renderer = useThree((state) => state.gl);
  const scene = useThree((state) => state.scene);
  const store = useThree((state) => state.get);
  const [changes] = useState(() => new Changes());
  const [governor] = useState(() => new Governor());
  const closeUp = useDisposable(() => new CloseUp(), []);
  const last = useRef({ drew: false, layout: '' });

  useEffect(() => {
    const canvas = renderer.domElement;
    const forget = (): void => changes.forget();
    // Setting a canvas's size wipes it, even when the size stays the same.
    const resizes = new MutationObserver(forget);
    resizes.observe(canvas, { attributeFilter: ['width', 'height'] });
    canvas.addEventListener('webglcontextrestored', forget);
    return () => {
      resizes.disconnect();
      canvas.removeEventListener('webglcontextrestored', forget);
    };
  }, [renderer, changes]);

  usePhase('paint', (seconds) => {
    if (governor.struggles(seconds, last.current.drew)) onStruggle();
    const layout = JSON.stringify([place, store().size]);
    if (layout !== last.current.layout) changes.forget();
    scene.updateMatrixWorld();
    const stale = changes.take(scene, stage.view.camera);
    last.current = { drew: !stale.isEmpty(), layout };
    if (stale.isEmpty()) return;
    confineTo(renderer, stale);
    renderer.render(scene, stage.view.camera);
    if (!place) return;
    const ball = stage.poses.ball.position;
    closeUp.paint(renderer, scene, place, ball, stage.view.directions().up);
    const side = sideClearOf(stage.view.tableToScreen(ball), place, store().size);
    if (side !== place.side) onCloseUpSide(side);
  });
  return null;
}
