import { homeClearOfBall } from '../match/keeper-room.ts';
import type { LoggedKick } from '../match/kick-log.ts';
import { Referee } from '../rules/referee.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import { DEFAULT_MATCH_SETTINGS } from '../rules/settings.ts';
import { type Turn, turnFor } from '../rules/turn.ts';
import { LIFTED } from '../table/stance.ts';
import type { TableLayout } from '../table/table-types.ts';

/** Ball and defence before a kick, as its taker saw them. */
export type KickPosition = Pick<LoggedKick, 'ball' | 'restart' | 'wall' | 'keeper'> & { readonly mustShoot?: boolean };

/** The position before a logged kick, in the planner's terms. The taker is always the home side. */
export interface LoggedPosition {
  readonly turn: Turn;
  readonly layout: TableLayout;
}

export function positionOf(
  { ball, restart, mustShoot, wall, keeper }: KickPosition,
  ruleSet: RuleSetId,
): LoggedPosition {
  const { game } = new Referee({ ...DEFAULT_MATCH_SETTINGS, ruleSet });
  const at = { x: ball.position.x, z: ball.position.z };
  return {
    turn: { ...turnFor(game, { side: 'home', at, restart }), mustShoot: mustShoot ? 'H17' : null },
    layout: {
      ball,
      homeEnd: -1,
      kickers: { home: LIFTED, away: wall ?? LIFTED },
      keepers: { home: homeClearOfBall(-1, at), away: keeper },
    },
  };
}
