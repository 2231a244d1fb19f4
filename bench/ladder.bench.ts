import { loadPhysics } from '../core/game/table/world.ts';
import { coach } from './ladder/coach.ts';
import { novice } from './ladder/novice.ts';
import { plainLevels } from './ladder/plain-levels.ts';
import { playRungs, rungs } from './ladder/rungs.ts';
import { styles } from './ladder/styles.ts';
import type { Measurement } from './measurement.ts';

export async function measure(): Promise<Measurement[]> {
  await loadPhysics();
  const pairings = await playRungs(120);
  return [
    ...rungs(pairings),
    ...styles(pairings),
    ...(await plainLevels(100)),
    ...(await novice(20)),
    ...(await coach(20, 6)),
  ];
}
