import { colourKept, playPairing, superiority, thinkingTime } from './ladder/pairing.ts';
import { atLeast, type Measurement } from './measurement.ts';

export async function measure(): Promise<Measurement[]> {
  const matches = await playPairing('champion', 'league');
  return [
    superiority(matches, 'champion', 'league'),
    colourKept(matches, 'champion', atLeast, 80),
    thinkingTime(matches, 'champion'),
  ];
}
