import type { Controller } from '../../core/game/match/driver.ts';
import type { MatchInput } from '../../core/game/match/input.ts';
import { firstLegalWall, openingAim, wallFacingBall } from '../../core/game/match/positions.ts';
import type { MatchView } from '../../core/game/match/view.ts';
import { departureOf, imagine, passingAt } from '../../core/game/opponent/flight.ts';
import type { Turn } from '../../core/game/rules/turn.ts';
import { GOAL, goalCentre, HALF_LENGTH } from '../../core/game/table/dimensions.ts';
import { distance, stepFrom } from '../../core/game/table/space.ts';
import { MAX_GAP, MAX_OFFSET } from '../../core/game/table/stance.ts';
import { blowOf, strike } from '../../core/game/table/strike.ts';
import { powerAt, SOFT_SHARE } from '../../renderer/game/input/power.ts';
import { shownKick } from '../../renderer/game/input/shown-kick.ts';
import type { ShownKick } from '../../renderer/game/scene/guides/guides.ts';
import { mindOf } from '../fairness/person.ts';
import { ERRORS } from '../people/hand.ts';
import type { Screen } from '../people/screen.ts';

/** What the defender moves in answer to the screen. */
export type Reads = 'nothing' | 'keeper' | 'keeper and wall';

/** A ball that passes lower than this would hit a lying wall. */
const LYING_HEIGHT = 2.8;
/** A gauge that is fuller than this tells of a flat drive, and one that is less full of a lob. */
const DRIVE_SHARE = 0.92;

/** The best answer to a kick as it is shown: to its arrow, its loft, its curl, its power and the kicker's foot. */
function answer(shown: ShownKick, view: MatchView, turn: Turn, reads: Reads): MatchInput[] {
  const { aim, fan, loft, curl, share } = shown;
  const { home, away } = view.sides;
  const stance = { aim, gap: loft * MAX_GAP, offset: curl * MAX_OFFSET, foot: home.stance.foot };
  const range = distance(turn.at, goalCentre(1));
  const power = share !== null && share >= SOFT_SHARE ? powerAt(share) : loft > 0 ? 0.55 : 1;
  const flight = imagine(departureOf(strike(view.ball.rotation, blowOf(view.ball, stance, power))), range);
  const heading = aim + (passingAt(flight, range)?.bearing ?? 0);
  const z = turn.at.z + Math.tan(heading) * (HALF_LENGTH - away.keeper.forward - turn.at.x);
  // The aim that a turn starts with tells him nothing.
  const isAimed = share !== null || aim !== openingAim(turn.at, turn.end);
  const isOnLine = fan === 0 && isAimed && Math.abs(z) < GOAL.width;
  const keeper: MatchInput[] = isOnLine ? [{ type: 'keeper', z }] : [];
  if (reads === 'keeper' || !away.may.wall || (share === null && loft === 0)) return keeper;
  const isLow = (passingAt(flight, turn.wallDistance ?? 0)?.height ?? 0) < LYING_HEIGHT;
  const lying = isLow && (fan === 0 || (share ?? 0) > DRIVE_SHARE);
  if (lying === away.wall.lying) return keeper;
  const wall = firstLegalWall(turn, (along) => wallFacingBall(turn.at, stepFrom(turn.at, aim, along), lying));
  return wall ? [{ type: 'wall', ...away.wall.at, lying }, ...keeper] : keeper;
}

/** Defends as the scripted person does, and until the strike also answers what the screen showed a reaction time ago. */
export function reader(screenOf: () => Screen, seed: number, reads: Reads): Controller {
  const mind = mindOf('away', seed);
  let lastWish = '';
  let seen: { readonly at: number; readonly shown: ShownKick }[] = [];
  return (match, events) => {
    mind(match, events);
    const view = match.view();
    const { turn, realSeconds: now } = view;
    const taker = screenOf().hands.home;
    if (reads === 'nothing' || view.phase !== 'kick' || !turn || !taker) seen = [];
    else if (now - (seen.at(-1)?.at ?? -1) >= 1 / 30) {
      const shown = shownKick(taker);
      if (shown) seen.push({ at: now, shown });
      const past = seen.findLast(({ at }) => now - at >= ERRORS.reaction);
      const inputs = past && view.sides.away.may.moveKeeper ? answer(past.shown, view, turn, reads) : [];
      const wish = JSON.stringify(inputs, (_, value) => (typeof value === 'number' ? Math.round(2 * value) : value));
      if (wish !== lastWish) for (const input of inputs) match.send('away', input);
      lastWish = wish;
    }
  };
}
