import { z } from 'zod';
import { type RefusalKey, refusal } from '../../refusal.ts';
import { bySide, DECIDERS, SIDES } from '../../vocabulary.ts';
import { type Handicaps, handicapsSchema, NO_HANDICAPS } from '../rules/handicap.ts';
import { ruleSetIdSchema } from '../rules/rule-sets.ts';
import { bySideSchema, foulSchema, minuteOf } from '../rules/terms.ts';
import { kickLogSchema } from './kick-log.ts';
import { replaySchema } from './replay.ts';

const counts = bySideSchema(z.int().min(0).max(100_000));

const goalSchema = z.object({
  /** The side that it counts for. */
  side: z.enum(SIDES),
  /** Playing time since the match began. */
  second: z.number().min(0),
  minute: z.int().min(1),
  ownGoal: z.boolean(),
  replay: replaySchema.nullable(),
});
export type Goal = z.infer<typeof goalSchema>;

/** A kick that was no goal of the score, but may be worth seeing again: it met the keeper or the woodwork, or decided a shoot-out. */
const nearThingSchema = z.object({
  second: z.number().min(0),
  /** The side that won the shoot-out by it. */
  winner: z.enum(SIDES).nullable(),
  replay: replaySchema,
});
export type NearThing = z.infer<typeof nearThingSchema>;

/** A report keeps this many, the most notable ones. */
export const MOST_NEAR_THINGS = 3;

export const matchReportSchema = z.object({
  ruleSet: ruleSetIdSchema,
  handicaps: handicapsSchema,
  /** With the goals of start, and without the shoot-out. */
  score: counts,
  decider: z.enum(DECIDERS),
  /** Penalties scored, where there was a shoot-out. */
  shootOut: counts.nullable(),
  /** Playing time. */
  seconds: z.number().min(0),
  /** The playing time of the two halves alone. Earlier releases did not store it. */
  regularSeconds: z.number().min(0).nullable().default(null),
  goals: z.array(goalSchema).max(1000),
  nearThings: z.array(nearThingSchema).max(MOST_NEAR_THINGS).default([]),
  fouls: z.array(foulSchema).max(10_000),
  shots: counts,
  /** Saves made by that side's keeper. */
  saves: counts,
  /** Corners awarded to that side. */
  corners: counts,
  placingKicks: counts,
  colourKept: counts,
  kicks: kickLogSchema.default([]),
});
export type MatchReport = z.infer<typeof matchReportSchema>;

/** The score after these goals. */
export const countGoals = (
  goals: readonly Pick<Goal, 'side'>[],
  handicaps: Handicaps = NO_HANDICAPS,
): MatchReport['score'] => bySide((side) => handicaps[side].goals + goals.filter((goal) => goal.side === side).length);

const isLevel = ({ home, away }: MatchReport['score']): boolean => home === away;

/** The part of a report that `checkPossible` needs. It leaves out replays and kicks, which are slow to read. */
export type CheckedReport = Omit<MatchReport, 'ruleSet' | 'regularSeconds' | 'goals' | 'nearThings' | 'kicks'> & {
  readonly goals: readonly Pick<Goal, 'side' | 'second' | 'minute'>[];
};

/** Refuses a report that no finished match can have given. */
export function checkPossible(report: CheckedReport): void {
  const { score, decider, shootOut, goals, fouls, seconds, shots, saves, placingKicks, colourKept } = report;
  const check = (what: RefusalKey, holds: boolean): void => {
    if (!holds) throw refusal(what);
  };
  const listed = countGoals(goals, report.handicaps);
  check('impossible-report/goals', listed.home === score.home && listed.away === score.away);
  check('impossible-report/shoot-out-score', (decider === 'shoot-out') === (shootOut !== null));
  check('impossible-report/shoot-out-winner', shootOut === null || (isLevel(score) && !isLevel(shootOut)));
  check('impossible-report/extra-time', decider !== 'extra-time' || !isLevel(score));
  check('impossible-report/golden-goal', decider !== 'golden-goal' || Math.abs(score.home - score.away) === 1);
  check('impossible-report/late', ![...goals, ...fouls].some(({ second }) => second > seconds));
  check('impossible-report/minute', !goals.some(({ second, minute }) => minute !== minuteOf(second)));
  check('impossible-report/saves', saves.home <= shots.away && saves.away <= shots.home);
  check('impossible-report/colour', !SIDES.some((side) => colourKept[side] > placingKicks[side]));
}
