import { z } from 'zod';
import { FOUL_KINDS, SANCTIONS, SIDES } from '../../vocabulary.ts';

export const RESTARTS = ['kick-off', 'kick-in', 'corner', 'goal-kick', 'free-kick', 'penalty'] as const;
export type Restart = (typeof RESTARTS)[number];

export const PERIODS = ['first-half', 'second-half', 'extra-first', 'extra-second', 'shoot-out'] as const;
export type Period = (typeof PERIODS)[number];

/** R rules restate the amateur rules, H rules are our rulings where those are silent, and T rules are for tournaments. */
export type Rule = `${'R' | 'H' | 'T'}${number}`;

export const bySideSchema = <T extends z.ZodType>(value: T): z.ZodObject<{ home: T; away: T }> =>
  z.object({ home: value, away: value });

export const spotSchema = z.object({ x: z.number(), z: z.number() });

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

export type BreakReason = 'toss' | 'goal' | 'out' | 'foul' | 'interval' | 'shoot-out' | 'resume';

/** A `soft-shot` will do where a shot is demanded, but does not start the count of placing kicks afresh (H17). */
export type KickKind = 'placing' | 'soft-shot' | 'shot';

/** The minute as a match report gives it: the first minute is 1. */
export const minuteOf = (second: number): number => Math.max(1, Math.ceil(second / 60));
