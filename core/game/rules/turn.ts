import { z } from 'zod';
import { otherSide, SIDES } from '../../vocabulary.ts';
import { type End, HALF_LENGTH } from '../table/dimensions.ts';
import { ballInArea } from '../table/pitch.ts';
import type { Leaving } from '../table/table-types.ts';
import { endOf, type Game } from './game.ts';
import { RULE_SETS } from './rule-sets.ts';
import { RESTARTS, spotSchema } from './terms.ts';

/** A keeper faces a resting ball from at most this share of the way to it, so that he never hides all of the goal. */
const KEEPER_ADVANCE = 0.44;

/** The kicks that one side has had in a row. */
const runSchema = z.object({
  side: z.enum(SIDES),
  /** Placing kicks since its last real shot (H17). */
  placings: z.int().min(0),
  /** The kind of restart that its last kick was, if any (T3). */
  after: z.enum(RESTARTS).nullable(),
});
export type Run = z.infer<typeof runSchema>;

/** A kick that the referee has awarded. It is all of a turn that has to be stored. */
export const awardSchema = z.object({
  side: z.enum(SIDES),
  at: spotSchema,
  /** Null in open play. */
  restart: z.enum(RESTARTS).nullable().default(null),
  /** Whose keeper may play the ball during the wait (H11). */
  keeper: z.enum(SIDES).nullable().default(null),
  run: runSchema.nullable().default(null),
  /** The sides that have fouled since the ball was last in play. While there are any, the clock stands (H16). */
  offenders: z.array(z.enum(SIDES)).default([]),
  /** The side whose kicker is off the table for this penalty (H16). */
  kickerOff: z.enum(SIDES).nullable().default(null),
  /** Where the referee put the ball, if the taker has moved it since (T5). */
  movedFrom: spotSchema.nullable().default(null),
  /** How much of the shot clock had run when the match was saved. */
  secondsUsed: z.number().min(0).default(0),
});
export type Award = z.input<typeof awardSchema>;

/** The next kick, with all that it and the defence against it must obey. */
export interface Turn extends Readonly<z.output<typeof awardSchema>> {
  /** The end under attack. */
  readonly end: End;
  /** Whether a goal from this kick counts (R8). */
  readonly mayScore: boolean;
  /** The ball has to get wholly out of this (R6, R18). */
  readonly mustLeave: Leaving['area'] | null;
  /** From the ball's edge to a legal wall. Null when no wall is allowed (R13). */
  readonly wallDistance: number | null;
  /** How far the ball has to roll (T4). */
  readonly mustRoll: number;
  /** The rule by which this kick has to be a shot, if any. */
  readonly mustShoot: 'H17' | 'T3' | null;
  /** How many placing kicks the taker has left, or null without a limit (H17). */
  readonly placingsLeft: number | null;
  /** What the taker may choose in setting the ball down: only its lie, or also its place in the named area (T5). */
  readonly setDown: 'lie' | 'goal-area' | 'quadrant' | null;
  /** How far the defending keeper may be in front of his line until the kick. */
  readonly keeperForward: number;
}

/** What the rules let a side do now. Help refuses anything else for a beginner; for others it may be a foul. */
export interface Permissions {
  readonly kick: boolean;
  readonly wall: boolean;
  readonly ready: boolean;
  readonly moveKeeper: boolean;
  readonly keeperPlay: boolean;
  readonly setBall: boolean;
  /** The keeper's secret choice of a side at a penalty. */
  readonly guess: boolean;
}

export const NOTHING_PERMITTED: Permissions = {
  kick: false,
  wall: false,
  ready: false,
  moveKeeper: false,
  keeperPlay: false,
  setBall: false,
  guess: false,
};

export function turnFor(game: Game, given: Award): Turn {
  const rules = RULE_SETS[game.settings.ruleSet];
  const award = awardSchema.parse(given);
  const { side, at, restart } = award;
  const end = endOf(game, otherSide(side));
  const wallDistance = restart === 'free-kick' ? rules.freeKickDistance : rules.wallDistance;
  const { placingLimit } = game.settings;
  const run = award.run?.side === side ? award.run : null;
  const placingsLeft = placingLimit === null ? null : Math.max(0, placingLimit - (run?.placings ?? 0));
  const shotIsDue = run?.after && rules.shotAfter.includes(run.after);
  const setDown = restart === 'goal-kick' ? 'goal-area' : restart === 'corner' ? 'quadrant' : 'lie';
  return {
    ...award,
    end,
    mayScore: !restart || !rules.noGoalFrom.includes(restart),
    mustLeave: restart === 'kick-off' ? 'centre-circle' : restart === 'goal-kick' ? 'penalty-area' : null,
    wallDistance: ballInArea(end, at) ? null : wallDistance,
    mustRoll: restart === 'kick-in' ? rules.shortestKickIn : 0,
    mustShoot: shotIsDue ? 'T3' : placingsLeft === 0 ? 'H17' : null,
    placingsLeft,
    setDown: restart && rules.takerSetsBall ? setDown : null,
    keeperForward: KEEPER_ADVANCE * Math.max(0, HALF_LENGTH - end * at.x),
  };
}
