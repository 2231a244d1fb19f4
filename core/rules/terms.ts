import { z } from 'zod';
import { FOUL_KINDS, SANCTIONS, SIDES } from '../vocabulary.ts';

export const RESTARTS = ['kick-off', 'kick-in', 'corner', 'goal-kick', 'free-kick', 'penalty'] as const;
export type Restart = (typeof RESTARTS)[number];

export const PERIODS = ['first-half', 'second-half', 'extra-first', 'extra-second', 'shoot-out'] as const;
export type Period = (typeof PERIODS)[number];

/** R rules restate the amateur rules. H rules are our house rulings where those are silent. */
export type Rule = `${'R' | 'H'}${number}`;

export const bySideSchema = <T extends z.ZodType>(value: T): z.ZodObject<{ home: T; away: T }> =>
  z.object({ home: value, away: value });

const spotSchema = z.object({ x: z.number(), z: z.number() });

export const vectorSchema = spotSchema.extend({ y: z.number() });

export const foulSchema = z.object({
  kind: z.enum(FOUL_KINDS),
  side: z.enum(SIDES),
  /** Playing time since the match began. */
  second: z.number().min(0),
  at: spotSchema,
  sanction: z.enum(SANCTIONS),
});
export type Foul = z.infer<typeof foulSchema>;

/** A foul that the referee has seen but not yet punished. */
export type Offence = Pick<Foul, 'kind' | 'side' | 'at'>;

export const turnSchema = z.object({
  /** Who has the next kick. */
  side: z.enum(SIDES),
  at: spotSchema,
  /** Null in open play. */
  restart: z.enum(RESTARTS).nullable(),
  /** Whose keeper may play the ball during the wait (H11). */
  keeper: z.enum(SIDES).nullable(),
});
export type Turn = z.infer<typeof turnSchema>;

/** The minute as a match report gives it: the first minute is 1. */
export const minuteOf = (second: number): number => Math.max(1, Math.ceil(second / 60));
