import type { MatchEvent } from '../../core/game/match/events.ts';
import { isPlacingKick } from '../../core/game/match/kick-outcome.ts';
import type { Plan, PlanRequest } from '../../core/game/opponent/plan-types.ts';
import { plan } from '../../core/game/opponent/planner.ts';
import { SHORTEST_PLACING } from '../../core/game/practice/judging.ts';
import type { Colour } from '../../core/game/table/ball.ts';
import { type End, otherEnd } from '../../core/game/table/dimensions.ts';
import { type BySide, bySide, type Level } from '../../core/vocabulary.ts';
import { computer, playSeriesMatch, type SeriesMatch } from '../fairness/series.ts';
import { cpuSeconds } from '../measurement.ts';

interface MatchOrder {
  readonly first: Level;
  readonly second: Level;
  readonly seed: number;
  readonly homeColour: Colour;
}

export interface MatchFigures extends SeriesMatch {
  /** For each goal, the end that the scorer attacked and the colour that he played. */
  readonly goals: readonly { readonly end: End; readonly colour: Colour }[];
  /** For each placing kick that went far enough to count, whether it kept the colour. */
  readonly kept: BySide<readonly boolean[]>;
  readonly thinkingMs: BySide<readonly number[]>;
}

export function playForFigures({ first, second, seed, homeColour }: MatchOrder): MatchFigures {
  const goals: { end: End; colour: Colour }[] = [];
  const kept = bySide((): boolean[] => []);
  const thinkingMs = bySide((): number[] => []);
  let latest: PlanRequest | undefined;

  function think(request: PlanRequest): Plan {
    const start = cpuSeconds();
    const answer = plan(request);
    thinkingMs[request.turn.side].push(1000 * (cpuSeconds() - start));
    latest = request;
    return answer;
  }

  function onEvent(event: MatchEvent): void {
    if (event.type === 'kick-ended' && isPlacingKick(event) && event.length >= SHORTEST_PLACING)
      kept[event.side].push(event.outcome === 'kept');
    if (event.type !== 'goal' || event.side !== latest?.turn.side) return;
    const { homeEnd } = latest.layout;
    goals.push({ end: event.side === 'home' ? otherEnd(homeEnd) : homeEnd, colour: latest.colour });
  }

  const settings = { ruleSet: 'amateur', homeColour } as const;
  const match = playSeriesMatch(computer(first, think), computer(second, think), seed, settings, onEvent);
  return { ...match, goals, kept, thinkingMs };
}
