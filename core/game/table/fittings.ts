import { type Collider, ColliderDesc, HalfSpace } from '@dimforge/rapier3d-compat';
import { BOARD, ENDS, type End, GOAL, HALF_LENGTH } from './dimensions.ts';
import { MATERIALS, type Material, madeOf } from './materials.ts';
import { boxShape, type Shape, Solid } from './solid.ts';
import { type Box, FORWARD, spanning, turnAbout, UP } from './space.ts';
import type { Fitting } from './table-types.ts';
import type { WorldContents } from './world-contents.ts';

const NET_THICKNESS = 0.4;

/** The rails carry on unseen above the wood, higher than any kick, so that the ball never leaves the board. */
const CATCH = { height: 1000, thickness: 20 } as const;

const fitting = (part: Fitting, shapes: readonly Shape[], material: Material): Solid =>
  new Solid({ part, side: null }, shapes, material);

/** A post or a bar: the round tube that fills a box, upright or across the pitch. */
function tube(bounds: Box): Shape {
  const { centre, half } = bounds;
  return {
    bounds,
    describe: () =>
      ColliderDesc.capsule(Math.max(half.y, half.z) - half.x, half.x)
        .setTranslation(centre.x, centre.y, centre.z)
        .setRotation(turnAbout(FORWARD, half.z > half.y ? Math.PI / 2 : 0)),
  };
}

function goal(end: End): Solid[] {
  const thickness = 2 * GOAL.postRadius;
  const depths = (from: number, to: number): [number, number] => [end * (HALF_LENGTH + from), end * (HALF_LENGTH + to)];
  const inner = GOAL.width / 2;
  const top = GOAL.height + thickness;
  const across = [-inner - thickness, inner + thickness] as const;
  const flanks = ENDS.map((sign) => [sign * inner, sign * (inner + thickness)] as const);
  const nets = [
    ...flanks.map((flank) => spanning(depths(thickness, GOAL.depth), [-1, top], flank)),
    spanning(depths(thickness, GOAL.depth), [GOAL.height, top], across),
    spanning(depths(GOAL.depth, GOAL.depth + NET_THICKNESS), [-1, top], across),
  ];
  return [
    fitting(
      'post',
      flanks.map((flank) => tube(spanning(depths(0, thickness), [-1, top], flank))),
      MATERIALS.metal,
    ),
    fitting('bar', [tube(spanning(depths(0, thickness), [GOAL.height, top], across))], MATERIALS.metal),
    fitting('net', nets.map(boxShape), MATERIALS.net),
  ];
}

function rails(): Solid {
  const beyond = (size: number, sign: number): [number, number] => [
    (sign * size) / 2,
    sign * (size / 2 + CATCH.thickness),
  ];
  const upright = [-CATCH.thickness, CATCH.height] as const;
  const along = [-BOARD.length, BOARD.length] as const;
  const boxes = ENDS.flatMap((sign) => [
    spanning(beyond(BOARD.length, sign), upright, along),
    spanning(along, upright, beyond(BOARD.width, sign)),
  ]);
  return fitting('rail', boxes.map(boxShape), MATERIALS.wood);
}

export const createFittings = (): Solid[] => [...ENDS.flatMap(goal), rails()];

export const layFelt = (contents: WorldContents): Collider =>
  contents.addCollider(madeOf(new ColliderDesc(new HalfSpace(UP)), MATERIALS.felt));
