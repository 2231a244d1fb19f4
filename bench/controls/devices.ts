import { onAllCores, seedsFrom } from '../cores.ts';
import { type ControllerMaker, playSeriesMatch, record, type SeriesMatch, winPercent } from '../fairness/series.ts';
import { type Measurement, within } from '../measurement.ts';
import { DEVICES, type ScriptedDevice } from '../people/hand.ts';
import { throughDevice } from '../people/through-device.ts';
import { mindOf } from './scripted.ts';

export const personOn =
  (device: ScriptedDevice): ControllerMaker =>
  (side, seed) =>
    throughDevice(device, mindOf(side, seed), side, seed);

export function deviceMatch([first, second, seed]: readonly [ScriptedDevice, ScriptedDevice, number]): SeriesMatch {
  return { ...playSeriesMatch(personOn(first), personOn(second), seed, {}), kicks: [] };
}

/** The same person plays himself on each two devices, at one screen. */
export async function devices(matches: number, firstSeed: number): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const [index, first] of DEVICES.entries()) {
    for (const second of DEVICES.slice(index + 1)) {
      const orders = seedsFrom(firstSeed + matches * measurements.length, matches).map(
        (seed) => [first, second, seed] as const,
      );
      const played = await onAllCores(import.meta.url, deviceMatch, orders);
      measurements.push(
        within(`${first} beats ${second}, % of decided matches`, winPercent(played), [35, 65], record(played)),
      );
    }
  }
  return measurements;
}
