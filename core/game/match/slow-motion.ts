import type { SlowMotion } from '../rules/settings.ts';
import { STEP_SECONDS } from '../table/dimensions.ts';
import { clamp } from '../table/space.ts';

/** A shot from `FULL_RANGE` or further is slowed until it takes at least this many real seconds to the goal. */
const SHOT_SECONDS: Readonly<Record<SlowMotion, number>> = { off: 0, light: 0.55, strong: 1.1 };
/** What a defender's handicap adds to those seconds, at the most. */
const HANDICAP_SECONDS = 0.5;
/** A nearer shot's time shrinks with the square root of its distance, so that getting close is worth the risk. */
const FULL_RANGE = 35;
/** The limit of slow motion. Only a shot from the goalmouth reaches it. */
const SLOWEST_PACE = 0.008;
/** Slow motion goes on a little longer, to show the save or the net. */
const LINGER = 1.4;
/** However slow the pace, a keeper's inputs are taken this often. */
const LONGEST_REAL_STEP = 1 / 60;

export interface SlowSpell {
  readonly pace: number;
  /** In table time. */
  readonly seconds: number;
}

export function slowSpell(setting: SlowMotion, flight: number, range: number, slowShots = 0): SlowSpell {
  const real = (SHOT_SECONDS[setting] + slowShots * HANDICAP_SECONDS) * Math.sqrt(Math.min(1, range / FULL_RANGE));
  return { pace: flight >= real ? 1 : clamp(flight / real, SLOWEST_PACE, 1), seconds: flight * LINGER };
}

/** The real seconds that one step stands for. In deep slow motion the table's step is cut short to fit. */
export const realStep = (pace: number): number => Math.min(STEP_SECONDS / pace, LONGEST_REAL_STEP);
