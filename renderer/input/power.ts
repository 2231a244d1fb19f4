/** Placing kicks lie below this power, and get most of the gauge, because a few centimetres decide the colour. */
const SOFT_POWER = 0.5;
export const SOFT_SHARE = 0.72;

/** The power at a share of the gauge's length. */
export function powerAt(share: number): number {
  if (share <= SOFT_SHARE) return (Math.max(0, share) / SOFT_SHARE) * SOFT_POWER;
  return SOFT_POWER + ((Math.min(1, share) - SOFT_SHARE) / (1 - SOFT_SHARE)) * (1 - SOFT_POWER);
}

/** A press shorter than this kicks nothing, so a stray tap never gives the ball away. */
export const SLACK_SECONDS = 0.15;

/** How long the gauge takes to fill, outside fine mode. */
export const CHARGE_SECONDS = 2;

/** The share of the gauge that a hold has filled; below 0 while it is still only a tap. */
export const chargeAfter = (seconds: number): number => (seconds - SLACK_SECONDS) / CHARGE_SECONDS;
