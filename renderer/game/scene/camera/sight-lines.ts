import { Box3, Ray, Vector3 } from 'three';
import { BOARD, ENDS, FIGURE_HEIGHT } from '../../../../core/game/table/dimensions.ts';
import { HAND, KEEPER } from '../../../../core/game/table/figures.ts';
import {
  type Box,
  headingTo,
  inverse,
  type Pose,
  rotate,
  spanning,
  subtract,
  toTable,
  turnToHeading,
  type Vector,
  vector,
  ZERO,
} from '../../../../core/game/table/space.ts';
import type { TablePoses } from '../../../../core/game/table/table-types.ts';
import { SIDES } from '../../../../core/vocabulary.ts';
import { BACK, FRONT, SIDE, TOP } from '../table/goal-measures.ts';

/** Something that can hide what is behind it: a box in the frame of a pose. */
export interface SightBlock {
  readonly pose: Pose;
  readonly box: Box;
}

/** A goal's tubes count as this thick, so that none slips between two lines of sight. */
const TUBE = 0.3;
const along = (middle: number): [number, number] => [middle - TUBE, middle + TUBE];
const [RAIL_X, RAIL_Z] = [BOARD.length / 2, BOARD.width / 2];
/** A rail with whatever a table has on top of it. */
const RAIL = { height: BOARD.railHeight + 0.3, thickness: BOARD.railThickness + 1 };

/** One half of the table: a goal's frame, the keeper's mount and two rails. The other half is the same, turned round. */
const HALF_TABLE: readonly Box[] = [
  ...[FRONT, BACK].map((x) => spanning(along(x), along(TOP), [-SIDE, SIDE])),
  ...[-SIDE, SIDE].flatMap((z) => [
    ...[FRONT, BACK].map((x) => spanning(along(x), [0, TOP], along(z))),
    ...[0, TOP].map((y) => spanning([FRONT, BACK], along(y), along(z))),
  ]),
  spanning([KEEPER.mountDistance - 0.5, KEEPER.mountDistance + 0.5], [0, KEEPER.rodHeight + 0.75], [-1.3, 1.3]),
  spanning([KEEPER.mountDistance - 0.65, KEEPER.mountDistance + 0.65], [0, 0.5], [-SIDE - 0.25, SIDE + 0.25]),
  spanning([RAIL_X, RAIL_X + RAIL.thickness], [-10, RAIL.height], [-RAIL_Z - RAIL.thickness, RAIL_Z + RAIL.thickness]),
  spanning([-RAIL_X, RAIL_X], [-10, RAIL.height], [RAIL_Z, RAIL_Z + RAIL.thickness]),
];

const FITTINGS: readonly SightBlock[] = ENDS.flatMap((end) =>
  HALF_TABLE.map((box) => ({ pose: { position: ZERO, rotation: turnToHeading(end === 1 ? 0 : Math.PI) }, box })),
);

/** A kicker with his arms, and his leg wherever it swings. */
const WHOLE_KICKER = spanning([-2.2, 2.2], [0, FIGURE_HEIGHT + 0.6], [-2.2, 2.2]);
const WHOLE_KEEPER = spanning([-0.6, 0.6], [0, 2 * KEEPER.body.half.y + 0.3], [-1.5, 1.5]);

/** The keeper's button box, which swivels behind the mount as he moves. */
const BUTTON_BOX = spanning([-3.8, 0], [0, 2.4], [-1.4, 1.4]);

function buttonBoxOf(keeper: Pose): SightBlock {
  const back = toTable(keeper, vector(0, KEEPER.rodHeight, 0));
  const mount = vector(Math.sign(back.x) * KEEPER.mountDistance, 0, 0);
  return { pose: { position: mount, rotation: turnToHeading(headingTo(mount, back)) }, box: BUTTON_BOX };
}

export const obstaclesOf = ({ kickers, keepers }: TablePoses): SightBlock[] => [
  ...FITTINGS,
  ...SIDES.flatMap((side) => {
    const kicker = kickers[side];
    return [
      { pose: keepers[side], box: WHOLE_KEEPER },
      buttonBoxOf(keepers[side]),
      ...(kicker ? [{ pose: kicker, box: WHOLE_KICKER }] : []),
      ...(kicker?.hand ? [{ pose: kicker.hand, box: HAND }] : []),
    ];
  }),
];

const [ray, bounds, hit] = [new Ray(), new Box3(), new Vector3()];

/** Whether nothing stands between the eye and that point. */
export function isInSight(eye: Vector, point: Vector, obstacles: readonly SightBlock[]): boolean {
  return obstacles.every(({ pose, box }) => {
    const inFrame = (at: Vector): Vector => rotate(inverse(pose.rotation), subtract(at, pose.position));
    ray.origin.copy(inFrame(eye));
    const reach = ray.direction.copy(inFrame(point)).sub(ray.origin).length();
    ray.direction.normalize();
    bounds.min.subVectors(box.centre, box.half);
    bounds.max.addVectors(box.centre, box.half);
    return !bounds.containsPoint(ray.origin) && (!ray.intersectBox(bounds, hit) || hit.distanceTo(ray.origin) > reach);
  });
}
