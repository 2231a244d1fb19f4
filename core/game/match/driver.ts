import type { TablePoses } from '../table/table-types.ts';
import { blendPoses } from './blend.ts';
import type { MatchEvent } from './events.ts';
import type { Match } from './match-types.ts';
import { realStep } from './slow-motion.ts';

/** Runs before every step, with the events of the step before, and may send inputs. */
export type Controller = ((match: Match, events: readonly MatchEvent[]) => void) & {
  /** The match waits while this is true, so that a late answer from a worker cannot change its course. */
  readonly isBehind?: () => boolean;
};

export interface MatchDriver {
  /** Takes as many fixed steps as fit into the real time that has gone by. */
  advance(elapsedSeconds: number): MatchEvent[];
  /** The poses, interpolated between the last two steps so that slow motion is smooth. */
  poses(): TablePoses;
}

/** After a longer hitch the match, or what is shown of it, falls behind instead of leaping ahead of the players. */
export const LONGEST_FRAME = 0.25;

/** Keeps rounding from holding back a step that is exactly due. */
const SLACK = 1e-9;

export function createDriver(match: Match, controllers: readonly Controller[] = []): MatchDriver {
  let owed = 0;
  let latest: readonly MatchEvent[] = [];
  let before = match.poses();
  const stepCost = (): number => realStep(match.pace);

  return {
    advance(elapsedSeconds) {
      const events: MatchEvent[] = [];
      if (match.paused || !(elapsedSeconds > 0)) return events;
      owed += Math.min(elapsedSeconds, LONGEST_FRAME);
      while (!match.paused && owed + SLACK >= stepCost()) {
        if (controllers.some((control) => control.isBehind?.())) {
          owed = stepCost();
          break;
        }
        owed -= stepCost();
        before = match.poses();
        for (const control of controllers) control(match, latest);
        latest = match.step();
        events.push(...latest);
      }
      return events;
    },
    poses: () => blendPoses(before, match.poses(), Math.min(1, Math.max(0, owed / stepCost()))),
  };
}
