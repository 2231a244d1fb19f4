import { colourKept, playPairing, superiority } from './ladder/pairing.ts';
import { atMost, type Measurement } from './measurement.ts';

export async function measure(): Promise<Measurement[]> {
  const matches = await playPairing('club', 'beginner');
  return [superiority(matches, 'club', 'beginner'), colourKept(matches, 'beginner', atMost, 65)];
}
