import type { Side } from '../../vocabulary.ts';
import { type KickLog, type LoggedKick, readKicks } from '../match/kick-log.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import { TrialTable } from '../table/trial.ts';
import { type BetterPlay, betterStroke, betterWall } from './moments.ts';
import { positionOf } from './position.ts';
import { findWeakness, type Weakness } from './weakness.ts';
import { stakesAt } from './worth.ts';

/** Plain data, so that it can be sent to a worker. */
export interface ReviewRequest {
  readonly kicks: KickLog;
  readonly side: Side;
  readonly ruleSet: RuleSetId;
}

/** `index` is the kick's place in the log. For a `wall` moment, that kick is a goal by the other side. */
export type CoachMoment = BetterPlay & { readonly index: number };

export interface Review {
  /** At most three, the costliest first. */
  readonly moments: readonly CoachMoment[];
  readonly weakness: Weakness | null;
}

const MOMENTS = 3;
/** How many of the player's failed kicks, and of the goals against him, are examined. */
const LOOKED_INTO = { strokes: 10, walls: 6 } as const;

const failed = ({ outcome }: LoggedKick): boolean => outcome !== 'goal' && outcome !== 'kept' && outcome !== 'void';

const stakes = ({ ball }: LoggedKick): number => stakesAt(ball.position);

/** One side's match as a coach sees it. The same request always gives the same review. Needs `loadPhysics`. */
export function reviewMatch(
  { kicks: log, side, ruleSet }: ReviewRequest,
  onProgress?: (share: number) => void,
): Review {
  const kicks = readKicks(log);
  const byStakes = kicks.map((kick, index) => ({ kick, index })).sort((a, b) => stakes(b.kick) - stakes(a.kick));
  const suspects = [
    ...byStakes.filter(({ kick }) => kick.side === side && failed(kick)).slice(0, LOOKED_INTO.strokes),
    ...byStakes.filter(({ kick }) => kick.side !== side && kick.outcome === 'goal').slice(0, LOOKED_INTO.walls),
  ];
  const table = new TrialTable();
  const moments = suspects.flatMap(({ kick, index }, done) => {
    onProgress?.(done / suspects.length);
    const position = positionOf(kick, ruleSet);
    const advice = kick.side === side ? betterStroke(table, position, kick) : betterWall(position);
    return advice ? [{ ...advice, index }] : [];
  });
  table.dispose();
  onProgress?.(1);
  return {
    moments: moments.sort((a, b) => b.cost - a.cost).slice(0, MOMENTS),
    weakness: findWeakness(kicks, side, ruleSet),
  };
}
