import type { MatchView } from '../../../../core/game/match/view.ts';
import { type End, goalCentre, otherEnd, penaltySpot } from '../../../../core/game/table/dimensions.ts';
import { distance, type Spot } from '../../../../core/game/table/space.ts';
import { otherSide, type Side } from '../../../../core/vocabulary.ts';

/** What the following cameras frame. It stays the very same object for as long as the picture has to stand still. */
export interface CameraSubject {
  readonly side: Side;
  readonly at: Spot;
  readonly attacked: End;
  /** The kick may score, and the goal is within range. */
  readonly shotIsOn: boolean;
}

/** In centimetres from the goal: the attacking half, with its corners at the halfway line. */
const SHOOTING_RANGE = 64;
/** A dead ball within this many centimetres of the restart's spot is already in the restart's picture. */
const FETCHED = 12;

/** Whose kick to frame. Where a player has to read the ball himself, the camera only follows a kicker who is at it. */
function sideToFrame(view: MatchView, taker: Side, isTurnSecret: boolean): Side | undefined {
  if (!isTurnSecret) return taker;
  return [taker, otherSide(taker)].find((side) => view.sides[side].role === 'attack');
}

/** The subject changes when the turn does, and never while somebody aims or the ball rolls. */
export function nextSubject(
  before: CameraSubject | null,
  view: MatchView,
  isTurnSecret: boolean,
): CameraSubject | null {
  const { turn, phase } = view;
  if (phase === 'rolling' || phase === 'full-time') return before;
  if (!turn) return null;
  // After a goal the turn is already the kick-off, but everyone still wants to see the net.
  if (view.breakReason === 'goal') {
    const attacked = view.ends[turn.side];
    const scorer = otherSide(turn.side);
    const isShown = before?.shotIsOn && before.attacked === attacked;
    return isShown ? before : { side: scorer, at: penaltySpot(attacked), attacked, shotIsOn: true };
  }
  // Until the ball is fetched, the camera would have to pull far back to show both it and the next kick.
  if (phase === 'break' && before && distance(view.ball.position, turn.at) > FETCHED) return before;
  // The picture stays as it is while the taker moves the ball about (T5).
  const at = turn.movedFrom ?? turn.at;
  const isFramed = (side: Side | undefined): boolean =>
    before !== null && before.side === side && before.attacked !== view.ends[side] && distance(before.at, at) === 0;
  const side = sideToFrame(view, turn.side, isTurnSecret);
  if (isFramed(turn.side) || isFramed(side)) return before;
  if (!side) return null;
  const attacked = otherEnd(view.ends[side]);
  const shotIsOn = turn.mayScore && distance(at, goalCentre(attacked)) <= SHOOTING_RANGE;
  return { side, at, attacked, shotIsOn };
}
