import type { Random } from '../../../../core/random.ts';
import type { Acoustics } from '../acoustics.ts';
import { knock } from './knock.ts';
import {
  amplify,
  band,
  FULL_RATE,
  LOW_RATE,
  levelOf,
  noise,
  oneOf,
  type Samples,
  several,
  TURN,
  waveOf,
} from './signals.ts';
import { SoundStage, somewhere } from './stage.ts';

const ROOM_LEVEL = 0.004;
const SECONDS = 9;
/** The noise is made of stretches this long, each of which fades in as the one before fades out. */
const BREATH = 3;

/** The empty room: moving air, which has no pitch and so cannot drone, and any rain. */
export function roomTone(random: Random, { rumble, rain }: Acoustics): Samples {
  const stage = new SoundStage(SECONDS);
  for (let time = 0; time < SECONDS; time += BREATH / 2) {
    for (const left of [0, 1]) {
      const low = band(random, LOW_RATE, rumble * random.between(0.8, 1.25), 0.5);
      const high = band(random, LOW_RATE, 6 * rumble, 0.4);
      const air = waveOf(BREATH, LOW_RATE, (at) => (low() + 0.3 * high()) * Math.sin((TURN * at) / (2 * BREATH)));
      stage.add(air, time, { left, right: 1 - left, speed: 1 }, random.between(0.85, 1) / levelOf(air));
    }
  }
  const drops = several(8, (index) => knock(random, LOW_RATE, [[1500 + 250 * index, 1, 0.003]]));
  for (let count = 0; count < rain * SECONDS; count++) {
    stage.add(oneOf(random, drops), random.between(0, SECONDS), somewhere(random), 6 * random.next() ** 2);
  }
  return stage.finish(ROOM_LEVEL);
}

/** Noise that begins when the first wall answers, and grows duller as it dies away. It carries as much energy as the click. */
export function echo(random: Random, { reverberation }: Acoustics): Samples {
  const firstWall = reverberation / 60;
  const channels = several(2, () => {
    const input = noise(random);
    let dulled = 0;
    const wave = waveOf(reverberation, FULL_RATE, (time) => {
      const share = time / reverberation;
      dulled += (input() - dulled) * 0.5 * Math.exp(-2.5 * share);
      return time < firstWall ? 0 : dulled * 0.001 ** share;
    });
    return amplify(wave, 1 / levelOf(wave) / Math.sqrt(wave.length));
  });
  return { rate: FULL_RATE, channels };
}
