import { BALL_INRADIUS } from '../table/ball.ts';
import { AIR_DRAG } from '../table/ball-body.ts';
import { curlPull } from '../table/curl.ts';
import { MATERIALS } from '../table/materials.ts';
import type { Launch } from '../table/strike.ts';
import { GRAVITY } from '../table/world.ts';

/** A rough model of the ball as a point that flies, bounces and slides. It is far cheaper than a trial kick. */

/** A launch as seen along its own heading, in cm/s and radians a second. */
export interface Departure {
  readonly ahead: number;
  readonly up: number;
  readonly sidespin: number;
}

/** The ball's state on reaching a given distance. */
export interface Passing {
  readonly height: number;
  /** How far it has turned from its aim, seen from where it lay. */
  readonly bearing: number;
  readonly seconds: number;
  readonly bounces: number;
}

const STRIDE = 2.5;
const { friction: FRICTION, restitution: RESTITUTION } = MATERIALS.felt;
/** A bounce takes no more than this share of the speed. */
const BOUNCE_LOSS = 0.35;
/** Fitted to trial kicks: the share of the felt's pull that turns the ball, and how much sooner spin fades than speed. */
const CURL = { share: 0.8, fading: 2.5 } as const;
/** A ball that rises more slowly than this is sliding. */
const SLOWEST_HOP = 20;

/** Where the ball is after each stride, as far as `range` or until it stops. */
export function imagine({ ahead, up, sidespin }: Departure, range: number): Passing[] {
  const passings: Passing[] = [];
  let [height, aside, turn, seconds, bounces] = [0, 0, 0, 0, 0];
  for (let along = STRIDE; along < range + STRIDE && ahead > SLOWEST_HOP; along += STRIDE) {
    const time = STRIDE / ahead;
    const sliding = height === 0 && up === 0;
    let braking = sliding ? FRICTION * GRAVITY * time : 0;
    if (!sliding) [height, up] = [height + (up - (GRAVITY * time) / 2) * time, up - GRAVITY * time];
    if (height < 0) {
      braking = Math.min(BOUNCE_LOSS * ahead, -up * FRICTION * (1 + RESTITUTION));
      const hops = -up * RESTITUTION > SLOWEST_HOP;
      [height, up] = [0, hops ? -up * RESTITUTION : 0];
      if (hops) bounces++;
    }
    turn += (CURL.share * curlPull(sidespin, ahead) * braking) / ahead;
    sidespin *= Math.exp((-CURL.fading * braking) / ahead);
    ahead -= braking + AIR_DRAG * STRIDE;
    aside += STRIDE * turn;
    seconds += time;
    passings.push({ height: height + BALL_INRADIUS, bearing: aside / along, seconds, bounces });
  }
  return passings;
}

/** Undefined if the ball stops short of that distance. */
export const passingAt = (passings: readonly Passing[], distance: number): Passing | undefined =>
  passings[Math.max(0, Math.round(distance / STRIDE) - 1)];

export function departureOf({ velocity, spin }: Launch): Departure {
  return { ahead: Math.hypot(velocity.x, velocity.z), up: velocity.y, sidespin: spin.y };
}
