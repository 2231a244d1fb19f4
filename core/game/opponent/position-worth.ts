import { type End, HALF_LENGTH, otherEnd } from '../table/dimensions.ts';
import type { Foot } from '../table/figures.ts';
import { inKeeperReach } from '../table/keeping.ts';
import { clamp, type Spot } from '../table/space.ts';

/** A map has a row for each depth from the attacked goal line, and a column for each distance from the long axis. */
export const DEPTHS = [0, 6, 10, 14, 17, 19, 24, 31, 40, 52, 66, 82, 106] as const;
export const WIDTHS = [0, 6, 13, 22, 35] as const;
export type PitchMap = readonly (readonly number[])[];

/** The distances from the goal at which a shot's figures are given, and the lengths for a placing kick's. */
export const SHOT_RANGES = [11, 17, 25, 37, 55] as const;
export const PLACING_LENGTHS = [8, 30] as const;

/** What a player has learned from his own play. A worth is the lead in goals that he can expect from then on. */
export interface Worth {
  /** The worth of having the next kick, by the ball's place. */
  readonly turn: PitchMap;
  /** The same if that kick has to be a shot. */
  readonly shot: PitchMap;
  /** A goal, less the kick-off that it gives the other side. */
  readonly goal: number;
  /** A shot that does not score, by its range. */
  readonly miss: readonly number[];
  /** How many goals he gets for each one that rule of thumb and trials promise, by the foot and the range. */
  readonly scoring: Readonly<Record<Foot, readonly number[]>>;
  /** His chance of keeping the colour, by the face that the ball lies on and the kick's length. */
  readonly keeping: { readonly square: readonly number[]; readonly triangle: readonly number[] };
}

/** The knot before a value, and the share of the way that the value lies towards the next knot. */
export function locate(knots: readonly number[], value: number): readonly [index: number, share: number] {
  let index = 0;
  while (index < knots.length - 2 && value > (knots[index + 1] ?? 0)) index++;
  const [from = 0, to = 1] = [knots[index], knots[index + 1]];
  return [index, clamp((value - from) / (to - from), 0, 1)];
}

/** Reads a figure that is given at each knot, along straight lines between them. */
export function readCurve(knots: readonly number[], figures: readonly number[], value: number): number {
  const [index, share] = locate(knots, value);
  return (figures[index] ?? 0) * (1 - share) + (figures[index + 1] ?? 0) * share;
}

/** A map's figure for a ball there, to the side that attacks `end`. */
export function worthAt(map: PitchMap, ball: Spot, end: End): number {
  const [row, share] = locate(DEPTHS, HALF_LENGTH - end * ball.x);
  const along = (index: number): number => readCurve(WIDTHS, map[index] ?? [], Math.abs(ball.z));
  return along(row) * (1 - share) + along(row + 1) * share;
}

/** The worth of handing the other side the next kick from there. */
export const worthOfLosing = (worth: Worth, ball: Spot, end: End): number => -worthAt(worth.turn, ball, otherEnd(end));

/** The worth of a ball that stops there, to the side that attacks `end`. A keeper takes what he can reach. */
export function worthOfRest(worth: Worth, ball: Spot, end: End, ownColour: boolean, mustShoot = false): number {
  const ours = inKeeperReach(otherEnd(end), ball) || (ownColour && !inKeeperReach(end, ball));
  return ours ? worthAt(mustShoot ? worth.shot : worth.turn, ball, end) : worthOfLosing(worth, ball, end);
}

/** The chance of a goal that a shot from that range must promise, to be worth as much as `wanted`. */
export function chanceNeeded({ goal, miss }: Worth, range: number, wanted: number): number {
  const missed = readCurve(SHOT_RANGES, miss, range);
  return (wanted - missed) / (goal - missed);
}
