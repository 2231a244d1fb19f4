import type { ReactElement } from 'react';
import type { BufferGeometry } from 'three';
import { ENDS, GOAL } from '../../../../core/game/table/dimensions.ts';
import { KEEPER } from '../../../../core/game/table/figures.ts';
import { vector } from '../../../../core/game/table/space.ts';
import { orderOf } from '../drawing/layers.ts';
import type { Light } from '../drawing/light.ts';
import { useLighting } from '../drawing/lighting.ts';
import { shadowMaterial } from '../drawing/materials.ts';
import { Quads } from '../drawing/quads.ts';
import { castShadow, quadsFor } from '../drawing/shadows.ts';
import { Solid } from '../drawing/solid.tsx';
import { useDisposable } from '../drawing/use-disposable.ts';
import { merge, type Triple } from '../shapes/paint.ts';
import { bar, block } from '../shapes/solids.ts';
import { BACK, FRONT, SIDE, TOP } from './goal-measures.ts';
import { Net } from './net.tsx';

const WHITE = '#fbfbf7';
const BLACK = '#1a1b1e';
const STAY_RADIUS = 0.09;

type Tube = readonly [from: Triple, to: Triple, radius: number];

const TUBES: readonly Tube[] = [
  [[FRONT, TOP, -SIDE], [FRONT, TOP, SIDE], GOAL.postRadius],
  [[BACK, TOP, -SIDE], [BACK, TOP, SIDE], STAY_RADIUS],
  ...[-SIDE, SIDE].flatMap((z): Tube[] => [
    [[FRONT, 0, z], [FRONT, TOP, z], GOAL.postRadius],
    [[FRONT, TOP, z], [BACK, TOP, z], STAY_RADIUS],
    [[BACK, 0, z], [BACK, TOP, z], STAY_RADIUS],
    [[FRONT, STAY_RADIUS, z], [BACK, STAY_RADIUS, z], STAY_RADIUS * 1.4],
  ]),
];

function framesShape(corners: number): BufferGeometry {
  const mountHeight = KEEPER.rodHeight + 0.75;
  const goal = merge([
    ...TUBES.map(([from, to, radius]) => bar(from, to, radius, WHITE, Math.ceil(corners * 0.6))),
    block([KEEPER.mountDistance, 0.25, 0], [1.3, 0.5, 2 * SIDE + 0.5], 0.12, BLACK),
    block([KEEPER.mountDistance, mountHeight / 2, 0], [1, mountHeight, 2.6], 0.22, BLACK),
  ]);
  return merge([goal, goal.clone().rotateY(Math.PI)]);
}

function shadowsShape(light: Light): Quads {
  const middle = (FRONT + BACK) / 2;
  const veil: Tube = [[middle, TOP / 2, -SIDE / 2], [middle, TOP / 2, SIDE / 2], GOAL.depth * 0.75];
  const quads = new Quads(quadsFor(ENDS.length * (TUBES.length + 1), light));
  return quads.rewrite(() => {
    for (const end of ENDS) {
      for (const tube of [...TUBES, veil]) {
        const [[x0, y0, z0], [x1, y1, z1], radius] = tube;
        const density = tube === veil ? 0.4 : Math.min(1, radius * 4.5);
        castShadow(quads, light, { from: vector(end * x0, y0, z0), to: vector(end * x1, y1, z1), radius, density });
      }
    }
  });
}

export function Goals(): ReactElement {
  const { light } = useLighting();
  const shadows = useDisposable(() => shadowsShape(light), [light]);
  const shade = useDisposable(shadowMaterial, []);
  return (
    <>
      <Solid shape={framesShape} gloss={0.6} />
      {ENDS.map((end) => (
        <Net key={end} end={end} />
      ))}
      <mesh geometry={shadows} material={shade} renderOrder={orderOf('shadows')} />
    </>
  );
}
