import { onAllCores, seedsFrom } from '../cores.ts';
import { atLeast, below, type Measurement, sum } from '../measurement.ts';
import { DEVICES, type ScriptedDevice } from '../people/hand.ts';

import type { Reads } from './reader.ts';
import { goalsFrom, SHOTS } from './shots.ts';

/** The same shots against a defender who only reacts and against two who read. The worse of the two ratios counts. */
async function readersShare(
  device: ScriptedDevice,
  keepsSecrets: boolean,
  seeds: readonly number[],
): Promise<[number, string]> {
  const goals = async (reads: Reads): Promise<number> =>
    sum(
      await onAllCores(
        import.meta.resolve('./shots.ts'),
        goalsFrom,
        seeds.map((seed) => ({ device, reads, keepsSecrets, seed })),
      ),
      Number,
    );
  const [usual, keeper, wall] = [await goals('nothing'), await goals('keeper'), await goals('keeper and wall')];
  const detail = `of ${seeds.length * SHOTS} shots: ${usual}; ${keeper} if he moves his keeper, ${wall} if his wall too`;
  return [Math.min(keeper, wall) / usual, detail];
}

export async function reading(shots: number, firstSeed: number): Promise<Measurement[]> {
  const seeds = seedsFrom(firstSeed, shots / SHOTS);
  const measurements: Measurement[] = [];
  for (const device of DEVICES) {
    const [ratio, detail] = await readersShare(device, true, seeds);
    measurements.push(
      atLeast(`${device}: goals against a defender who reads, over one who reacts`, ratio, 0.75, detail),
    );
  }
  const [ratio, detail] = await readersShare('keys', false, seeds);
  return [
    ...measurements,
    below('the same by keys if the aim were shown, to prove that he can read', ratio, 0.75, detail),
  ];
}
