import type { Action } from '../../../../core/api/play-settings.ts';
import { HELP } from '../../../../core/game/match/help.ts';
import type { MatchSideView, MatchView } from '../../../../core/game/match/view.ts';
import type { Restart } from '../../../../core/game/rules/terms.ts';
import type { Side } from '../../../../core/vocabulary.ts';
import type { SeatView } from '../../input/duty.ts';
import { DIRECTIONS } from '../../input/holds.ts';
import { isAtStop } from '../../input/seat.ts';
import type { PlayerState } from '../live/live-state.ts';

export type Prompt =
  | Restart
  | 'kick'
  | 'aim'
  | 'armed'
  | 'go-to-ball'
  | 'wall'
  | 'keep'
  | 'keeper-play'
  | 'keep-still'
  | 'place-keeper'
  | 'set-ball'
  | 'must-shoot'
  | 'last-placing'
  | 'ready'
  | 'attack-next'
  | 'defend-next'
  | 'read-the-ball'
  | 'rolling'
  | 'toss'
  | 'over'
  | 'partner'
  | 'kicker-next'
  | 'keeper-next'
  | Warning;

const WARNINGS = ['wrong-colour', 'wall-too-near', 'wall-not-allowed', 'kicker-in-area'] as const;
type Warning = (typeof WARNINGS)[number];

export const isWarning = (task: Prompt): task is Warning => WARNINGS.some((warning) => warning === task);

/** Whether to hide whose turn it is. In open play a pro has to read that from the ball's colour. */
export const hidesTurn = (view: MatchView, side: Side): boolean =>
  !HELP[view.sides[side].help].showsGuides && !view.turn?.restart;

export const isTakersTime = (view: MatchView, side: Side): boolean =>
  view.turn?.side === side && (isAtStop(view) || view.phase === 'break');

/** Whether a person's panel and phone light up. */
export const isOnTurn = (view: SeatView, side: Side): boolean =>
  view.duty !== 'keeper' && !hidesTurn(view, side) && isTakersTime(view, side);

function defenderPrompt(view: SeatView, own: MatchSideView, { steered }: Pick<PlayerState, 'steered'>): Prompt {
  if (own.role === 'attack') return 'wrong-colour';
  const warning = WARNINGS.find((foul) => foul === own.wallFoul);
  if (warning && HELP[own.help].showsGuides) return warning;
  if (view.duty === 'kicker') return steered === 'wall' ? 'wall' : 'partner';
  if (view.turn?.restart === 'penalty') return view.phase === 'wait' ? 'place-keeper' : 'keep-still';
  if (steered === 'wall') return 'wall';
  return own.may.keeperPlay ? 'keeper-play' : 'keep';
}

function takerPrompt(
  view: MatchView,
  own: MatchSideView,
  { steered, armed }: Pick<PlayerState, 'steered' | 'armed'>,
): Prompt {
  if (own.role === 'defend') return own.may.keeperPlay ? 'keeper-play' : 'go-to-ball';
  if (armed) return 'armed';
  if (steered === 'ball') return 'set-ball';
  if (view.turn?.mustShoot) return 'must-shoot';
  if (view.turn?.placingsLeft === 1 && !view.turn.restart) return 'last-placing';
  return view.turn?.restart ?? (view.phase === 'wait' ? 'aim' : 'kick');
}

/** What a side should do now. */
export function promptOf(view: SeatView, side: Side, player: Pick<PlayerState, 'steered' | 'armed'>): Prompt {
  const own = view.sides[side];
  const isTaker = view.turn?.side === side;
  if (view.phase === 'toss') return 'toss';
  if (view.phase === 'full-time') return 'over';
  if (view.phase === 'break' && !own.may.ready) return 'ready';
  if (view.phase === 'break' && view.duty) return `${view.duty}-next`;
  if (view.phase === 'break') return isTaker ? 'attack-next' : 'defend-next';
  if (!isAtStop(view)) return own.role === 'attack' || view.duty === 'kicker' ? 'rolling' : 'keep';
  if (view.duty === 'keeper' && (isTaker || hidesTurn(view, side))) return own.may.keeperPlay ? 'keeper-play' : 'keep';
  if (hidesTurn(view, side)) return 'read-the-ball';
  return isTaker ? takerPrompt(view, own, player) : defenderPrompt(view, own, player);
}

export const HINTS = {
  aim: DIRECTIONS,
  kick: ['kick'],
  fine: ['fine'],
  loft: ['lower', 'raise'],
  curl: ['tilt-left', 'tilt-right'],
  moveWall: DIRECTIONS,
  poseWall: ['raise', 'lower'],
  ready: ['kick'],
  letGo: ['kick'],
  toKeeper: ['switch'],
  moveKeeper: DIRECTIONS,
  dive: ['tilt-left', 'tilt-right'],
  toWall: ['switch'],
  keeperKick: ['kick'],
  keeperTurn: ['raise'],
  keeperKnock: ['lower'],
  goToBall: ['role'],
  leaveBall: ['role'],
  guess: ['tilt-left', 'tilt-right'],
  stay: ['switch'],
  takeBall: ['role'],
  moveBall: DIRECTIONS,
  ballFace: ['lower', 'raise'],
  turnBall: ['tilt-left', 'tilt-right'],
  putBall: ['role'],
} as const satisfies Record<string, readonly Action[]>;
export type Hint = keyof typeof HINTS;

/** In a break the keys of the coming turn are shown, so that there is time to read them. */
export const isAttacking = (view: SeatView, side: Side): boolean =>
  view.duty !== 'keeper' &&
  (view.phase === 'break' ? view.turn?.side === side : view.phase === 'toss' || view.sides[side].role === 'attack');

function defenderHints(
  view: SeatView,
  own: MatchSideView,
  { steered }: Pick<PlayerState, 'steered'>,
): (Hint | false)[] {
  const ready = own.may.ready
    ? 'ready'
    : HELP[own.help].grip === 'holds' && own.wallOnPitch && own.wall.held && 'letGo';
  if (view.duty === 'kicker') return steered === 'wall' ? ['moveWall', 'poseWall', ready] : [ready];
  if (view.phase === 'break') return ['moveKeeper', ready];
  if (own.may.guess) return [view.phase === 'wait' && 'moveKeeper', 'guess', view.phase === 'kick' && 'stay', ready];
  // A beginner's wall is set for him, so he is not told how to go back and forth.
  const switches = !HELP[own.help].blocksFouls;
  if (steered === 'wall') return ['moveWall', 'poseWall', ready, switches && 'toKeeper'];
  if (own.may.keeperPlay) return ['aim', 'keeperKick', 'keeperTurn', 'keeperKnock'];
  return ['moveKeeper', 'dive', ready, switches && isAtStop(view) && own.may.wall && 'toWall'];
}

type Steering = Pick<PlayerState, 'steered' | 'isLoftChosen'>;

function attackerHints(view: MatchView, own: MatchSideView, { steered, isLoftChosen }: Steering): (Hint | false)[] {
  if (view.phase === 'break') return ['aim', own.may.ready ? 'ready' : 'kick'];
  if (steered === 'ball') return [view.turn?.setDown !== 'lie' && 'moveBall', 'ballFace', 'turnBall', 'putBall'];
  if (own.may.setBall) return ['aim', 'kick', 'takeBall'];
  return isLoftChosen ? ['aim', 'kick'] : ['aim', 'kick', 'loft', 'curl', 'fine'];
}

/** The controls that matter to a side now. */
export function hintsFor(view: SeatView, side: Side, player: Steering): Hint[] {
  const own = view.sides[side];
  const attacking = isAttacking(view, side);
  const inWrongRole = isAtStop(view) && attacking !== (view.turn?.side === side);
  const swaps = view.duty !== 'keeper' && (hidesTurn(view, side) || (!HELP[own.help].blocksFouls && inWrongRole));
  const hints = (attacking ? attackerHints : defenderHints)(view, own, player).filter(
    (hint) => !swaps || hint !== 'fine',
  );
  return [swaps && (attacking ? 'leaveBall' : 'goToBall'), ...hints].filter((hint): hint is Hint => hint !== false);
}

type Note = 'pull' | 'pullAndShape' | 'penalty' | 'noWall' | 'drag' | 'wall' | 'keeper';

/** A sentence of advice under the keys. */
export function noteFor(
  view: SeatView,
  side: Side,
  { steered, isLoftChosen }: Steering,
  byPointer: boolean,
): Note | null {
  const { may } = view.sides[side];
  if (view.phase === 'break' || steered === 'ball') return null;
  if (isAttacking(view, side)) return byPointer ? (isLoftChosen ? 'pull' : 'pullAndShape') : null;
  if (may.keeperPlay) return byPointer ? 'pull' : null;
  if (may.guess) return 'penalty';
  if (view.duty) return null;
  if (isAtStop(view) && view.wallDistance === null && !hidesTurn(view, side)) return 'noWall';
  if (byPointer) return 'drag';
  return steered === 'wall' ? 'wall' : 'keeper';
}
