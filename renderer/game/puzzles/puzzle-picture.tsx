import type { ReactNode } from 'react';
import type { Puzzle } from '../../../core/game/puzzles/puzzle.ts';
import { goalCentre, HALF_LENGTH } from '../../../core/game/table/dimensions.ts';
import { headingTo, stepFrom } from '../../../core/game/table/space.ts';
import { Ball, Figure, Pitch, spot } from '../learn/rules/pitch.tsx';

/** Room round ball and goal, in centimetres. */
const MARGIN = 20;

export function PuzzlePicture({ puzzle: { ball, wall, keeper } }: { puzzle: Puzzle }): ReactNode {
  const at = ball.position;
  const width = Math.max(HALF_LENGTH - at.x + MARGIN, ((Math.abs(at.z) + MARGIN) * 8) / 5);
  return (
    <Pitch centre={spot(HALF_LENGTH + MARGIN / 3 - width / 2, at.z / 2)} width={width}>
      <Figure at={stepFrom(at, headingTo(goalCentre(1), at), 3)} facing={at} team="attack" />
      {wall && <Figure at={wall.at} facing={at} team="defence" lying={wall.lying} />}
      <Figure at={spot(HALF_LENGTH - 1 - keeper.forward, keeper.slide)} facing={spot(0, keeper.slide)} team="defence" />
      <Ball at={at} />
    </Pitch>
  );
}
