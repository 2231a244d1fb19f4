import { z } from 'zod';
import { Refusal } from '../refusal.ts';
import {
  type BySide,
  DECIDERS,
  type Decider,
  FOUL_KINDS,
  leaderOf,
  SANCTIONS,
  SIDES,
  type Side,
} from '../vocabulary.ts';

export const MAX_GOALS = 999;

export interface Score {
  /** With extra time, without a shoot-out. */
  readonly goals: BySide<number>;
  readonly decider: Decider;
  readonly shootOut: BySide<number> | null;
}

const bothSides = z.object({ home: z.number(), away: z.number() });

/** Only the shape: `checkScore` names what is wrong with the numbers. */
export const scoreSchema = z.object({
  goals: bothSides,
  decider: z.enum(DECIDERS).default('regular-time'),
  shootOut: bothSides.nullable().default(null),
});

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

export const winnerOf = ({ goals, shootOut }: Score): Side | null => leaderOf(shootOut ?? goals);

const impossible = (en: string, de: string): Refusal => new Refusal('impossible-score', { en, de });

function checkGoals({ home, away }: BySide<number>): void {
  if (home < 0 || away < 0) throw impossible('A score cannot be negative.', 'Ein Ergebnis kann nicht negativ sein.');
  if (!Number.isInteger(home) || !Number.isInteger(away)) {
    throw impossible('Goals must be whole numbers.', 'Tore müssen ganze Zahlen sein.');
  }
  if (Math.max(home, away) > MAX_GOALS) {
    throw impossible(
      `A side cannot score more than ${MAX_GOALS} goals.`,
      `Mehr als ${MAX_GOALS} Tore sind nicht möglich.`,
    );
  }
}

function checkDecider(score: Score): void {
  const { goals, decider, shootOut } = score;
  if ((decider === 'shoot-out') !== (shootOut !== null)) {
    throw impossible(
      'A shoot-out score goes with a match decided by a shoot-out, and only with that.',
      'Ein Elfmeter-Ergebnis gehört genau dann dazu, wenn das Elfmeterschießen entschieden hat.',
    );
  }
  if (shootOut && leaderOf(goals)) {
    throw impossible('A shoot-out only follows a draw.', 'Ein Elfmeterschießen gibt es nur nach einem Unentschieden.');
  }
  if (decider !== 'regular-time' && !winnerOf(score)) {
    throw impossible(
      'A match that goes beyond regular time cannot end level.',
      'Ein Spiel, das über die reguläre Zeit hinausgeht, kann nicht unentschieden enden.',
    );
  }
  if (decider === 'golden-goal' && Math.abs(goals.home - goals.away) !== 1) {
    throw impossible(
      'A golden goal wins by exactly one goal.',
      'Ein Golden Goal gewinnt mit genau einem Tor Vorsprung.',
    );
  }
}

/** Refuses a score that no match can end with. */
export function checkScore(score: Score): void {
  checkGoals(score.goals);
  if (score.shootOut) checkGoals(score.shootOut);
  checkDecider(score);
}
