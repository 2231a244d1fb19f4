import type { Controller } from '../../core/game/match/driver.ts';
import { KickCounts } from '../../core/game/match/kick-counts.ts';
import type { KickLog } from '../../core/game/match/kick-log.ts';
import { createOpponent } from '../../core/game/opponent/opponent.ts';
import { plan } from '../../core/game/opponent/planner.ts';
import { playMatch } from '../../core/game/opponent/simulate.ts';
import type { RuleSetId } from '../../core/game/rules/rule-sets.ts';
import { type BySide, type Level, otherSide, SIDES, type Side } from '../../core/vocabulary.ts';
import { cpuSeconds } from '../measurement.ts';

export type ControllerMaker = (side: Side, seed: number) => Controller;

export const computer =
  (level: Level): ControllerMaker =>
  (side, seed) =>
    createOpponent({ side, level, seed, think: plan });

export interface SeriesMatch {
  /** The side that the first contestant had. */
  readonly side: Side;
  readonly score: BySide<number>;
  readonly counts: KickCounts;
  readonly kicks: KickLog;
  readonly cpuSeconds: number;
}

export interface Series {
  readonly ruleSet: RuleSetId;
  readonly matches: number;
  readonly firstSeed?: number;
}

/** Rapier's leftover objects are only freed between tasks. */
export const breathe = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** Full matches, with the two taking turns at home. */
export async function playSeries(
  first: ControllerMaker,
  second: ControllerMaker,
  { ruleSet, matches, firstSeed = 1 }: Series,
): Promise<SeriesMatch[]> {
  const played: SeriesMatch[] = [];
  for (let seed = firstSeed; seed < firstSeed + matches; seed++) {
    const side = seed % 2 === 1 ? 'home' : 'away';
    const counts = new KickCounts();
    const players = SIDES.map((each) => (each === side ? first : second)(each, seed));
    const start = cpuSeconds();
    const { score, kicks } = playMatch(players, {
      seed,
      settings: { ruleSet },
      onEvent: (event) => counts.note(event),
    });
    played.push({ side, score, counts, kicks, cpuSeconds: cpuSeconds() - start });
    await breathe();
  }
  return played;
}

export const sum = <T>(items: readonly T[], value: (item: T) => number): number =>
  items.reduce((total, item) => total + value(item), 0);

export const lead = ({ side, score }: SeriesMatch): number => score[side] - score[otherSide(side)];

export const wins = (series: readonly SeriesMatch[]): number => series.filter((match) => lead(match) > 0).length;

export function record(series: readonly SeriesMatch[]): string {
  const draws = series.filter((match) => lead(match) === 0).length;
  const goals = sum(series, ({ side, score }) => score[side]);
  return `won ${wins(series)} and drew ${draws} of ${series.length}, goals ${goals}:${goals - sum(series, lead)}`;
}
