import { playPairing, superiority } from './ladder/pairing.ts';
import type { Measurement } from './measurement.ts';

export async function measure(): Promise<Measurement[]> {
  return [superiority(await playPairing('league', 'club'), 'league', 'club')];
}
