import type { ScriptCaller } from '../scripts/app/script-caller.ts';
import { saveMs } from './competitions.ts';
import { atMost, elapsedMs, type Measurement, timesDuring } from './measurement.ts';

const SAVE_EVERY_MS = 50;

/** Corrects one result of a small league over and over while `work` runs. */
export async function slowestSave(
  name: string,
  call: ScriptCaller,
  fixtureId: number,
  work: () => Promise<unknown>,
  mostMs = 1_000,
): Promise<Measurement> {
  const working = elapsedMs(work);
  const times = await timesDuring(working, SAVE_EVERY_MS, (run) => saveMs(call, fixtureId, { home: run % 9, away: 9 }));
  const detail = `${times.length} saves in ${Math.round((await working) / 1000)} s`;
  return atMost(`Slowest save during ${name}, ms`, Math.max(...times), mostMs, detail);
}
