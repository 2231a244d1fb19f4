import { loadPhysics } from '../core/game/table/world.ts';
import { devices } from './controls/devices.ts';
import { lesson } from './controls/lesson.ts';
import { nextFrame } from './controls/next-frame.ts';
import { reading } from './controls/reading.ts';
import { singleKicks } from './controls/single-kicks.ts';
import type { Measurement } from './measurement.ts';

/** The controls were tuned on seeds below this one. */
const FIRST_SEED = 50_000;

export async function measure(): Promise<Measurement[]> {
  await loadPhysics();
  return [
    ...singleKicks(100, FIRST_SEED),
    ...nextFrame(50),
    ...lesson(30, FIRST_SEED),
    ...(await reading(2000, FIRST_SEED)),
    ...(await devices(200, FIRST_SEED)),
  ];
}
