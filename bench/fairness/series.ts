import type { Controller } from '../../core/game/match/driver.ts';
import type { MatchEvent } from '../../core/game/match/events.ts';
import { KickCounts } from '../../core/game/match/kick-counts.ts';
import type { KickLog } from '../../core/game/match/kick-log.ts';
import { createOpponent } from '../../core/game/opponent/opponent.ts';
import { plan } from '../../core/game/opponent/planner.ts';
import { playMatch } from '../../core/game/opponent/simulate.ts';
import type { RuleSetId } from '../../core/game/rules/rule-sets.ts';
import type { MatchSettingsInput } from '../../core/game/rules/settings.ts';
import { type BySide, type Level, otherSide, SIDES, type Side } from '../../core/vocabulary.ts';
import { cpuSeconds, sum } from '../measurement.ts';

export type ControllerMaker = (side: Side, seed: number) => Controller;

export const computer =
  (level: Level, think = plan): ControllerMaker =>
  (side, seed) =>
    createOpponent({ side, level, seed, think });

export interface SeriesMatch {
  /** The side on which the first of the two players played. */
  readonly side: Side;
  readonly score: BySide<number>;
  readonly counts: Omit<KickCounts, 'note'>;
  readonly kicks: KickLog;
  readonly cpuSeconds: number;
}

export interface Series {
  readonly ruleSet: RuleSetId;
  readonly matches: number;
  readonly firstSeed?: number;
}

/** Yields to the event loop, because only then does Node free the objects that the physics has left behind. */
export const breathe = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** Plays one full match. `first` is at home when the seed is odd. */
export function playSeriesMatch(
  first: ControllerMaker,
  second: ControllerMaker,
  seed: number,
  settings: MatchSettingsInput,
  watch?: (event: MatchEvent) => void,
): SeriesMatch {
  const side = seed % 2 === 1 ? 'home' : 'away';
  const counts = new KickCounts();
  const players = SIDES.map((each) => (each === side ? first : second)(each, seed));
  const onEvent = (event: MatchEvent): void => {
    counts.note(event);
    watch?.(event);
  };
  const start = cpuSeconds();
  const { score, kicks } = playMatch(players, { seed, settings, onEvent });
  return { side, score, counts, kicks, cpuSeconds: cpuSeconds() - start };
}

/** Plays full matches, with the two taking turns at home. */
export async function playSeries(
  first: ControllerMaker,
  second: ControllerMaker,
  { ruleSet, matches, firstSeed = 1 }: Series,
): Promise<SeriesMatch[]> {
  const played: SeriesMatch[] = [];
  for (let seed = firstSeed; seed < firstSeed + matches; seed++) {
    played.push(playSeriesMatch(first, second, seed, { ruleSet }));
    await breathe();
  }
  return played;
}

export const lead = ({ side, score }: SeriesMatch): number => score[side] - score[otherSide(side)];

export const wins = (series: readonly SeriesMatch[]): number => series.filter((match) => lead(match) > 0).length;

export const decided = (series: readonly SeriesMatch[]): SeriesMatch[] => series.filter((match) => lead(match) !== 0);

/** The first player's wins, as a percentage of the matches that were not drawn. */
export const winPercent = (series: readonly SeriesMatch[]): number => (100 * wins(series)) / decided(series).length;

export function record(series: readonly SeriesMatch[]): string {
  const draws = series.length - decided(series).length;
  const goals = sum(series, ({ side, score }) => score[side]);
  return `won ${wins(series)} and drew ${draws} of ${series.length}, goals ${goals}:${goals - sum(series, lead)}`;
}
