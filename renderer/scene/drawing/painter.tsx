import { useThree } from '@react-three/fiber';
import { useEffect, useRef, useState } from 'react';
import { type Box2, type Camera, type Mesh, type Scene, Vector2, Vector3, type WebGLRenderer } from 'three';
import { CloseUp, type CloseUpPlace, clipAreaOf, sideClearOf } from '../camera/close-up.ts';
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

/** Room round a stale area for smoothed edges, in clip space: a few pixels. */
const SPARE = 0.012;

function paintWithin(renderer: WebGLRenderer, scene: Scene, camera: Camera, area: Box2, unseen: readonly Mesh[]): void {
  const { x: width, y: height } = renderer.getSize(size);
  const { min, max } = area;
  renderer.setScissorTest(true);
  renderer.setScissor(
    ((min.x + 1) / 2) * width,
    ((min.y + 1) / 2) * height,
    ((max.x - min.x) / 2) * width,
    ((max.y - min.y) / 2) * height,
  );
  for (const mesh of unseen) mesh.layers.disable(0);
  renderer.render(scene, camera);
  for (const mesh of unseen) mesh.layers.enable(0);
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
    stale.expandByScalar(SPARE);
    paintWithin(renderer, scene, stage.view.camera, stale, changes.outside(stale.clone().expandByScalar(SPARE)));
    if (!place) return;
    const ball = stage.poses.ball.position;
    const { x, y } = new Vector3().copy(ball).project(stage.view.camera);
    if (stale.containsPoint(new Vector2(x, y)) || stale.intersectsBox(clipAreaOf(place, store().size))) {
      closeUp.paint(renderer, scene, place, ball, stage.view.directions().up);
    }
    const side = sideClearOf(stage.view.tableToScreen(ball), place, store().size);
    if (side !== place.side) onCloseUpSide(side);
  });
  return null;
}
