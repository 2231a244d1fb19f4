import type { RuleSetId } from '../../core/game/rules/rule-sets.ts';
import type { Level } from '../../core/vocabulary.ts';
import { onAllCores, seedsFrom } from '../cores.ts';
import { CHEATS } from './cheats.ts';
import { byMouse } from './person.ts';
import { type ControllerMaker, computer, playSeriesMatch, type Series, type SeriesMatch } from './series.ts';
import { mindFor, type Strategy } from './strategy.ts';

/** A computer, or the scripted player at a mouse, as plain data that can go to a worker. */
export type Challenger =
  { readonly level: Level } | { readonly strategy: Strategy } | { readonly cheat: keyof typeof CHEATS };

export interface SeriesOrder {
  readonly player: Challenger;
  readonly opponent: Level;
  readonly ruleSet: RuleSetId;
  readonly seed: number;
}

function makerOf({ player, ruleSet }: SeriesOrder): ControllerMaker {
  if ('level' in player) return computer(player.level);
  return byMouse('cheat' in player ? CHEATS[player.cheat] : mindFor(player.strategy, ruleSet));
}

/** @public A worker finds it by its name. */
export const playOrder = (order: SeriesOrder): SeriesMatch =>
  playSeriesMatch(makerOf(order), computer(order.opponent), order.seed, { ruleSet: order.ruleSet });

export const playOrders = (orders: readonly SeriesOrder[]): Promise<SeriesMatch[]> =>
  onAllCores(import.meta.url, playOrder, orders);

/** Plays full matches on every core, with the two taking turns at home. */
export const playAgainst = (
  opponent: Level,
  player: Challenger,
  { ruleSet, matches, firstSeed = 1 }: Series,
): Promise<SeriesMatch[]> =>
  playOrders(seedsFrom(firstSeed, matches).map((seed) => ({ player, opponent, ruleSet, seed })));
