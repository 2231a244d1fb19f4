import { setTimeout as sleep } from 'node:timers/promises';

export interface Measurement {
  /** Says what is measured, with its unit. */
  readonly name: string;
  readonly value: number;
  /** In words, such as "at most 50". */
  readonly target: string;
  readonly met: boolean;
  /** What the figure rests on, such as the peer's time or the number of matches. */
  readonly detail?: string;
}

const rounded = (value: number): number => Number(value.toPrecision(3));

export function within(
  name: string,
  value: number,
  [low, high]: readonly [number, number],
  detail?: string,
): Measurement {
  const target = low === -Infinity ? `at most ${high}` : high === Infinity ? `at least ${low}` : `${low} to ${high}`;
  return { name, value: rounded(value), target, met: value >= low && value <= high, detail };
}

export const atMost = (name: string, value: number, limit: number, detail?: string): Measurement =>
  within(name, value, [-Infinity, limit], detail);

export const below = (name: string, value: number, limit: number, detail?: string): Measurement => ({
  ...atMost(name, value, limit, detail),
  target: `under ${limit}`,
  met: value < limit,
});

export const atLeast = (name: string, value: number, limit: number, detail?: string): Measurement =>
  within(name, value, [limit, Infinity], detail);

export const sum = <T>(items: readonly T[], value: (item: T) => number): number =>
  items.reduce((total, item) => total + value(item), 0);

export const namesOf = <Name extends string>(table: Readonly<Record<Name, unknown>>): Name[] =>
  Object.keys(table) as Name[];

export const percentTrue = (outcomes: readonly boolean[]): number =>
  (100 * outcomes.filter(Boolean).length) / outcomes.length;

/** The smallest value that at least `share` of the values do not exceed. `share` runs from 0 to 1. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export async function elapsedMs(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function medianMs(runs: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  while (times.length < runs) times.push(await elapsedMs(work));
  return median(times);
}

/** Repeats `action`, with a pause after each run, until `work` has ended. Resolves to the time of each run. */
export async function timesDuring(
  work: Promise<unknown>,
  pauseMs: number,
  action: (run: number) => unknown,
): Promise<number[]> {
  const ended = Promise.allSettled([work]).then(() => true);
  const times: number[] = [];
  do times.push(await elapsedMs(() => action(times.length)));
  while (!(await Promise.race([ended, sleep(pauseMs, false)])));
  return times;
}

/** This thread's own processor time, which other work on the machine does not inflate. */
export function cpuSeconds(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1e6;
}
