import { refusal } from '../../refusal.ts';
import { type BySide, type Level, SIDES } from '../../vocabulary.ts';
import type { Controller } from '../match/driver.ts';
import type { MatchEvent } from '../match/events.ts';
import { createMatch } from '../match/match.ts';
import type { MatchReport } from '../match/report.ts';
import type { MatchView } from '../match/view.ts';
import type { MatchSettingsInput } from '../rules/settings.ts';
import { STEPS_PER_SECOND } from '../table/dimensions.ts';
import { createWorld } from '../table/world.ts';
import { createOpponent } from './opponent.ts';
import type { Plan, PlanRequest } from './plan-types.ts';
import { plan } from './planner.ts';

interface UnwatchedMatch {
  readonly seed: number;
  readonly settings?: MatchSettingsInput;
  /** Told the share of the match that has been played, from 0 to 1, at each turn and at the end. */
  readonly onProgress?: (share: number) => void;
  readonly onEvent?: (event: MatchEvent) => void;
}

export interface Simulation extends UnwatchedMatch {
  readonly levels: BySide<Level>;
  /** Replaces the planner, for a benchmark that wraps it. */
  readonly think?: (request: PlanRequest) => Plan;
}

/** With the shot clock off, a side that never kicks never ends the match (H13). No turn in play takes this many steps. */
const STALLED = 180 * STEPS_PER_SECOND;

/** Regular time counts as 99%, since it is not known beforehand whether extra time will follow. */
function shareOfMatch({ period, clock, periodSeconds }: MatchView): number {
  const halves =
    period === 'first-half' ? clock / periodSeconds : period === 'second-half' ? 1 + clock / periodSeconds : 2;
  return 0.99 * Math.min(1, halves / 2);
}

/** Plays a whole match as fast as it can. Needs `loadPhysics`. */
export function playMatch(
  players: readonly Controller[],
  { seed, settings, onProgress, onEvent }: UnwatchedMatch,
): MatchReport {
  const world = createWorld();
  const match = createMatch({ world, seed, settings: { ...settings, help: { home: 'club', away: 'club' } } });
  try {
    let events: readonly MatchEvent[] = [];
    for (let sinceTurn = 0; !match.finished; sinceTurn++) {
      if (sinceTurn > STALLED) throw refusal('match-stalled');
      for (const control of players) control(match, events);
      events = match.step();
      for (const event of events) {
        onEvent?.(event);
        if (event.type !== 'turn') continue;
        sinceTurn = 0;
        onProgress?.(shareOfMatch(match.view()));
      }
    }
    onProgress?.(1);
    return match.report();
  } finally {
    match.dispose();
    world.free();
  }
}

/** Plays a whole match between two computers. */
export function simulateMatch({ levels, think = plan, ...match }: Simulation): MatchReport {
  return playMatch(
    SIDES.map((side) => createOpponent({ side, level: levels[side], seed: match.seed, think })),
    match,
  );
}
