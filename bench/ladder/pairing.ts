import type { Colour } from '../../core/game/table/ball.ts';
import type { Level } from '../../core/vocabulary.ts';
import { onAllCores, seedsFrom } from '../cores.ts';
import { type MatchFigures, playForFigures } from './match-figures.ts';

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
  const orders = seedsFrom(firstSeed, matches).map((seed, index) => ({
    first,
    second,
    seed,
    homeColour: homeColourOf(index),
  }));
  return { first, second, played: await onAllCores(import.meta.resolve('./match-figures.ts'), playForFigures, orders) };
}
