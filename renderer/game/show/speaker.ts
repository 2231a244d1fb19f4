import type { LineUp } from '../../../core/api/matches.ts';
import { type Level, otherSide, SIDES, type Side } from '../../../core/vocabulary.ts';

/** The computer who has a word for the people on the other side. Two computers have none for each other. */
export function speakerOf(sides: LineUp['sides']): { side: Side; level: Level } | undefined {
  return SIDES.flatMap((side) => {
    const level = sides[side].computer;
    return level && !sides[otherSide(side)].computer ? { side, level } : [];
  })[0];
}
