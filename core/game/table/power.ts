import { clamp } from './space.ts';

/** The foot's speed in cm/s at no power and at full power. */
const FOOT_SPEED = { softest: 35, hardest: 1000 } as const;

/** Geometric, so that each notch of power adds the same share and the soft end stays fine. */
export const footSpeed = (power: number): number =>
  FOOT_SPEED.softest * (FOOT_SPEED.hardest / FOOT_SPEED.softest) ** clamp(power, 0, 1);

/** The power that gives the foot this speed, or comes nearest to it. */
export const powerFor = (speed: number): number =>
  clamp(Math.log(speed / FOOT_SPEED.softest) / Math.log(FOOT_SPEED.hardest / FOOT_SPEED.softest), 0, 1);

/** A softer kick is a placing kick, which stays on the felt to keep its colour. */
export const SOFTEST_SHOT = 0.5;
