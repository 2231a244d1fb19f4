import type { Random } from '../../random.ts';
import type { BySide } from '../../vocabulary.ts';
import type { Controller } from '../match/driver.ts';
import type { MatchEvent } from '../match/events.ts';
import type { MatchInput } from '../match/input.ts';
import type { MatchView } from '../match/view.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import type { Award } from '../rules/turn.ts';
import type { Pose, Ring, Spot } from '../table/space.ts';

/** The learner plays home, in white, and attacks +x. The partner plays away. */

/** One attempt, as it is laid out. */
export interface AttemptSetup {
  readonly turn: Award;
  /** How the ball lies, if not as the referee sets it down. */
  readonly ball?: Pose;
  /** The partner lays his kicker squarely in the way, as near as he may. */
  readonly lyingWall?: boolean;
  /** A person or a computer opponent plays the away side, so the partner does nothing. */
  readonly isManned?: boolean;
  /** Plays the home side while the learner watches. */
  readonly standIn?: Controller;
  /** Sent for each side as the attempt begins. */
  readonly opening: Partial<BySide<readonly MatchInput[]>>;
  readonly ring?: Ring;
  /** The partner shoots, this many seconds after he may. */
  readonly shot?: { readonly power: number; readonly after: number };
}

/** How an attempt ended, and whether that is what the exercise asked for. `void` is nobody's doing and is not counted. */
export const RESULTS = {
  'on-target': true,
  'in-ring': true,
  kept: true,
  shaped: true,
  goal: true,
  blocked: true,
  saved: true,
  'no-goal': true,
  beaten: true,
  'off-target': false,
  'no-loft': false,
  'no-curl': false,
  'little-curl': false,
  short: false,
  long: false,
  lost: false,
  nudge: false,
  'too-hard': false,
  out: false,
  'hit-wall': false,
  'hit-keeper': false,
  missed: false,
  'past-wall': false,
  conceded: false,
  'less-placed': false,
  'less-near': false,
  foul: false,
  void: false,
} as const;
export type AttemptOutcome = keyof typeof RESULTS;

/** What has happened since the attempt began. */
export interface Attempt {
  readonly setup: AttemptSetup;
  readonly events: readonly MatchEvent[];
  readonly view: MatchView;
}

export interface AttemptHistory {
  readonly random: Random;
  readonly ruleSet: RuleSetId;
  /** How many attempts have been counted. */
  readonly number: number;
  /** Where the last attempt left the ball, if that was a placing kick that stayed in play. */
  readonly placedAt: Spot | null;
}

export interface Exercise {
  setup(history: AttemptHistory): AttemptSetup;
  /** Called once the ball has stopped, scored or gone out without a foul. */
  judge(attempt: Attempt): AttemptOutcome;
  /** With it, a first kick that is judged `kept` is followed by a second, which decides the attempt. */
  judgeSecond?(attempt: Attempt): AttemptOutcome;
}
