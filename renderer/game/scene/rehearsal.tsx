import { Physics } from '@react-three/rapier';
import type { SceneSettings } from '../../../core/api/scene-settings.ts';
import { probeGraphics } from './drawing/graphics-card.ts';
import { DETAILS, firstQuality } from './drawing/quality.ts';
import { withOffscreenTable } from './offscreen.tsx';
import { SceneModel } from './scene-model.ts';

/** Draws one small frame that nobody sees. That starts Rapier, and the browser keeps the shaders that it has compiled. */
export async function rehearse({ quality, place }: SceneSettings): Promise<void> {
  const graphics = probeGraphics();
  if (graphics === 'missing') return;
  const detail = DETAILS[quality === 'auto' ? firstQuality(graphics) : quality];
  await withOffscreenTable(
    {
      scene: { model: new SceneModel(), detail, place, calm: true },
      kits: { home: 'red', away: 'yellow' },
      ball: 'black-white',
      size: { width: 160, height: 90 },
      margins: { top: 0, bottom: 0 },
      children: (
        <Physics paused colliders={false}>
          <group />
        </Physics>
      ),
    },
    ({ draw }) => draw(0),
  );
}
