import { atLeast, type Measurement } from './measurement.ts';
import { colourKept, playPairing, superiority, thinkingTime } from './opponents/pairing.ts';

export async function measure(): Promise<Measurement[]> {
  const matches = await playPairing('champion', 'league');
  return [
    superiority(matches, 'champion', 'league'),
    colourKept(matches, 'champion', atLeast, 80),
    thinkingTime(matches, 'champion'),
  ];
}
