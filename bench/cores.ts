import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';

/**
 * Runs `job` once for each order, on every core, and gives the results in the orders' sequence. `job` must be exported
 * under its own name by the module at the URL `module`. Orders and results are plain data. The physics is loaded.
 */
export async function onAllCores<Order, Result>(
  module: string,
  job: (order: Order) => Result,
  orders: readonly Order[],
): Promise<Result[]> {
  const results: Result[] = [];
  let next = 0;
  async function work(): Promise<void> {
    const worker = new Worker(new URL('./cores-worker.ts', import.meta.url), {
      workerData: { module, job: job.name },
      resourceLimits: { maxYoungGenerationSizeMb: 192 },
    });
    for (let index = next++; index < orders.length; index = next++) {
      worker.postMessage(orders[index]);
      [results[index]] = await once(worker, 'message');
    }
    await worker.terminate();
  }
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), orders.length) }, work));
  return results;
}

/** That many consecutive seeds. */
export const seedsFrom = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => first + index);
