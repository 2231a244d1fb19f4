import type { Random } from '../../../../core/random.ts';
import type { Acoustics } from '../acoustics.ts';
import type { Reaction } from '../sounds.ts';
import { knock } from './knock.ts';
import { LOW_RATE, oneOf, type Samples, several, type Wave } from './signals.ts';
import { SoundStage, somewhere } from './stage.ts';
import { speak, type Utterance, type Vowel } from './voice.ts';

type Manner = (random: Random) => Utterance;

const anyVowels = (random: Random, count: number): Vowel[] =>
  several(count, () => oneOf<Vowel>(random, ['a', 'a', 'e', 'e', 'i', 'o', 'o', 'u']));

const talk: Manner = (random) => {
  const syllables = random.integer(3, 9);
  return {
    seconds: syllables * random.between(0.15, 0.21),
    vowels: anyVowels(random, syllables),
    closure: 0.85,
    tune: several(syllables, (index) => random.between(0.95, 1.2) - (0.2 * index) / syllables),
    breath: 0.35,
    attack: 0.06,
    release: 0.25,
  };
};

const urge: Manner = (random) => {
  const syllables = random.integer(2, 3);
  return {
    seconds: syllables * random.between(0.3, 0.5),
    vowels: anyVowels(random, syllables),
    closure: 0.6,
    tune: [1.3, random.between(1.5, 1.9), random.between(1.5, 1.9), 1.25],
    breath: 0.4,
    attack: 0.08,
    release: 0.3,
  };
};

const cheer: Manner = (random) => {
  const [seconds, top] = [random.between(1.1, 2.6), random.between(1.9, 2.5)];
  return {
    seconds,
    vowels: oneOf<Vowel[]>(random, [
      ['e', 'a', 'a', 'a'],
      ['o', 'o', 'a', 'a'],
      ['e', 'e', 'a', 'e'],
    ]),
    closure: 0,
    tune: [0.75, 1, 1, 0.97, 0.92, 0.8, 0.62].map((share) => share * top),
    breath: 0.5,
    attack: 0.09,
    release: 0.6 * seconds,
  };
};

const gasp: Manner = (random) => {
  const [seconds, top] = [random.between(0.7, 1.3), random.between(1.7, 2.2)];
  return {
    seconds,
    vowels: ['u', 'o', 'u', 'u'],
    closure: 0,
    tune: [0.75, 1, 0.92, 0.75, 0.6].map((share) => share * top),
    breath: 0.7,
    attack: 0.07,
    release: 0.7 * seconds,
  };
};

const groan: Manner = (random) => {
  const seconds = random.between(1, 1.7);
  const top = random.between(1.3, 1.6);
  return {
    seconds,
    vowels: ['o', 'a', 'o', 'o'],
    closure: 0,
    tune: [top, 1.15, 0.8],
    breath: 0.5,
    attack: 0.2,
    release: 0.8,
  };
};

/** Half of the voices are high ones. */
const voices = (random: Random, manner: Manner, count: number): Wave[] =>
  several(count, (index) => speak(random, index % 2 === 1, manner(random)));

/** People who speak again and again, each with pauses of his own. */
function chatter(random: Random, stage: SoundStage, seconds: number, speakers: number, phrases: readonly Wave[]): void {
  for (let speaker = 0; speaker < speakers; speaker++) {
    const [source, start] = [somewhere(random), random.between(0, seconds)];
    const own = phrases.filter((_, index) => index % 2 === speaker % 2);
    for (let time = start; time < start + seconds - 1; time += random.between(0.1, 1)) {
      time = stage.add(oneOf(random, own), time, source, random.between(0.6, 1));
    }
  }
}

export function murmur(random: Random, { people, talking, murmur: level, clatter, clatters }: Acoustics): Samples {
  const seconds = 17;
  const stage = new SoundStage(seconds);
  chatter(random, stage, seconds, people * talking, voices(random, talk, 24));
  for (let count = 0; count < clatters * seconds; count++) {
    stage.add(knock(random, LOW_RATE, clatter), random.between(0, seconds), somewhere(random), 3);
  }
  return stage.finish(level);
}

export function clamour(random: Random, { people, talking, murmur: level }: Acoustics): Samples {
  const seconds = 11;
  const stage = new SoundStage(seconds);
  chatter(random, stage, seconds, people * talking, voices(random, urge, 16));
  return stage.finish(2.2 * level);
}

/** No one's hands or voice is played slower than this, so a stage that allows for it cuts nobody off. */
const SLOWEST = 0.8;
const TAKES = 2;

/** Everybody calls out once: most at once, and a few up to `lag` seconds later. */
function outcry(random: Random, manner: Manner, people: number, lag: number, level: number): Samples[] {
  const calls = voices(random, manner, 10);
  const longest = Math.max(...calls.map(({ length }) => length)) / LOW_RATE / SLOWEST;
  return several(TAKES, () => {
    const stage = new SoundStage(lag + longest);
    for (let person = 0; person < people; person++) {
      const lateness = random.next() ** 3;
      stage.add(oneOf(random, calls), lag * lateness, somewhere(random), 1 - 0.5 * lateness);
    }
    return stage.finish(level);
  });
}

function applause(random: Random, people: number, level: number): Samples[] {
  const seconds = 4.5;
  const hands = several(8, (index) =>
    several(3, () =>
      knock(random, LOW_RATE, [
        [900 + 180 * index, 1, 0.006],
        [500 + 70 * index, 0.25, 0.005],
      ]),
    ),
  );
  return several(TAKES, () => {
    const stage = new SoundStage(seconds + 0.2);
    for (let person = 0; person < people; person++) {
      const [claps, source] = [oneOf(random, hands), somewhere(random)];
      const [beat, end] = [random.between(0.19, 0.3), random.between(0.45, 1) * seconds];
      for (let time = random.between(0.2, 0.8); time < end; time += beat * random.between(0.9, 1.1)) {
        stage.add(oneOf(random, claps), time, source, random.between(0.7, 1) * Math.min(1, 0.3 + (end - time) / 2));
      }
    }
    return stage.finish(level);
  });
}

export function takesOfReaction(random: Random, reaction: Reaction, { people, cheer: level }: Acoustics): Samples[] {
  switch (reaction) {
    case 'cheer':
      return outcry(random, cheer, people, 1.4, level);
    case 'gasp':
      return outcry(random, gasp, people, 0.25, 0.6 * level);
    case 'groan':
      return outcry(random, groan, people, 0.4, 0.45 * level);
    case 'applause':
      return applause(random, people, 0.4 * level);
  }
}
