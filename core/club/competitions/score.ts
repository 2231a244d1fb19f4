import { z } from 'zod';
import { type Handicaps, handicapsSchema, movesRatings, startOf } from '../../game/rules/handicap.ts';
import { refusal } from '../../refusal.ts';
import type { FoulKind } from '../../vocabulary.ts';
import {
  type BySide,
  DECIDERS,
  type Decider,
  FOUL_KINDS,
  leaderOf,
  otherSide,
  SANCTIONS,
  SIDES,
  type Side,
} from '../../vocabulary.ts';

export const MAX_GOALS = 999;

export interface Score {
  /** With extra time and the goals of start, without a shoot-out. */
  readonly goals: BySide<number>;
  readonly decider: Decider;
  readonly shootOut: BySide<number> | null;
  /** Absent if neither side had one. */
  readonly handicaps?: Handicaps;
}

const bothSides = z.object({ home: z.number(), away: z.number() });

/** Only the shape: `checkScore` names what is wrong with the numbers. */
export const enteredScoreSchema = z.object({
  goals: bothSides,
  decider: z.enum(DECIDERS).default('regular-time'),
  shootOut: bothSides.nullable().default(null),
});

/** Nobody enters a score's handicaps: they are those of its fixture, or of its match on screen. */
export const scoreSchema = enteredScoreSchema.extend({ handicaps: handicapsSchema.unwrap().optional() });

export const withHandicaps = ({ goals, decider, shootOut }: Score, handicaps?: Handicaps): Score => ({
  goals,
  decider,
  shootOut,
  ...(!movesRatings({ handicaps }) && { handicaps }),
});

/** The same score with that side named first. */
export function scoreFor(side: Side, { goals, decider, shootOut, handicaps }: Score): Score {
  const ownFirst = <Value>(pair: BySide<Value>): BySide<Value> => ({ home: pair[side], away: pair[otherSide(side)] });
  const own = { goals: ownFirst(goals), decider, shootOut: shootOut && ownFirst(shootOut) };
  return withHandicaps(own, handicaps && ownFirst(handicaps));
}

/** A foul typed in from a real table has only its side and kind. */
export const foulSchema = z.object({
  side: z.enum(SIDES),
  kind: z.enum(FOUL_KINDS),
  sanction: z.enum(SANCTIONS).optional(),
  /** Playing time since the kick-off. */
  second: z.number().min(0).optional(),
  /** On the table, in centimetres. */
  place: z.object({ x: z.number(), z: z.number() }).optional(),
});
export type StoredFoul = z.output<typeof foulSchema>;

const foulKey = (fouls: readonly StoredFoul[]): string =>
  fouls
    .map(({ side, kind }) => `${side} ${kind}`)
    .sort()
    .join();

/** Compares only who fouled and how, since that is all that can be typed in. */
export const sameFouls = (one: readonly StoredFoul[], other: readonly StoredFoul[]): boolean =>
  foulKey(one) === foulKey(other);

export const winnerOf = ({ goals, shootOut }: Score): Side | null => leaderOf(shootOut ?? goals);

function checkGoals({ home, away }: BySide<number>): void {
  if (home < 0 || away < 0) throw refusal('impossible-score/negative');
  if (!Number.isInteger(home) || !Number.isInteger(away)) throw refusal('impossible-score/fraction');
  if (Math.max(home, away) > MAX_GOALS) throw refusal('impossible-score/too-high', { most: MAX_GOALS });
}

/** Refuses a score that no match can end with. */
export function checkScore(score: Score): void {
  const { goals, decider, shootOut } = score;
  checkGoals(goals);
  const start = startOf(score.handicaps);
  if (SIDES.some((side) => goals[side] < start[side]))
    throw refusal('impossible-score/start', { start: `${start.home}:${start.away}` });
  if (shootOut) checkGoals(shootOut);
  if ((decider === 'shoot-out') !== (shootOut !== null)) throw refusal('impossible-score/shoot-out');
  if (shootOut && leaderOf(goals)) throw refusal('impossible-score/not-level');
  if (decider !== 'regular-time' && !winnerOf(score)) throw refusal('impossible-score/level');
  if (decider === 'golden-goal' && Math.abs(goals.home - goals.away) !== 1)
    throw refusal('impossible-score/golden-goal');
}

export interface MatchFoul {
  readonly matchId: number;
  readonly side: Side;
  readonly kind: FoulKind;
}
