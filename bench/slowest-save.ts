import { setTimeout } from 'node:timers/promises';
import type { Caller } from '../core/api/caller.ts';
import { atMost, type Measurement, medianMs } from './measurement.ts';

const SAVE_EVERY_MS = 50;

/** Corrects one result of a small league over and over while `work` runs. */
export async function slowestSave(
  name: string,
  call: Caller,
  fixtureId: number,
  work: () => Promise<unknown>,
  mostMs = 1_000,
): Promise<Measurement> {
  let isDone = false;
  const working = medianMs(1, work).finally(() => {
    isDone = true;
  });
  const saving = async (): Promise<number[]> => {
    const times: number[] = [];
    while (!isDone) {
      times.push(
        await medianMs(1, () => call('results.enter', { fixtureId, goals: { home: times.length % 9, away: 9 } })),
      );
      await setTimeout(SAVE_EVERY_MS);
    }
    return times;
  };
  const [workMs, times] = await Promise.all([working, saving()]);
  return atMost(
    `Slowest save during ${name}, ms`,
    Math.max(...times),
    mostMs,
    `${times.length} saves in ${Math.round(workMs / 1000)} s`,
  );
}
