import type { SlowMotion } from '../rules/settings.ts';
import { STEP_SECONDS } from '../table/dimensions.ts';
import { clamp } from '../table/space.ts';

/** The real seconds that a shot from `FULL_RANGE` or more takes to reach the goal, at the least. */
const SHOT_SECONDS: Readonly<Record<SlowMotion, number>> = { off: 0, light: 0.55, strong: 1.1 };
/** A nearer shot leaves the keeper less time, by the root of its distance, so that getting close is worth the risk. */
const FULL_RANGE = 35;
/** Only a shot from the goalmouth would be slower. */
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

export function slowSpell(setting: SlowMotion, flight: number, range: number): SlowSpell {
  const real = SHOT_SECONDS[setting] * Math.sqrt(Math.min(1, range / FULL_RANGE));
  return { pace: flight >= real ? 1 : clamp(flight / real, SLOWEST_PACE, 1), seconds: flight * LINGER };
}

/** The real seconds that one step stands for. In deep slow motion the table's step is cut short to fit. */
export const realStep = (pace: number): number => Math.min(STEP_SECONDS / pace, LONGEST_REAL_STEP);
