import { wrap } from 'comlink';
import type { PlaceName } from '../../../core/api/scene-settings.ts';
import type { Sound } from './sounds.ts';
import type { Samples } from './synthesis/signals.ts';
import type { synthesise } from './synthesis/synthesise.ts';

/** The sounds of one place, each with its takes. A buffer belongs to no one audio context, so all tables share them. */
export interface Bank {
  readonly place: PlaceName;
  readonly takes: ReadonlyMap<Sound, readonly AudioBuffer[]>;
}

function bufferOf({ rate, channels }: Samples): AudioBuffer {
  const length = channels[0]?.length ?? 0;
  const buffer = new AudioBuffer({ length, numberOfChannels: channels.length, sampleRate: rate });
  for (const [index, wave] of channels.entries()) buffer.copyToChannel(wave, index);
  return buffer;
}

async function compute(place: PlaceName): Promise<Bank> {
  const worker = new Worker(new URL('./synthesis/synthesis.worker.ts', import.meta.url), { type: 'module' });
  // Comlink would wait for ever on a worker that has failed.
  const failed = new Promise<never>((_, reject) => {
    worker.addEventListener('error', ({ message }) => reject(new Error(message ?? 'The worker did not start.')));
  });
  try {
    const sounds = await Promise.race([wrap<typeof synthesise>(worker)(place), failed]);
    return { place, takes: new Map([...sounds].map(([sound, takes]) => [sound, takes.map(bufferOf)])) };
  } finally {
    worker.terminate();
  }
}

const banks = new Map<PlaceName, Promise<Bank>>();

/** Computes a place's sounds once, in a worker, so that no frame waits for them. After a failure it tries afresh. */
export function bankOf(place: PlaceName): Promise<Bank> {
  const kept = banks.get(place);
  if (kept) return kept;
  const bank = compute(place);
  banks.set(place, bank);
  bank.catch(() => banks.delete(place));
  return bank;
}
