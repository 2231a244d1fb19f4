import { type End, GOAL, HALF_LENGTH } from './dimensions.ts';
import { KEEPER } from './figures.ts';
import {
  clamp,
  combine,
  FORWARD,
  type Pose,
  rotate,
  type Spot,
  subtract,
  turnAbout,
  turnToHeading,
  vector,
} from './space.ts';

/** Where a keeper is, or is told to go. */
export interface KeeperStance {
  /** His place across the pitch, as a z. */
  readonly slide: number;
  /** How far he is in front of the goal line, up to KEEPER_REACH. */
  readonly forward: number;
  /** From -1 to 1: 0 is upright, and 1 lies flat towards +z. */
  readonly dive: number;
}

export const KEEPER_AT_HOME: KeeperStance = { slide: 0, forward: 0, dive: 0 };

export const sameStance = (a: KeeperStance, b: KeeperStance): boolean =>
  a.slide === b.slide && a.forward === b.forward && a.dive === b.dive;

export const KEEPER_REACH = 9;

/** The rod swivels between the posts, so he gets wider the further out he is. */
export const slideLimit = (forward: number): number => GOAL.width / 2 - 0.6 + 0.7 * forward;

/** The corners of the area that the keeper of that end can cover, starting and ending on the goal line. */
export function reachOutline(end: End): Spot[] {
  const corner = (out: number, side: number): Spot => ({ x: end * (HALF_LENGTH - out), z: side * slideLimit(out) });
  return [corner(0, -1), corner(KEEPER_REACH, -1), corner(KEEPER_REACH, 1), corner(0, 1)];
}

/** Whether the keeper of that end can get to a ball lying there. */
export function inKeeperReach(end: End, ball: Spot): boolean {
  const forward = HALF_LENGTH - end * ball.x;
  return forward <= KEEPER_REACH + 1 && Math.abs(ball.z) <= slideLimit(Math.max(0, forward)) + 1;
}

export const KEEPER_PLAYS = ['kick', 'knock', 'turn'] as const;
export type KeeperPlayKind = (typeof KEEPER_PLAYS)[number];

/** The nearest stance that the rod allows. */
export function reachable({ slide, forward, dive }: KeeperStance): KeeperStance {
  const out = clamp(forward, 0, KEEPER_REACH);
  return { slide: clamp(slide, -slideLimit(out), slideLimit(out)), forward: out, dive: clamp(dive, -1, 1) };
}

export function keeperPose(end: End, { slide, forward, dive }: KeeperStance): Pose {
  const rotation = combine(turnAbout(FORWARD, (dive * Math.PI) / 2), turnToHeading(end === 1 ? Math.PI : 0));
  const rod = vector(end * (HALF_LENGTH - KEEPER.body.half.x - forward), KEEPER.rodHeight, slide);
  return { position: subtract(rod, rotate(rotation, vector(0, KEEPER.rodHeight, 0))), rotation };
}
