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

/** By nearest rank; `share` runs from 0 to 1. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)] ?? Number.NaN;
}

/** The median time of several runs, in milliseconds. */
export async function medianMs(runs: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return percentile(times, 0.5);
}

/** This thread's own processor time, which other work on the machine does not inflate. */
export function cpuSeconds(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1e6;
}
