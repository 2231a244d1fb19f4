import { z } from 'zod';
import { type BySide, bySide, type Decider, SIDES, type Side } from '../../vocabulary.ts';
import { COLOURS, type Colour, otherColour } from '../table/ball.ts';
import { ENDS, type End, otherEnd } from '../table/dimensions.ts';
import { type MatchSettings, matchSettingsSchema } from './settings.ts';
import { bySideSchema, PERIODS, type Period } from './terms.ts';

/** How the match stands: everything the referee carries from one stop to the next. */
export const gameSchema = z.object({
  settings: matchSettingsSchema,
  period: z.enum(PERIODS),
  /** Seconds played in this period. */
  clock: z.number().min(0),
  score: bySideSchema(z.int().min(0)),
  /** Each side's penalties in order, true where it scored. */
  shootOut: bySideSchema(z.array(z.boolean())),
  homeColour: z.enum(COLOURS),
  /** The end that home defends. */
  homeEnd: z.literal(ENDS),
  tossWinner: z.enum(SIDES),
});
export type Game = z.infer<typeof gameSchema>;

export const colourOf = (game: Game, side: Side): Colour =>
  side === 'home' ? game.homeColour : otherColour(game.homeColour);

export const ownerOf = (game: Game, colour: Colour): Side => (colour === game.homeColour ? 'home' : 'away');

/** The end that a side defends. */
export const endOf = (game: Game, side: Side): End => (side === 'home' ? game.homeEnd : otherEnd(game.homeEnd));

export const defenderOf = (game: Game, end: End): Side => (end === game.homeEnd ? 'home' : 'away');

export function periodSeconds(settings: MatchSettings, period: Period): number {
  if (period === 'shoot-out') return 0;
  return period === 'first-half' || period === 'second-half' ? settings.halfSeconds : settings.extraHalfSeconds;
}

/** Playing time since the match began. */
export const matchSecond = ({ settings, period, clock }: Game): number =>
  PERIODS.slice(0, PERIODS.indexOf(period)).reduce((sum, past) => sum + periodSeconds(settings, past), 0) + clock;

/** The playing time at which the match is due to end, unless it goes into extra time later. */
export const dueSeconds = ({ settings, period }: Game): number =>
  2 * settings.halfSeconds + (period === 'first-half' || period === 'second-half' ? 0 : 2 * settings.extraHalfSeconds);

const inExtraTime = ({ period }: Game): boolean => period === 'extra-first' || period === 'extra-second';

export const shootOutScore = (game: Game): BySide<number> =>
  bySide((side) => game.shootOut[side].filter(Boolean).length);

export function deciderOf(game: Game): Decider {
  if (game.period === 'shoot-out') return 'shoot-out';
  return inExtraTime(game) ? game.settings.overtime : 'regular-time';
}
