import { createRandom, type Random } from '../../random.ts';
import { BALL_RADIUS } from './ball.ts';
import { CENTRE_SPOT } from './dimensions.ts';
import { onPitch } from './pitch.ts';
import { above, type Pose, type Quaternion, type Spot, scale, stepFrom, type Vector, vector } from './space.ts';

export interface Throw {
  readonly pose: Pose;
  readonly velocity: Vector;
  readonly spin: Vector;
}

const TOSS = { height: 10, rise: 90, drift: 2, spin: 20 } as const;
const DROP = { height: 2.5, spin: 5, room: 2, searchStep: 0.5, searchRings: 60 } as const;

const randomVector = (random: Random, deviation: number): Vector =>
  vector(random.normal(deviation), random.normal(deviation), random.normal(deviation));

/** Every orientation is as likely as any other, which is what makes a toss fair. */
function randomRotation(random: Random): Quaternion {
  const axis = randomVector(random, 1);
  const w = random.normal(1);
  const norm = Math.hypot(axis.x, axis.y, axis.z, w);
  return { ...scale(axis, 1 / norm), w: w / norm };
}

export function tossThrow(seed: number): Throw {
  const random = createRandom(seed);
  return {
    pose: { position: above(CENTRE_SPOT, TOSS.height), rotation: randomRotation(random) },
    velocity: vector(random.normal(TOSS.drift), TOSS.rise, random.normal(TOSS.drift)),
    spin: randomVector(random, TOSS.spin),
  };
}

/** `clearanceAt` tells how far a ball there is from anything solid. */
export function dropThrow(near: Spot, seed: number, clearanceAt: (centre: Vector) => number): Throw {
  const random = createRandom(seed);
  const spot = nearestFreeSpot(
    near,
    (at) => Math.min(clearanceAt(above(at, BALL_RADIUS)), clearanceAt(above(at, DROP.height))) >= DROP.room,
  );
  return {
    pose: { position: above(spot, DROP.height), rotation: randomRotation(random) },
    velocity: vector(0, 0, 0),
    spin: randomVector(random, DROP.spin),
  };
}

/** Keeps clear of the boundary too, so that a dropped ball does not roll out. */
function nearestFreeSpot(near: Spot, isFree: (spot: Spot) => boolean): Spot {
  for (let ring = 0; ring < DROP.searchRings; ring++) {
    for (let sector = 0; sector < 16; sector++) {
      const spot = onPitch(stepFrom(near, (sector * Math.PI) / 8, ring * DROP.searchStep), DROP.room);
      if (isFree(spot)) return spot;
    }
  }
  return CENTRE_SPOT;
}
