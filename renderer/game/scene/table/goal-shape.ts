import type { BufferGeometry } from 'three';
import { GOAL } from '../../../../core/game/table/dimensions.ts';
import { KEEPER } from '../../../../core/game/table/figures.ts';
import { merge, type Triple } from '../shapes/paint.ts';
import { bar, block } from '../shapes/solids.ts';
import { BACK, FRONT, SIDE, TOP } from './goal-measures.ts';

const WHITE = '#fbfbf7';
const BLACK = '#1a1b1e';
const STAY_RADIUS = 0.09;

export type Tube = readonly [from: Triple, to: Triple, radius: number];

export const TUBES: readonly Tube[] = [
  [[FRONT, TOP, -SIDE], [FRONT, TOP, SIDE], GOAL.postRadius],
  [[BACK, TOP, -SIDE], [BACK, TOP, SIDE], STAY_RADIUS],
  ...[-SIDE, SIDE].flatMap((z): Tube[] => [
    [[FRONT, 0, z], [FRONT, TOP, z], GOAL.postRadius],
    [[FRONT, TOP, z], [BACK, TOP, z], STAY_RADIUS],
    [[BACK, 0, z], [BACK, TOP, z], STAY_RADIUS],
    [[FRONT, STAY_RADIUS, z], [BACK, STAY_RADIUS, z], STAY_RADIUS * 1.4],
  ]),
];

export function framesShape(corners: number): BufferGeometry {
  const mountHeight = KEEPER.rodHeight + 0.75;
  const goal = merge([
    ...TUBES.map(([from, to, radius]) => bar(from, to, radius, WHITE, Math.ceil(corners * 0.6))),
    block([KEEPER.mountDistance, 0.25, 0], [1.3, 0.5, 2 * SIDE + 0.5], 0.12, BLACK),
    block([KEEPER.mountDistance, mountHeight / 2, 0], [1, mountHeight, 2.6], 0.22, BLACK),
  ]);
  return merge([goal, goal.clone().rotateY(Math.PI)]);
}
