import { z } from 'zod';
import { COLOURS, type Colour, otherColour } from '../table/ball.ts';
import { ENDS, type End, otherEnd } from '../table/dimensions.ts';
import type { Spot } from '../table/space.ts';
import { SIDES, type Side } from '../vocabulary.ts';
import { matchSettingsSchema } from './settings.ts';
import { bySideSchema, type Offence, PERIODS, type Turn } from './terms.ts';
import type { Verdict } from './verdict.ts';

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

export type BreakReason = 'toss' | 'goal' | 'out' | 'foul' | 'interval' | 'shoot-out' | 'resume';

/** The ball lies still. `wait` is the defender's time (H6), and in `kick` the shot clock runs (H13). */
export interface Stop {
  readonly name: 'wait' | 'kick';
  readonly elapsed: number;
  readonly turn: Turn;
  /** Seen already, and punished unless the kick scores (H12). */
  readonly offences: readonly Offence[];
}

export interface Rolling {
  readonly name: 'rolling';
  readonly elapsed: number;
  /** The stop that it left. */
  readonly turn: Turn;
  readonly cause: 'kicker' | 'keeper' | 'drop';
  readonly lastTouch: Side;
  /** It has still to leave the centre circle (R6) or the penalty area (R18). */
  readonly short: boolean;
  /** Punished when the ball stops or goes out, unless it has scored (H7, H12). */
  readonly offences: readonly Offence[];
  /** The side whose keeper has used up his play for this stop (H11). */
  readonly keeperPlayed: Side | null;
}

/** The ball is dead. */
export interface Break {
  readonly name: 'break';
  readonly elapsed: number;
  readonly reason: BreakReason;
  readonly turn: Turn;
}

export type Phase = { readonly name: 'toss' | 'full-time'; readonly elapsed: number } | Stop | Rolling | Break;

export interface RefereeState {
  readonly game: Game;
  readonly phase: Phase;
}

export interface Ruling {
  readonly state: RefereeState;
  readonly verdicts: readonly Verdict[];
}

export const ruling = (game: Game, phase: Phase, ...verdicts: Verdict[]): Ruling => ({
  state: { game, phase },
  verdicts,
});

/** The same ruling, with verdicts that led up to it. */
export const after = (earlier: readonly Verdict[], { state, verdicts }: Ruling): Ruling => ({
  state,
  verdicts: [...earlier, ...verdicts],
});

export const isStop = (phase: Phase): phase is Stop => phase.name === 'wait' || phase.name === 'kick';

export const colourOf = (game: Game, side: Side): Colour =>
  side === 'home' ? game.homeColour : otherColour(game.homeColour);

export const ownerOf = (game: Game, colour: Colour): Side => (colour === game.homeColour ? 'home' : 'away');

/** The end that a side defends. */
export const endOf = (game: Game, side: Side): End => (side === 'home' ? game.homeEnd : otherEnd(game.homeEnd));

export const defenderOf = (game: Game, end: End): Side => (end === game.homeEnd ? 'home' : 'away');

export const restartAt = (restart: Turn['restart'], side: Side, at: Spot): Turn => ({
  side,
  at,
  restart,
  keeper: null,
});

export const breakFor = (reason: BreakReason, turn: Turn): Break => ({ name: 'break', elapsed: 0, reason, turn });
