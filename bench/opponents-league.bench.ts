import type { Measurement } from './measurement.ts';
import { playPairing, superiority } from './opponents/pairing.ts';

export async function measure(): Promise<Measurement[]> {
  return [superiority(await playPairing('league', 'club'), 'league', 'club')];
}
