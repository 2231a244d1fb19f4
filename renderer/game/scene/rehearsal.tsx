import { type Catalogue, createRoot, extend } from '@react-three/fiber';
import { Physics } from '@react-three/rapier';
import { Suspense } from 'react';
import * as three from 'three';
import type { SceneSettings } from '../../../core/api/scene-settings.ts';
import { CameraOperator } from './camera/camera-operator.tsx';
import { probeGraphics } from './drawing/graphics-card.ts';
import { Painter } from './drawing/painter.tsx';
import { DETAILS, firstQuality } from './drawing/quality.ts';
import { SceneContext } from './scene-context.ts';
import { SceneModel } from './scene-model.ts';
import { TableContents } from './table-contents.tsx';

const SIZE = { width: 160, height: 90, top: 0, left: 0 };

/** Draws one small frame that nobody sees. That starts Rapier, and the browser keeps the shaders that it has compiled. */
export async function rehearse({ quality, place }: SceneSettings): Promise<void> {
  const graphics = probeGraphics();
  if (graphics === 'missing') return;
  const detail = DETAILS[quality === 'auto' ? firstQuality(graphics) : quality];
  // `<Canvas>` would register three's classes itself, but it cannot draw outside the page.
  extend(three as unknown as Catalogue);
  const root = createRoot(document.createElement('canvas'));
  try {
    await root.configure({ gl: { antialias: detail.antialias, alpha: false }, size: SIZE, frameloop: 'never' });
    const mounted = Promise.withResolvers<unknown>();
    const store = root.render(
      <SceneContext value={{ model: new SceneModel(), detail, place, calm: true }}>
        <TableContents home="red" away="yellow" ball="black-white" />
        <CameraOperator camera="whole-table" margins={{ top: 0, bottom: 0 }} />
        <Painter closeUp={null} onCloseUpSide={() => undefined} />
        <Suspense>
          <Physics paused colliders={false}>
            <group ref={mounted.resolve} />
          </Physics>
        </Suspense>
      </SceneContext>,
    );
    await mounted.promise;
    store.getState().advance(0);
  } finally {
    root.unmount();
  }
}
