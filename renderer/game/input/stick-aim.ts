import { wrapAngle } from '../../../core/game/table/space.ts';
import { fanOf } from './fan.ts';
import type { PlayerSeat } from './seat.ts';

/** Over the goal the aim turns half as fast as the stick, but over no more than this angle to either side. */
const WIDEST = (16 * Math.PI) / 180;

/**
 * The aim for a stick that points along that heading. A thumb is less exact than a mouse, so the goal gets twice its
 * share of the stick's circle. Beside the goal the aim catches up.
 */
export function aimByStick({ attack, own }: PlayerSeat, heading: number): number {
  if (!attack?.mayScore || own.role !== 'attack') return heading;
  const { middle, half } = fanOf(attack, 0);
  const [aside, slow] = [wrapAngle(heading - middle), Math.min(half, WIDEST)];
  const size = Math.abs(aside);
  const turned = Math.min(size, Math.max(size / 2, slow + 1.5 * (size - 2 * slow)));
  return wrapAngle(middle + Math.sign(aside) * turned);
}
