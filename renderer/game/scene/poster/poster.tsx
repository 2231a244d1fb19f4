import '../../../locales/i18n.ts';
import '../../../../assets/look.ts';
import { createRoot } from 'react-dom/client';
import { MathUtils } from 'three';
import { sceneSettings } from '../../../../core/api/scene-settings.ts';
import { BALL_INRADIUS } from '../../../../core/game/table/ball.ts';
import { goalCentre } from '../../../../core/game/table/dimensions.ts';
import { LEG } from '../../../../core/game/table/figures.ts';
import { above, headingTo, turnToHeading, vector } from '../../../../core/game/table/space.ts';
import { figurePose } from '../../../../core/game/table/stance.ts';
import type { CameraView } from '../camera/framing.ts';
import { EMPTY_TABLE, SceneModel } from '../scene-model.ts';
import { TableCanvas } from '../table-canvas.tsx';

// The start screen's picture, posed on the real table. `node scripts/render-poster.ts` photographs it.

const BALL = { x: 39, z: 7 };
const VIEW: CameraView = {
  yaw: MathUtils.degToRad(-50),
  pitch: MathUtils.degToRad(6),
  lens: MathUtils.degToRad(33),
  focus: vector(37.2, 3.9, 6.2),
  distance: 20,
};

const aim = headingTo(BALL, goalCentre(1)) + 0.62;
const kicker = figurePose({ kind: 'at-ball', ball: BALL, aim, gap: 2.5, offset: 0.3, foot: 'all-round', held: false });

const model = new SceneModel();
// Any staging gives the picture its depth of field.
model.stage({ kind: 'round', share: 0 });
model.heldView = () => VIEW;
model.show({
  ball: { position: above(BALL, BALL_INRADIUS), rotation: turnToHeading(0.25) },
  kickers: { home: { ...kicker, legAngle: LEG.restAngle * 0.9, foot: 'all-round', hand: null }, away: null },
  keepers: { ...EMPTY_TABLE.keepers, away: { position: vector(51.5, 0, 0), rotation: turnToHeading(2.75) } },
});

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <TableCanvas
    model={model}
    kits={{ home: 'red', away: 'yellow' }}
    settings={sceneSettings.parse({ quality: 'high', muted: true })}
    margins={{ top: 0, bottom: 0 }}
    closeUp={false}
  />,
);
