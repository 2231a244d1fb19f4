import type { Action } from '../../../core/api/play-settings.ts';
import type { MatchView, SideView } from '../../../core/match/view.ts';
import type { Restart } from '../../../core/rules/terms.ts';
import type { Side } from '../../../core/vocabulary.ts';
import { isAtStop } from '../../input/seat.ts';
import type { PlayerState } from '../live/live-state.ts';

export type Task =
  | Restart
  | 'kick'
  | 'aim'
  | 'armed'
  | 'go-to-ball'
  | 'wall'
  | 'keep'
  | 'keeper-play'
  | 'keep-still'
  | 'attack-next'
  | 'defend-next'
  | 'read-the-ball'
  | 'rolling'
  | 'toss'
  | 'over'
  | Warning;

const WARNINGS = ['wrong-colour', 'wall-too-near', 'wall-not-allowed', 'kicker-in-area'] as const;
type Warning = (typeof WARNINGS)[number];

export const isWarning = (task: Task): task is Warning => WARNINGS.some((warning) => warning === task);

/** What a pro has to see for themselves: whose colour is up, in open play. */
export const hidesTurn = (view: MatchView, side: Side): boolean =>
  view.sides[side].help === 'pro' && !view.turn?.restart;

function defenderTask(view: MatchView, own: SideView, { steered }: Pick<PlayerState, 'steered'>): Task {
  if (own.role === 'attack') return 'wrong-colour';
  const warning = WARNINGS.find((foul) => foul === own.wallFoul);
  if (warning && own.help !== 'pro') return warning;
  if (view.turn?.restart === 'penalty') return 'keep-still';
  if (steered === 'wall') return 'wall';
  return own.may.keeperPlay ? 'keeper-play' : 'keep';
}

function takerTask(view: MatchView, own: SideView, { armed }: Pick<PlayerState, 'armed'>): Task {
  if (own.role === 'defend') return own.may.keeperPlay ? 'keeper-play' : 'go-to-ball';
  if (armed) return 'armed';
  return view.turn?.restart ?? (view.phase === 'wait' ? 'aim' : 'kick');
}

/** What a side should do now. */
export function taskOf(view: MatchView, side: Side, player: Pick<PlayerState, 'steered' | 'armed'>): Task {
  const own = view.sides[side];
  const isTaker = view.turn?.side === side;
  if (view.phase === 'toss') return 'toss';
  if (view.phase === 'full-time') return 'over';
  if (view.phase === 'break') return isTaker ? 'attack-next' : 'defend-next';
  if (!isAtStop(view)) return own.role === 'attack' ? 'rolling' : 'keep';
  if (hidesTurn(view, side)) return 'read-the-ball';
  return isTaker ? takerTask(view, own, player) : defenderTask(view, own, player);
}

const MOVE = ['up', 'left', 'down', 'right'] as const;

export const HINTS = {
  aim: MOVE,
  kick: ['kick'],
  fine: ['fine'],
  moveWall: MOVE,
  poseWall: ['raise', 'lower'],
  ready: ['kick'],
  letGo: ['kick'],
  toKeeper: ['switch'],
  moveKeeper: MOVE,
  dive: ['tilt-left', 'tilt-right'],
  toWall: ['switch'],
  keeperKick: ['kick'],
  keeperTurn: ['raise'],
  keeperKnock: ['lower'],
  goToBall: ['role'],
  leaveBall: ['role'],
} as const satisfies Record<string, readonly Action[]>;
export type Hint = keyof typeof HINTS;

/** In a break the keys of the coming turn are shown, so that there is time to read them. */
export const isAttacking = (view: MatchView, side: Side): boolean =>
  view.phase === 'break' ? view.turn?.side === side : view.phase === 'toss' || view.sides[side].role === 'attack';

function defenderHints(view: MatchView, own: SideView, { steered }: Pick<PlayerState, 'steered'>): (Hint | false)[] {
  const ready = own.may.ready ? 'ready' : own.help === 'pro' && own.wallOnPitch && own.wall.held && 'letGo';
  if (view.turn?.restart === 'penalty' && view.phase !== 'rolling') return ['dive', ready];
  if (steered === 'wall') return ['moveWall', 'poseWall', ready, 'toKeeper'];
  if (own.may.keeperPlay) return ['keeperKick', 'keeperTurn', 'keeperKnock'];
  return ['moveKeeper', 'dive', ready, isAtStop(view) && own.may.wall && 'toWall'];
}

/** The controls that matter to a side now. */
export function hintsFor(view: MatchView, side: Side, player: Pick<PlayerState, 'steered'>): Hint[] {
  const own = view.sides[side];
  const attacking = isAttacking(view, side);
  const inWrongRole = isAtStop(view) && attacking !== (view.turn?.side === side);
  const swaps = hidesTurn(view, side) || (own.help !== 'beginner' && inWrongRole);
  const hints: (Hint | false)[] = attacking ? ['aim', 'kick', !swaps && 'fine'] : defenderHints(view, own, player);
  return [swaps && (attacking ? 'leaveBall' : 'goToBall'), ...hints].filter((hint): hint is Hint => hint !== false);
}
