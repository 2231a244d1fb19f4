import {
  BoxGeometry,
  type BufferGeometry,
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  Raycaster,
  Vector3,
} from 'three';
import { BOARD, ENDS } from '../../core/game/table/dimensions.ts';
import { KEEPER, LEG } from '../../core/game/table/figures.ts';
import { headingTo, type Pose, toTable, turnToHeading, vector } from '../../core/game/table/space.ts';
import { KITS } from '../../core/kit.ts';
import { bySide, SIDES, type Side } from '../../core/vocabulary.ts';
import type { Margins } from '../../renderer/game/scene/camera/framing.ts';
import { COMPLEXIONS } from '../../renderer/game/scene/figures/anatomy.ts';
import { ballShape } from '../../renderer/game/scene/figures/ball-shape.ts';
import { handShape } from '../../renderer/game/scene/figures/hand-shape.ts';
import { buttonBox, keeperBody } from '../../renderer/game/scene/figures/keeper-shapes.ts';
import { kickerBody, kickingLeg } from '../../renderer/game/scene/figures/kicker-shapes.ts';
import type { SceneModel } from '../../renderer/game/scene/scene-model.ts';
import { framesShape } from '../../renderer/game/scene/table/goal-shape.ts';

// The camera plans with rough boxes. This check casts rays at the shapes that are drawn, and shares no code with it.

const CORNERS = 8;
const OUTFIT = { ...KITS.red, ...COMPLEXIONS.home };
const RAYS = 40;
/** A thing is uncovered if at least this share of its points can be seen. */
const UNCOVERED = 0.8;

const solid = (shape: BufferGeometry): Mesh => new Mesh(shape, new MeshBasicMaterial({ side: DoubleSide }));

const { length, width, railHeight, railThickness } = BOARD;
const rails = ENDS.flatMap((sign) => [
  new BoxGeometry(railThickness, 2 * railHeight, width).translate((sign * (length + railThickness)) / 2, 0, 0),
  new BoxGeometry(length + 2 * railThickness, 2 * railHeight, railThickness).translate(
    0,
    0,
    (sign * (width + railThickness)) / 2,
  ),
]);
const ball = solid(ballShape({ white: '#fff', black: '#000' }));
const figures = bySide(() => {
  const [kicker, leg] = [solid(kickerBody(OUTFIT, CORNERS)), solid(kickingLeg(OUTFIT, 'all-round', CORNERS))];
  leg.position.copy(LEG.hip);
  kicker.add(leg);
  return {
    kicker,
    leg,
    hand: solid(handShape(CORNERS)),
    keeper: solid(keeperBody(OUTFIT, CORNERS)),
    box: solid(buttonBox()),
  };
});
const table = new Group().add(
  ball,
  ...[framesShape(CORNERS), ...rails].map(solid),
  ...Object.values(figures).flatMap(({ kicker, hand, keeper, box }) => [kicker, hand, keeper, box]),
);

function place(part: Mesh, pose: Pose | null | undefined): void {
  part.visible = Boolean(pose);
  if (pose) part.position.copy(pose.position);
  if (pose) part.quaternion.copy(pose.rotation);
}

function mountOf(keeper: Pose): Pose {
  const back = toTable(keeper, vector(0, KEEPER.rodHeight, 0));
  const position = vector(Math.sign(back.x) * KEEPER.mountDistance, KEEPER.rodHeight, 0);
  return { position, rotation: turnToHeading(headingTo(position, back)) };
}

function setUp({ poses }: SceneModel): void {
  place(ball, poses.ball);
  for (const side of SIDES) {
    const [{ kicker, leg, hand, keeper, box }, pose] = [figures[side], poses.kickers[side]];
    place(kicker, pose);
    leg.rotation.z = pose?.legAngle ?? 0;
    place(hand, pose?.hand);
    place(keeper, poses.keepers[side]);
    place(box, mountOf(poses.keepers[side]));
  }
  table.updateMatrixWorld();
}

function isShown(thing: Mesh, { projection }: SceneModel, { top, bottom }: Margins): boolean {
  const { position } = thing.geometry.attributes;
  if (!thing.visible || !position) return false;
  const points = Array.from({ length: RAYS }, (_, ray) =>
    thing.localToWorld(new Vector3().fromBufferAttribute(position, Math.floor((ray * position.count) / RAYS))),
  );
  const isInPicture = points.every((point) => {
    const { x, y, z } = point.clone().project(projection.camera);
    return Math.abs(x) < 1 && Math.abs(z) < 1 && y < 1 - 2 * top && y > 2 * bottom - 1;
  });
  const others = table.children.filter((other) => other !== thing && other.visible);
  const eye = projection.camera.position;
  const seen = points.filter((point) => {
    const ray = new Raycaster(eye, point.clone().sub(eye).normalize(), 0, point.distanceTo(eye) - 0.05);
    return ray.intersectObjects(others).length === 0;
  });
  return isInPicture && seen.length >= UNCOVERED * RAYS;
}

/** Whether the ball and that side's kicker are whole in the picture's free part, and uncovered. A net covers nothing. */
export function showsBallAndScorer(model: SceneModel, scorer: Side, margins: Margins): boolean {
  setUp(model);
  return isShown(ball, model, margins) && isShown(figures[scorer].kicker, model, margins);
}
