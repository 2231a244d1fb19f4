import type { Random } from '../../random.ts';
import { footSpeed } from '../table/power.ts';
import { clamp } from '../table/space.ts';
import { MAX_GAP, MAX_OFFSET } from '../table/stance.ts';
import type { Stroke } from './plan-types.ts';
import type { Tremor } from './skills.ts';

/** The chance of a mishit, and how many times larger its errors are. */
const MISHIT = { chance: 0.05, factor: 3 } as const;

/** A hard press jolts the figure more than a soft one. */
export const aimError = (tremor: Tremor, power: number): number => tremor.aim * (0.4 + 0.6 * power);

/** His error in the foot's speed, as a share of it. */
export const speedError = (tremor: Tremor): number => tremor.power * Math.log(footSpeed(1) / footSpeed(0));

/** Multiplies every error of a hand by `factor`. */
export const shakier = ({ aim, power, gap, offset }: Tremor, factor: number): Tremor => ({
  aim: aim * factor,
  power: power * factor,
  gap: gap * factor,
  offset: offset * factor,
});

/** The stroke as the hand really makes it. */
export function shaken(stroke: Stroke, tremor: Tremor, random: Random): Stroke {
  const factor = random.next() < MISHIT.chance ? MISHIT.factor : 1;
  const error = (deviation: number): number => random.normal(deviation * factor);
  return {
    foot: stroke.foot,
    aim: stroke.aim + error(aimError(tremor, stroke.power)),
    gap: clamp(stroke.gap + error(tremor.gap), 0, MAX_GAP),
    offset: clamp(stroke.offset + error(tremor.offset), -MAX_OFFSET, MAX_OFFSET),
    power: clamp(stroke.power + error(tremor.power), 0, 1),
  };
}
