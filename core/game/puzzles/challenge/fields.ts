import { clamp } from '../../table/space.ts';

/** The lowest and the highest value of each field of a code, and its step. Codes that are out in the world depend on these. */
const SCALES = {
  ruleSet: [0, 1, 1],
  restart: [0, 6, 1],
  ballX: [-53, 53, 0.1],
  ballZ: [-35, 35, 0.1],
  face: [0, 6, 1],
  heading: [-180, 180, 3],
  posture: [0, 2, 1],
  wallX: [-53, 53, 0.25],
  wallZ: [-35, 35, 0.25],
  facing: [-180, 180, 5],
  slide: [-10, 10, 0.2],
  forward: [0, 9, 0.5],
  dive: [-1, 1, 1],
  foot: [0, 2, 1],
  aim: [-180, 180, 0.2],
  gap: [0, 2.5, 0.1],
  offset: [-0.85, 0.85, 0.05],
  power: [0, 1, 0.005],
  result: [0, 3, 1],
  measure: [0, 115, 1],
} as const;
type Name = keyof typeof SCALES;

/** In centimetres and degrees, or as places in a list. */
export type Fields = Readonly<Record<Name, number>>;

const NAMES = Object.keys(SCALES) as Name[];

function notchOf(name: Name, value: number): number {
  const [low, high, step] = SCALES[name];
  return Math.round((clamp(value, low, high) - low) / step);
}

const notchesOf = (name: Name): bigint => BigInt(notchOf(name, Infinity) + 1);

const valueAt = (name: Name, notch: number): number =>
  Number((SCALES[name][0] + notch * SCALES[name][2]).toFixed(3)) + 0;

/** The nearest value that a code can hold, or the one so many notches from it. */
export const rounded = (name: Name, value: number, notches = 0): number =>
  valueAt(name, notchOf(name, value + notches * SCALES[name][2]));

export const pack = (fields: Fields): bigint =>
  NAMES.reduceRight((number, name) => number * notchesOf(name) + BigInt(notchOf(name, fields[name])), 0n);

/** Null if the number is larger than any that `pack` gives. */
export function unpack(number: bigint): Fields | null {
  let rest = number;
  const entries = NAMES.map((name) => {
    const notch = Number(rest % notchesOf(name));
    rest /= notchesOf(name);
    return [name, valueAt(name, notch)];
  });
  return rest === 0n ? (Object.fromEntries(entries) as Fields) : null;
}
