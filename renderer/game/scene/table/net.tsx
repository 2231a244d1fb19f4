import { type ReactElement, useEffect, useRef } from 'react';
import type { End } from '../../../../core/game/table/dimensions.ts';
import type { Vector } from '../../../../core/game/table/space.ts';
import { orderOf } from '../drawing/layers.ts';
import { netMaterial } from '../drawing/materials.ts';
import { useDisposable } from '../drawing/use-disposable.ts';
import { usePhase, useScene } from '../scene-context.ts';
import { bulge, MOST_GIVE, netShape } from './net-shape.ts';

const SHAKE_SECONDS = 0.9;
const SWINGS = 2.5;
/** The contact, in cm/s, that stretches the net fully. */
const HARD_HIT = 300;

/** A goal's net, which shakes where the ball hits it. That is only for show: to the ball it is firm. */
export function Net({ end }: { readonly end: End }): ReactElement {
  const { model, calm } = useScene();
  const net = useDisposable(() => netShape(end), [end]);
  const netting = useDisposable(netMaterial, []);
  const shake = useRef<{ at: Vector; give: number; left: number } | null>(null);

  useEffect(() => {
    if (calm) return;
    return model.listen((events) => {
      for (const event of events) {
        if (event.type !== 'contact' || event.part !== 'net' || event.at.x * end < 0) continue;
        shake.current ??= { at: event.at, give: MOST_GIVE * Math.min(1, event.strength / HARD_HIT), left: 1 };
      }
    });
  }, [model, end, calm]);

  usePhase('actors', (seconds) => {
    if (!shake.current) return;
    const { at, give } = shake.current;
    const left = Math.max(0, shake.current.left - seconds / SHAKE_SECONDS);
    bulge(net, at, give * left ** 2 * Math.sin(2 * Math.PI * SWINGS * (1 - left)));
    shake.current = left > 0 ? { at, give, left } : null;
  });

  return <mesh geometry={net} material={netting} renderOrder={orderOf('net')} />;
}
