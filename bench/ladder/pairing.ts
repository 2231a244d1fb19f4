import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Colour } from '../../core/game/table/ball.ts';
import type { Level } from '../../core/vocabulary.ts';
import type { MatchFigures, MatchOrder } from './match-worker.ts';

/** A series between two computer opponents. Unless they are equals, `first` is the stronger. */
export interface PlayedPairing {
  readonly first: Level;
  readonly second: Level;
  /** In the order of their seeds. */
  readonly played: readonly MatchFigures[];
}

/** Plays full matches on every core, with the two levels taking turns at home. */
export async function playPairing(
  first: Level,
  second: Level,
  matches: number,
  firstSeed: number,
  homeColourOf: (index: number) => Colour = () => 'white',
): Promise<PlayedPairing> {
  const played: MatchFigures[] = [];
  let next = 0;
  async function work(): Promise<void> {
    const worker = new Worker(new URL('./match-worker.ts', import.meta.url));
    for (let index = next++; index < matches; index = next++) {
      const order: MatchOrder = { first, second, seed: firstSeed + index, homeColour: homeColourOf(index) };
      worker.postMessage(order);
      [played[index]] = await once(worker, 'message');
    }
    await worker.terminate();
  }
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), matches) }, work));
  return { first, second, played };
}
