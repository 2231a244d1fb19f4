import { expose, transfer } from 'comlink';
import type { PlaceName } from '../../../../core/api/scene-settings.ts';
import { type Synthesised, synthesise } from './synthesise.ts';

expose((place: PlaceName): Synthesised => {
  const sounds = synthesise(place);
  const waves = [...sounds.values()].flat().flatMap(({ channels }) => channels);
  return transfer(
    sounds,
    waves.map(({ buffer }) => buffer),
  );
});
