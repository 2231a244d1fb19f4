import type { Turn } from '../rules/turn.ts';
import { goalCentre } from '../table/dimensions.ts';
import { distance, headingTo, type Spot, wrapAngle } from '../table/space.ts';
import type { Launch } from '../table/strike.ts';
import { type Departure, departureOf } from './flight.ts';

/** Shots from within this distance of each other, with lofts within this angle, are the same shot to him. */
const ALIKE = { distance: 8, loft: 0.15 } as const;
/** He expects a shot that he has seen this many times running from about the same place. */
const TIMES = 3;

export interface SeenShot extends Departure {
  /** Where it was taken, mirrored as if the +x end were under attack, so that it still matches after half-time. */
  readonly from: Spot;
  /** 1 if it went to the taker's right of the goal's middle, and -1 if to his left. */
  readonly way: number;
}

const facingForward = ({ at, end }: Turn): Spot => ({ x: at.x * end, z: at.z * end });
const loftOf = ({ ahead, up }: Departure): number => Math.atan2(up, ahead);

/** The other side's shots in this match, as a defender has watched them. */
export class ShotMemory {
  readonly #shots: SeenShot[] = [];
  #fooled = false;

  /** He has let in a goal while he counted on a habit. It may have been bait, so he trusts none again in open play. */
  distrust(): void {
    this.#fooled = true;
  }

  note(turn: Turn, ball: Launch): void {
    const off = wrapAngle(Math.atan2(ball.velocity.z, ball.velocity.x) - headingTo(turn.at, goalCentre(turn.end)));
    this.#shots.push({ ...departureOf(ball), from: facingForward(turn), way: off < 0 ? -1 : 1 });
  }

  /** The latest shots from about here, if they were all alike. */
  habit(turn: Turn): readonly SeenShot[] {
    if (this.#fooled && turn.restart !== 'penalty') return [];
    const shots = this.#shots.filter(({ from }) => distance(from, facingForward(turn)) < ALIKE.distance).slice(-TIMES);
    const lofts = shots.map(loftOf);
    return shots.length === TIMES && Math.max(...lofts) - Math.min(...lofts) < ALIKE.loft ? shots : [];
  }
}
