import type { Measurement } from './measurement.ts';
import { measureClip } from './show/clip.ts';
import { measureMatches } from './show/matches.ts';
import { measurePicture } from './show/picture.ts';
import { measureSound } from './show/sound.ts';

export const measure = async (): Promise<Measurement[]> => [
  ...(await measurePicture()),
  ...(await measureMatches()),
  ...(await measureClip()),
  ...(await measureSound()),
];
