import { SOFTEST_SHOT } from '../../../core/game/table/power.ts';
import { clamp } from '../../../core/game/table/space.ts';

/** Where placing kicks end and shots begin, as a share of the gauge's length. */
export const SOFT_SHARE = 0.72;

/** Placing kicks get most of the gauge, since a few centimetres decide the colour, and lobs most of the rest. */
const STRETCHES = [
  { shares: [0, 0.14], powers: [0, 0.2] },
  { shares: [0.14, SOFT_SHARE], powers: [0.2, SOFTEST_SHOT] },
  { shares: [SOFT_SHARE, 0.92], powers: [SOFTEST_SHOT, 0.7] },
  { shares: [0.92, 1], powers: [0.7, 1] },
] as const;

/** The power at a share of the gauge's length. */
export function powerAt(share: number): number {
  return STRETCHES.reduce(
    (power, { shares: [from, to], powers: [low, high] }) =>
      power + (high - low) * clamp((share - from) / (to - from), 0, 1),
    0,
  );
}

/** The share of the gauge's length that gives this power. */
export function shareAt(power: number): number {
  return STRETCHES.reduce(
    (share, { shares: [from, to], powers: [low, high] }) =>
      share + (to - from) * clamp((power - low) / (high - low), 0, 1),
    0,
  );
}

/** A press shorter than this kicks nothing, so a stray tap never gives the ball away. */
const SLACK_SECONDS = 0.15;

/** How long the gauge takes to fill, outside fine mode. */
const CHARGE_SECONDS = 2;

/** The share of the gauge that a hold has filled; below 0 while it is still only a tap. */
export const chargeAfter = (seconds: number): number => (seconds - SLACK_SECONDS) / CHARGE_SECONDS;

/** After a tap, the next press starts with a full gauge, which empties as fast as it fills otherwise. */
export const leftAfter = (seconds: number): number => 1 - Math.max(0, chargeAfter(seconds));
