import { otherSide, SIDES, type Side } from '../../../vocabulary.ts';
import { BALL_RADIUS } from '../../table/ball.ts';
import { inKeeperReach } from '../../table/keeping.ts';
import { ballInArea, cornerSpot, goalKickSpot, kickInSpot, onPitch } from '../../table/pitch.ts';
import { distance, type Spot } from '../../table/space.ts';
import type { Contact, Crossing, Rest } from '../../table/table-types.ts';
import type { RefereeEvent, Tick } from '../event.ts';
import { defenderOf, endOf, type Game, matchSecond, ownerOf } from '../game.ts';
import { turnFor } from '../turn.ts';
import type { DropReason, Verdict } from '../verdict.ts';
import { countOnly, punish, whistle } from './fouls.ts';
import { kickOffBy, runClock, settleShootOutKick } from './periods.ts';
import { after, breakFor, type Rolling, type Ruling, ruling } from './state.ts';
import { beginTurn } from './stop.ts';

/** A ball that is still moving after this long is dropped again (H1). */
export const LONGEST_ROLL = 6;

/** Far enough inside the lines that a dropped ball stays in play. */
const DROP_MARGIN = 4 * BALL_RADIUS;

/** For a kick that has not scored: punishes pending offences, or counts a shoot-out miss. Null if neither applies. */
function settleMiss(game: Game, { turn, offences }: Rolling): Ruling | null {
  const [first, ...rest] = offences;
  if (first) return punish(game, turn, [first, ...rest]);
  return game.period === 'shoot-out' ? settleShootOutKick(game, turn.side, false) : null;
}

function drop(game: Game, rolling: Rolling, near: Spot, reason: DropReason): Ruling {
  const at = onPitch(near, DROP_MARGIN);
  return ruling(game, { ...rolling, elapsed: 0, cause: 'drop' }, { type: 'drop', at, reason, rule: 'H1' });
}

function comeToRest(game: Game, rolling: Rolling, { at, colour, stuck }: Rest): Ruling {
  const missed = settleMiss(game, rolling);
  if (missed) return missed;
  const { turn } = rolling;
  if (rolling.short && distance(turn.at, at) < turn.mustRoll) {
    const passed = { restart: 'kick-in', side: otherSide(turn.side), at: turn.at } as const;
    return ruling(game, breakFor('out', turnFor(game, passed)), {
      type: 'out',
      ...passed,
      disallowedGoal: false,
      rule: 'T4',
    });
  }
  if (rolling.short && turn.mustLeave) {
    const kind = turn.restart === 'kick-off' ? 'short-kick-off' : 'short-goal-kick';
    return punish(game, turn, [{ kind, side: turn.side, at }]);
  }
  if (stuck || !colour) return drop(game, rolling, at, stuck ? 'stuck' : 'level');
  const mayPlay = (side: Side): boolean =>
    side !== rolling.keeperPlayed && ballInArea(endOf(game, side), at) && inKeeperReach(endOf(game, side), at);
  return beginTurn(
    game,
    turnFor(game, { side: ownerOf(game, colour), at, keeper: SIDES.find(mayPlay), run: rolling.run }),
  );
}

function scoreGoal(game: Game, rolling: Rolling, side: Side): Ruling {
  const counted = countOnly(game, rolling.turn, rolling.offences);
  if (game.period === 'shoot-out') return after(counted, settleShootOutKick(game, side, true));
  // A shot that the defender only deflects is still the shooter's goal.
  const ownGoal = rolling.lastTouch !== side && (rolling.keeperPlayed ?? rolling.turn.side) !== side;
  const goal: Verdict = { type: 'goal', side, second: matchSecond(game), ownGoal, rule: ownGoal ? 'H3' : 'R14' };
  const score = { ...game.score, [side]: game.score[side] + 1 };
  return ruling({ ...game, score }, breakFor('goal', kickOffBy(game, otherSide(side))), goal, ...counted);
}

function giveOut(game: Game, { lastTouch }: Rolling, { line, end, at: out }: Crossing): Ruling {
  const side = otherSide(lastTouch);
  const [restart, at, rule] =
    line === 'side'
      ? (['kick-in', kickInSpot(out), 'R17'] as const)
      : lastTouch === defenderOf(game, end)
        ? (['corner', cornerSpot(end, out), 'R16'] as const)
        : (['goal-kick', goalKickSpot(end, out), 'R18'] as const);
  const disallowedGoal = line === 'goal';
  const verdict: Verdict = { type: 'out', restart, side, at, disallowedGoal, rule: disallowedGoal ? 'R8' : rule };
  return ruling(game, breakFor('out', turnFor(game, { restart, side, at })), verdict);
}

function crossLine(game: Game, rolling: Rolling, crossing: Crossing): Ruling {
  if (rolling.cause === 'drop') return drop(game, rolling, crossing.at, 'off-pitch');
  if (crossing.line === 'goal' && rolling.turn.mayScore) {
    const side = otherSide(defenderOf(game, crossing.end));
    // A kick that scores was a shot, whatever it looked like.
    const offences = rolling.offences.filter((offence) => offence.kind !== 'delay' || offence.side !== side);
    const helpsOffender = offences.some((offence) => offence.side === side);
    const wrongGoalOfShootOut = game.period === 'shoot-out' && side !== rolling.turn.side;
    if (!helpsOffender && !wrongGoalOfShootOut) return scoreGoal(game, { ...rolling, offences }, side);
  }
  return settleMiss(game, rolling) ?? giveOut(game, rolling, crossing);
}

function touch(game: Game, rolling: Rolling, { part, side, at }: Contact): Ruling {
  if (side === null || rolling.cause === 'drop') return ruling(game, rolling);
  if (part === 'hand') return whistle(game, rolling.turn, rolling.offences, { kind: 'hand', side, at });
  return ruling(game, { ...rolling, lastTouch: side });
}

/** The clock cannot end a period while the ball rolls (H14). */
function passTime(before: Game, rolling: Rolling, { seconds, ball }: Tick): Ruling {
  const game = runClock(before, seconds);
  const elapsed = rolling.elapsed + seconds;
  const { at, mustLeave, mustRoll } = rolling.turn;
  const short = rolling.short && (mustLeave !== null || distance(at, ball) < mustRoll);
  if (elapsed < LONGEST_ROLL) return ruling(game, { ...rolling, elapsed, short });
  return settleMiss(game, rolling) ?? drop(game, rolling, ball, 'still-moving');
}

export function judgeRolling(game: Game, rolling: Rolling, event: RefereeEvent): Ruling {
  switch (event.type) {
    case 'tick':
      return passTime(game, rolling, event);
    case 'contact':
      return touch(game, rolling, event);
    case 'left':
      return ruling(game, event.area === rolling.turn.mustLeave ? { ...rolling, short: false } : rolling);
    case 'crossed':
      return crossLine(game, rolling, event);
    case 'rest':
      return comeToRest(game, rolling, event);
    default:
      return ruling(game, rolling);
  }
}
