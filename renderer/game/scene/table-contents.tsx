import { Fragment, type ReactElement, useMemo } from 'react';
import type { BallColourPair } from '../../../core/api/scene-settings.ts';
import { LONGEST_FRAME } from '../../../core/game/match/driver.ts';
import { KITS, type KitName } from '../../../core/kit.ts';
import { type BySide, bySide, SIDES } from '../../../core/vocabulary.ts';
import { BALL_PAINTS } from './ball-paints.ts';
import { COMPLEXIONS } from './figures/anatomy.ts';
import { Ball } from './figures/ball.tsx';
import { Hand } from './figures/hand.tsx';
import { Keeper } from './figures/keeper.tsx';
import { Kicker } from './figures/kicker.tsx';
import { GuideMarks } from './guides/guide-marks.tsx';
import { InPlace } from './places/in-place.tsx';
import { usePhase, useScene } from './scene-context.ts';
import { Goals } from './table/goals.tsx';
import { Markings } from './table/markings.tsx';

export function TableContents({ home, away, ball }: BySide<KitName> & { readonly ball: BallColourPair }): ReactElement {
  const { model } = useScene();
  const outfits = useMemo(
    () => bySide((side) => ({ ...KITS[{ home, away }[side]], ...COMPLEXIONS[side] })),
    [home, away],
  );
  usePhase('replay', (seconds) => model.advanceReplay(Math.min(seconds, LONGEST_FRAME)));
  return (
    <InPlace>
      <Markings />
      <Goals />
      {SIDES.map((side) => (
        <Fragment key={side}>
          <Kicker side={side} outfit={outfits[side]} />
          <Hand side={side} />
          <Keeper side={side} outfit={outfits[side]} />
        </Fragment>
      ))}
      <Ball paints={BALL_PAINTS[ball]} />
      <GuideMarks kits={outfits} />
    </InPlace>
  );
}
