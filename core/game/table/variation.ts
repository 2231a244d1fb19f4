import { createRandom } from '../../random.ts';
import { clamp, cross, scale, subtract, UP, unit } from './space.ts';
import { type Blow, INERTIA, type Launch } from './strike.ts';

/** The random errors of the finger and the felt. They are the only luck in a kick. */

/** How far a blow strays, as standard deviations: in radians, and in speed as a share of it. */
export interface Scatter {
  readonly aim: number;
  readonly rise: number;
  readonly speed: number;
}

/** The felt that one kick meets. */
export interface Felt {
  /** Its friction, as a multiple of the usual. */
  readonly friction: number;
  /** A tuft catches a corner of the ball once it has slid this many centimetres. */
  readonly tuftAfter: number;
  /** From -1 to 1: how far to the side of the ball's middle it catches. */
  readonly tuftSide: number;
}

export const SMOOTH_FELT: Felt = { friction: 1, tuftAfter: Infinity, tuftSide: 0 };

const FRICTION_SCATTER = 0.06;
/** The chance that a tuft catches the ball as it sets off, and what each centimetre of sliding adds to that. */
const TUFT_CHANCE = { atOnce: 0.22, further: 0.004 } as const;

/** The scatter grows with power and spin. `unsteadiness` is the foot's factor on the error of aim. */
export function scatterOf(power: number, spin: number, unsteadiness = 1): Scatter {
  const force = clamp(power, 0, 1) ** 2;
  return {
    aim: unsteadiness * (0.004 + 0.026 * force) + 0.018 * Math.abs(spin),
    rise: 0.006 + 0.022 * force + 0.012 * Math.abs(spin),
    speed: 0.01 + 0.02 * force + 0.01 * Math.abs(spin),
  };
}

/** The share of the scatter that the steadiest foot of a handicap is spared. */
const SPARED = 0.8;

/** The scatter of a foot with that steadiness, from 0 to 1. */
export function steadied({ aim, rise, speed }: Scatter, steadiness: number): Scatter {
  const left = 1 - SPARED * steadiness;
  return { aim: aim * left, rise: rise * left, speed: speed * left };
}

/** The blow as it really comes off, and the felt that the ball will meet. Without a seed both are perfect. */
export function vary(blow: Blow, scatter: Scatter, seed?: number): { readonly blow: Blow; readonly felt: Felt } {
  if (seed === undefined) return { blow, felt: SMOOTH_FELT };
  const random = createRandom(seed);
  return {
    blow: {
      ...blow,
      aim: blow.aim + random.normal(scatter.aim),
      rise: blow.rise + random.normal(scatter.rise),
      speed: blow.speed * Math.exp(random.normal(scatter.speed)),
    },
    felt: {
      friction: Math.exp(random.normal(FRICTION_SCATTER)),
      tuftAfter: (random.next() - TUFT_CHANCE.atOnce) / TUFT_CHANCE.further,
      tuftSide: random.between(-1, 1),
    },
  };
}

/** A tuft trips the ball into a roll of this many radians a centimetre, and no faster than `most` a second. */
const TRIP = { roll: 2.3, most: 170, sideways: 2.5 } as const;

/** The ball just after a tuft has caught its leading corner. The roll's energy is taken from its speed. */
export function tripped({ velocity, spin }: Launch, { tuftSide }: Felt): Launch {
  const speed = Math.hypot(velocity.x, velocity.z);
  if (speed === 0) return { velocity, spin };
  const way = scale({ ...velocity, y: 0 }, 1 / speed);
  const axis = unit(subtract(scale(way, TRIP.sideways * tuftSide), cross(way, UP)));
  const roll = Math.min(TRIP.most, TRIP.roll * speed);
  const left = Math.sqrt(speed ** 2 - INERTIA * roll ** 2);
  return { velocity: { ...scale(way, left), y: velocity.y }, spin: { ...scale(axis, roll), y: spin.y } };
}
