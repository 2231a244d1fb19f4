import type { Cue, Sound } from './cues.ts';
import { SAMPLE_RATE, SOUNDS, synthesise } from './synthesis.ts';

/** How far to one side a sound from a goal is heard. */
const STEREO_WIDTH = 0.6;

/** Computed once for all matches: a buffer belongs to no one audio context. */
const buffers = new Map<Sound, AudioBuffer>();

export function bufferOf(sound: Sound): AudioBuffer {
  const kept = buffers.get(sound);
  if (kept) return kept;
  const samples = synthesise(sound);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  buffers.set(sound, buffer);
  return buffer;
}

/** Plays cues through Web Audio. */
export class Speaker {
  readonly #context = new AudioContext();
  readonly #volume = new GainNode(this.#context);

  constructor() {
    const limiter = new DynamicsCompressorNode(this.#context, { threshold: -6, knee: 4, ratio: 12, attack: 0.001 });
    this.#volume.connect(limiter).connect(this.#context.destination);
    // The crowd takes several frames' time to compute, which is better spent now than at the first goal.
    for (const sound of SOUNDS) setTimeout(() => bufferOf(sound));
  }

  /** From 0 to 1, in steps that sound even. */
  setVolume(volume: number): void {
    this.#volume.gain.value = volume ** 2;
  }

  /** `speed` below 1 deepens the sound, for slow motion. */
  play({ sound, loudness, along }: Cue, speed: number): void {
    const context = this.#context;
    // A browser holds sound back until the first press, and would then play all that had queued up at once.
    if (context.state !== 'running') {
      void context.resume().catch(() => undefined);
      return;
    }
    const source = new AudioBufferSourceNode(context, {
      buffer: bufferOf(sound),
      playbackRate: speed * (0.9 + 0.1 * loudness),
    });
    const place = new StereoPannerNode(context, { pan: along * STEREO_WIDTH });
    source
      .connect(new GainNode(context, { gain: loudness }))
      .connect(place)
      .connect(this.#volume);
    source.onended = () => place.disconnect();
    source.start();
  }

  close(): void {
    void this.#context.close();
  }
}
