import type { BallColourPair } from '../../../core/api/scene-settings.ts';
import type { Colour } from '../../../core/game/table/ball.ts';

/** Each pair is one light and one dark paint, so the colour on top reads without seeing hue. */
export const BALL_PAINTS: Readonly<Record<BallColourPair, Readonly<Record<Colour, string>>>> = {
  'black-white': { white: '#fbfaf5', black: '#232429' },
  'red-yellow': { white: '#ffdf2b', black: '#b80f1a' },
};
