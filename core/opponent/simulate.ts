import type { MatchEvent } from '../match/events.ts';
import { createMatch } from '../match/match.ts';
import type { MatchReport } from '../match/report.ts';
import type { MatchView } from '../match/view.ts';
import type { MatchSettingsInput } from '../rules/settings.ts';
import { createWorld } from '../table/world.ts';
import { type BySide, type Level, SIDES } from '../vocabulary.ts';
import { createOpponent } from './opponent.ts';
import type { Plan, PlanRequest } from './plan-types.ts';
import { plan } from './planner.ts';

export interface Simulation {
  readonly levels: BySide<Level>;
  readonly seed: number;
  readonly settings?: MatchSettingsInput;
  /** Told the share of the match that has been played, from 0 to 1, at each turn and at the end. */
  readonly onProgress?: (share: number) => void;
  readonly onEvent?: (event: MatchEvent) => void;
  /** The planner, for whoever wants to wrap it. */
  readonly think?: (request: PlanRequest) => Plan;
}

/** Nobody knows beforehand whether there will be extra time, so it is all the last hundredth. */
function shareOfMatch({ period, clock, periodSeconds }: MatchView): number {
  const halves =
    period === 'first-half' ? clock / periodSeconds : period === 'second-half' ? 1 + clock / periodSeconds : 2;
  return 0.99 * Math.min(1, halves / 2);
}

/** Plays a whole match between two computers as fast as it can. Needs `loadPhysics`. */
export function simulateMatch({ levels, seed, settings, onProgress, onEvent, think = plan }: Simulation): MatchReport {
  const world = createWorld();
  const match = createMatch({ world, seed, settings: { ...settings, help: { home: 'club', away: 'club' } } });
  const opponents = SIDES.map((side) => createOpponent({ side, level: levels[side], seed, think }));
  try {
    let events: readonly MatchEvent[] = [];
    while (!match.finished) {
      for (const control of opponents) control(match, events);
      events = match.step();
      for (const event of events) {
        onEvent?.(event);
        if (event.type === 'turn') onProgress?.(shareOfMatch(match.view()));
      }
    }
    onProgress?.(1);
    return match.report();
  } finally {
    match.dispose();
    world.free();
  }
}
