import { z } from 'zod';
import { COLOURS } from '../table/ball.ts';
import { handicapsSchema } from './handicap.ts';
import { RULE_SETS, ruleSetIdSchema } from './rule-sets.ts';

export const HELP_LEVELS = ['beginner', 'club', 'pro'] as const;
export type Help = (typeof HELP_LEVELS)[number];

export const SLOW_MOTIONS = ['off', 'light', 'strong'] as const;
export type SlowMotion = (typeof SLOW_MOTIONS)[number];

/** What follows a draw before the shoot-out, in a match that needs a winner (H15). */
export const OVERTIMES = ['extra-time', 'golden-goal'] as const;

const help = z.enum(HELP_LEVELS).default('club');

/** Every field has a default, so `matchSettingsSchema.parse({})` is a match by the book. */
export const matchSettingsSchema = z.object({
  ruleSet: ruleSetIdSchema,
  halfSeconds: z.number().min(1).max(3600).default(300),
  /** The defender's time to place a wall (H6). */
  wallSeconds: z.number().min(0).max(30).default(3),
  /** The time allowed for a kick (H13); null switches it off. */
  shotClockSeconds: z.number().min(1).max(120).nullable().default(10),
  /** The most placing kicks in a row (H17); null switches it off. */
  placingLimit: z.int().min(1).max(20).nullable().default(5),
  slowMotion: z.enum(SLOW_MOTIONS).default('light'),
  help: z.object({ home: help, away: help }).prefault({}),
  handicaps: handicapsSchema,
  /** R2: the away side takes the other colour. */
  homeColour: z.enum(COLOURS).default('white'),
  needsWinner: z.boolean().default(false),
  /** The match is one half, and its first goal ends it. */
  toFirstGoal: z.boolean().default(false),
  overtime: z.enum(OVERTIMES).default('extra-time'),
  extraHalfSeconds: z.number().min(1).max(3600).default(120),
});
export type MatchSettings = z.infer<typeof matchSettingsSchema>;
export type MatchSettingsInput = z.input<typeof matchSettingsSchema>;

export const DEFAULT_MATCH_SETTINGS: MatchSettings = matchSettingsSchema.parse({});

/** The settings that are the same for both sides. A competition lays them down for its fixtures (H18). */
export const matchRulesSchema = matchSettingsSchema.omit({
  help: true,
  handicaps: true,
  homeColour: true,
  needsWinner: true,
  toFirstGoal: true,
});
export type MatchRules = z.output<typeof matchRulesSchema>;

/** Those of them that a competition stores beside its rule set. */
export const fixtureSettingsSchema = matchRulesSchema.omit({ ruleSet: true });
export type FixtureSettings = z.output<typeof fixtureSettingsSchema>;

/** The rules alone, with the times that their rule set fixes (T2, T6). */
export const rulesInForce = (rules: MatchRules): MatchRules =>
  matchRulesSchema.parse({ ...rules, ...RULE_SETS[rules.ruleSet].fixed });
