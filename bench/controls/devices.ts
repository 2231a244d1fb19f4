import { onAllCores, seedsFrom } from '../cores.ts';
import { record, winPercent } from '../fairness/series.ts';
import { type Measurement, within } from '../measurement.ts';
import { DEVICES } from '../people/hand.ts';

import { deviceMatch } from './device-match.ts';

/** The same person plays himself on each two devices, at one screen. */
export async function devices(matches: number, firstSeed: number): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const [index, first] of DEVICES.entries()) {
    for (const second of DEVICES.slice(index + 1)) {
      const orders = seedsFrom(firstSeed + matches * measurements.length, matches).map(
        (seed) => [first, second, seed] as const,
      );
      const played = await onAllCores(import.meta.resolve('./device-match.ts'), deviceMatch, orders);
      measurements.push(
        within(`${first} beats ${second}, % of decided matches`, winPercent(played), [35, 65], record(played)),
      );
    }
  }
  return measurements;
}
