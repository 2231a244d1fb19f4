import { type SeatId, sideOfSeat } from '../../../core/api/seats.ts';
import type { MatchInput } from '../../../core/game/match/input.ts';
import type { MatchSideView, MatchView } from '../../../core/game/match/view.ts';
import type { Period } from '../../../core/game/rules/terms.ts';

/** The figure that one partner has in doubles. */
export type Duty = 'kicker' | 'keeper';

/** The match as one seat sees it. Without a `duty`, that player has both figures. */
export type SeatView = MatchView & { readonly duty?: Duty };

/** The periods in which partners have swapped figures. In a shoot-out they have the ones they began with. */
const CHANGED: readonly Period[] = ['second-half', 'extra-second'];

export const dutyOf = (seat: SeatId, period: Period): Duty =>
  (seat === sideOfSeat(seat)) === CHANGED.includes(period) ? 'keeper' : 'kicker';

const KEEPERS_INPUTS: readonly MatchInput['type'][] = ['keeper', 'dive', 'guess', 'keeper-play'];

export function isOnDuty({ type }: MatchInput, duty: Duty | undefined, { may }: MatchSideView): boolean {
  if (!duty) return true;
  if (type === 'ready') return may.ready;
  // The keeper plays the ball along his side's aim.
  if (type === 'stance') return duty === 'kicker' || may.keeperPlay;
  return KEEPERS_INPUTS.includes(type) === (duty === 'keeper');
}

function shareOf(own: MatchSideView, duty: Duty): MatchSideView {
  const { may, role } = own;
  if (duty === 'kicker') return { ...own, may: { ...may, moveKeeper: false, keeperPlay: false, guess: false } };
  // The keeper's player cannot end his partner's time for the wall, or change the aim of a kicker at the ball.
  const yields = { ready: may.ready && !may.wall, keeperPlay: may.keeperPlay && role === 'defend' };
  return {
    ...own,
    role: 'defend',
    wallOnPitch: false,
    wallFoul: null,
    may: { ...may, ...yields, kick: false, wall: false, setBall: false },
  };
}

/** The view for one partner, without the permissions and figures that belong to the other. */
export function inDoubles(view: MatchView, seat: SeatId): SeatView {
  const [side, duty] = [sideOfSeat(seat), dutyOf(seat, view.period)];
  return { ...view, duty, sides: { ...view.sides, [side]: shareOf(view.sides[side], duty) } };
}
