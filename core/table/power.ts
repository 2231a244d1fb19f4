import { clamp } from './space.ts';

/** The foot's speed in cm/s at no power and at full power. */
const FOOT_SPEED = { softest: 30, hardest: 950 } as const;

/** Geometric, so that each notch of power adds the same share and the soft end stays fine. */
export const footSpeed = (power: number): number =>
  FOOT_SPEED.softest * (FOOT_SPEED.hardest / FOOT_SPEED.softest) ** clamp(power, 0, 1);
