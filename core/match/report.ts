import { z } from 'zod';
import type { Translated } from '../language.ts';
import { bySideSchema, foulSchema, minuteOf } from '../rules/terms.ts';
import { DECIDERS, otherSide, SIDES } from '../vocabulary.ts';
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

export const matchReportSchema = z.object({
  /** Without the shoot-out. */
  score: counts,
  decider: z.enum(DECIDERS),
  /** Penalties scored, where there was a shoot-out. */
  shootOut: counts.nullable(),
  /** Playing time. */
  seconds: z.number().min(0),
  goals: z.array(goalSchema).max(1000),
  fouls: z.array(foulSchema).max(10_000),
  shots: counts,
  /** By that side's keeper. */
  saves: counts,
  /** Given to that side. */
  corners: counts,
  placingKicks: counts,
  colourKept: counts,
});
export type MatchReport = z.infer<typeof matchReportSchema>;

const isLevel = ({ home, away }: MatchReport['score']): boolean => home === away;

const CHECKS: readonly (readonly [holds: (report: MatchReport) => boolean, fault: Translated])[] = [
  [
    ({ score, goals }) => SIDES.every((side) => goals.filter((goal) => goal.side === side).length === score[side]),
    { en: 'The score does not match the list of goals.', de: 'Das Ergebnis passt nicht zur Liste der Tore.' },
  ],
  [
    ({ decider, shootOut }) => (decider === 'shoot-out') === (shootOut !== null),
    {
      en: 'A shoot-out score belongs to a match decided by a shoot-out, and to no other.',
      de: 'Ein Ergebnis vom Elfmeterschießen gehört genau zu den Spielen, die so entschieden wurden.',
    },
  ],
  [
    ({ score, shootOut }) => shootOut === null || (isLevel(score) && !isLevel(shootOut)),
    {
      en: 'A shoot-out follows a level score and has a winner.',
      de: 'Ein Elfmeterschießen folgt auf ein Unentschieden und hat einen Sieger.',
    },
  ],
  [
    ({ decider, score }) => decider !== 'extra-time' || !isLevel(score),
    {
      en: 'A match decided in extra time cannot end level.',
      de: 'Ein in der Verlängerung entschiedenes Spiel kann nicht unentschieden enden.',
    },
  ],
  [
    ({ decider, score }) => decider !== 'golden-goal' || Math.abs(score.home - score.away) === 1,
    { en: 'A golden goal wins by exactly one goal.', de: 'Ein Golden Goal gewinnt mit genau einem Tor Vorsprung.' },
  ],
  [
    ({ goals, fouls, seconds }) => [...goals, ...fouls].every(({ second }) => second <= seconds),
    { en: 'A goal or foul is timed after the end of the match.', de: 'Ein Tor oder Foul liegt nach dem Spielende.' },
  ],
  [
    ({ goals }) => goals.every(({ second, minute }) => minute === minuteOf(second)),
    { en: 'The minute of a goal does not match its time.', de: 'Die Minute eines Tores passt nicht zu seiner Zeit.' },
  ],
  [
    ({ shots, saves }) => SIDES.every((side) => saves[side] <= shots[otherSide(side)]),
    { en: 'A keeper has more saves than he faced shots.', de: 'Ein Torwart hat mehr Paraden, als es Schüsse gab.' },
  ],
  [
    ({ placingKicks, colourKept }) => SIDES.every((side) => colourKept[side] <= placingKicks[side]),
    {
      en: 'A side kept its colour more often than it placed the ball.',
      de: 'Eine Seite hat die Farbe öfter gehalten, als sie den Ball vorgelegt hat.',
    },
  ],
];

/** Why no finished match can have given this report, or null if one can. */
export const reportFault = (report: MatchReport): Translated | null =>
  CHECKS.find(([holds]) => !holds(report))?.[1] ?? null;
