import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { atLeast, atMost, type Measurement, sum } from './measurement.ts';
import { findingText } from './walk/judge.ts';
import type { Counts } from './walk/life.ts';
import { STEPS_A_LIFE, type Walk } from './walk/walk.ts';

const STEPS = 100_000;
const FIRST_SEED = 6_000;

/** Lives one life after another on each core. */
async function walkAll(seeds: number[]): Promise<Walk[]> {
  const walks: Walk[] = [];
  async function work(): Promise<void> {
    const worker = new Worker(new URL('./walk/worker.ts', import.meta.url));
    for (let seed = seeds.shift(); seed !== undefined; seed = seeds.shift()) {
      worker.postMessage(seed);
      const [walk]: Walk[] = await once(worker, 'message');
      for (const finding of walk?.findings ?? []) console.error(findingText(finding));
      if (walk) walks.push(walk);
    }
    await worker.terminate();
  }
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), seeds.length) }, work));
  return walks;
}

export async function measure(): Promise<Measurement[]> {
  const walks = await walkAll(Array.from({ length: STEPS / STEPS_A_LIFE }, (_, at) => FIRST_SEED + at));
  const total = (kind: keyof Counts): number => sum(walks, ({ counts }) => counts[kind]);
  const detail = [
    `${walks.length} lives`,
    `${total('days')} evenings, ${total('pastMidnight')} past midnight and ${total('clockChanges')} before a change of the clocks`,
    ...(['finished', 'asked', 'late', 'refused', 'undone'] as const).map((kind) => `${total(kind)} ${kind}`),
  ].join(', ');
  const broken = new Set(walks.flatMap(({ findings }) => findings.map(({ promise }) => promise)));
  return [
    atLeast('Steps of the walk', total('steps'), STEPS, detail),
    atMost('Promises that the walk found broken', broken.size, 0),
  ];
}
