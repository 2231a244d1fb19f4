import type { BallColourPair } from '../../../core/api/scene-settings.ts';
import type { Colour } from '../../../core/game/table/ball.ts';

/** Each pair is one light and one dark paint, so the colour on top reads without seeing hue. */
export const BALL_PAINTS: Readonly<Record<BallColourPair, Readonly<Record<Colour, string>>>> = {
  'black-white': { white: '#fbfaf5', black: '#232429' },
  'red-yellow': { white: '#ffe433', black: '#a30b16' },
  'blue-cream': { white: '#fff3cf', black: '#15359c' },
  'purple-mint': { white: '#c8ffe6', black: '#571a8c' },
  'brown-pink': { white: '#ffdbe8', black: '#47220f' },
  'navy-gold': { white: '#ffd84a', black: '#111c45' },
};

/** Matt and evenly lit, so that neither a highlight nor the shade can make one paint pass for the other. */
export const BALL_FINISH = { gloss: 0, evenness: 0.55 } as const;
