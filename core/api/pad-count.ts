import { type BySide, bySide, FOUL_KINDS, type FoulKind, SIDES, type Side } from '../vocabulary.ts';

export const MOST_FOULS = 100;

const COUNTED = ['goal', 'shoot-out', ...FOUL_KINDS] as const;
/** One thing that is counted for one side, such as `goal home`. */
export type CountKey = `${(typeof COUNTED)[number]} ${Side}`;
export const COUNT_KEYS: readonly CountKey[] = COUNTED.flatMap((what) =>
  SIDES.map((side): CountKey => `${what} ${side}`),
);

/**
 * What has been counted in a match. Each key holds how many were added and how many taken back. Both numbers only
 * grow, so two counts can be merged in any order, and an old one never undoes a newer one.
 */
export type Count = Readonly<Partial<Record<CountKey, readonly [added: number, takenBack: number]>>>;

export function amountOf(count: Count, key: CountKey): number {
  const [added, takenBack] = count[key] ?? [0, 0];
  return added - takenBack;
}

export function withAmount(count: Count, key: CountKey, amount: number): Count {
  const [added, takenBack] = count[key] ?? [0, 0];
  const step = amount - (added - takenBack);
  return step === 0 ? count : { ...count, [key]: [added + Math.max(0, step), takenBack + Math.max(0, -step)] };
}

export const cleared = (count: Count): Count => COUNT_KEYS.reduce((rest, key) => withAmount(rest, key, 0), count);

/** A goal that two phones have each counted before hearing of the other counts once. */
export const mergeCounts = (one: Count, other: Count): Count =>
  Object.fromEntries(
    COUNT_KEYS.filter((key) => one[key] || other[key]).map((key) => [
      key,
      [0, 1].map((at) => Math.max(one[key]?.[at] ?? 0, other[key]?.[at] ?? 0)),
    ]),
  );

export const isUntouched = (count: Count): boolean => Object.keys(count).length === 0;

export const goalsIn = (count: Count, what: 'goal' | 'shoot-out' = 'goal'): BySide<number> =>
  bySide((side) => amountOf(count, `${what} ${side}`));

/** The score of a match: what has been counted, on top of its goals of start. */
export const scoreIn = (count: Count, start?: BySide<number> | null): BySide<number> =>
  bySide((side) => (start?.[side] ?? 0) + amountOf(count, `goal ${side}`));

export const withGoals = (count: Count, goals: BySide<number>, what: 'goal' | 'shoot-out' = 'goal'): Count =>
  SIDES.reduce((rest, side) => withAmount(rest, `${what} ${side}`, goals[side]), count);

export const foulsIn = (count: Count): { side: Side; kind: FoulKind }[] =>
  SIDES.flatMap((side) =>
    FOUL_KINDS.flatMap((kind) => Array.from({ length: amountOf(count, `${kind} ${side}`) }, () => ({ side, kind }))),
  ).slice(0, MOST_FOULS);
