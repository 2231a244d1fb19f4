import type { PlaceName } from '../../../../core/api/scene-settings.ts';
import { createRandom } from '../../../../core/random.ts';
import { ACOUSTICS } from '../acoustics.ts';
import { EFFECTS, REACTIONS, type Sound } from '../sounds.ts';
import { clamour, murmur, takesOfReaction } from './crowd.ts';
import { takesOfEffect } from './effects.ts';
import { echo, roomTone } from './room.ts';
import type { Samples } from './signals.ts';

/** Each sound with its takes, which are versions of it to choose from. */
export type Synthesised = ReadonlyMap<Sound, readonly Samples[]>;

/** Computes every sound of a place sample by sample, so the app carries no recordings. They are the same each time. */
export function synthesise(place: PlaceName): Synthesised {
  const [random, acoustics] = [createRandom(1), ACOUSTICS[place]];
  return new Map<Sound, readonly Samples[]>([
    ...EFFECTS.map((effect) => [effect, takesOfEffect(random, effect)] as const),
    ...REACTIONS.map((reaction) => [reaction, takesOfReaction(random, reaction, acoustics)] as const),
    ['room', [roomTone(random, acoustics)]],
    ['murmur', [murmur(random, acoustics)]],
    ['clamour', [clamour(random, acoustics)]],
    ['echo', [echo(random, acoustics)]],
  ]);
}
