import type { ReactElement } from 'react';
import { ENDS, GOAL } from '../../../../core/game/table/dimensions.ts';
import { vector } from '../../../../core/game/table/space.ts';
import { orderOf } from '../drawing/layers.ts';
import type { Light } from '../drawing/light.ts';
import { useLighting } from '../drawing/lighting.ts';
import { shadowMaterial } from '../drawing/materials.ts';
import { Quads } from '../drawing/quads.ts';
import { castShadow, quadsFor } from '../drawing/shadows.ts';
import { Solid } from '../drawing/solid.tsx';
import { useDisposable } from '../drawing/use-disposable.ts';
import { BACK, FRONT, SIDE, TOP } from './goal-measures.ts';
import { framesShape, TUBES, type Tube } from './goal-shape.ts';
import { Net } from './net.tsx';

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
