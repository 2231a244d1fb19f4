import type { Contact } from '../table/table-types.ts';
import { type FoulKind, otherSide, type Side } from '../vocabulary.ts';
import type { Play, RefereeEvent } from './event.ts';
import { whistle } from './fouls.ts';
import { decidedEarly, endPeriod, fullTime, outOfTime, runClock } from './periods.ts';
import { ballInArea } from './pitch.ts';
import { after, colourOf, endOf, type Game, type Rolling, type Ruling, ruling, type Stop } from './state.ts';
import type { Offence, Restart, Rule, Turn } from './terms.ts';
import type { Verdict } from './verdict.ts';
import { asWall, wallDistance, wallFoul } from './walls.ts';

const RESTART_RULES: Readonly<Record<Restart, Rule>> = {
  'kick-off': 'R6',
  'kick-in': 'R17',
  corner: 'R16',
  'goal-kick': 'R18',
  'free-kick': 'R22',
  penalty: 'R20',
};

/** The ball has to get out of the centre circle (R6) or the penalty area (R18). */
export const mustClear = ({ restart }: Turn): boolean => restart === 'kick-off' || restart === 'goal-kick';

const allowKick = (game: Game, turn: Turn): Ruling =>
  ruling(game, { name: 'kick', elapsed: 0, turn, offences: [] }, { type: 'may-kick', side: turn.side, rule: 'H6' });

/** Play goes on with this turn, unless the period or the match is over. */
export function beginTurn(game: Game, turn: Turn): Ruling {
  if (decidedEarly(game)) return fullTime(game);
  if (outOfTime(game, turn)) return endPeriod(game);
  const defender = otherSide(turn.side);
  const mayHaveWall = wallDistance(turn, endOf(game, defender)) !== null;
  const rule = turn.restart ? RESTART_RULES[turn.restart] : 'R2';
  const verdicts: Verdict[] = [{ type: 'turn', turn, colour: colourOf(game, turn.side), rule }];
  if (!mayHaveWall) verdicts.push({ type: 'wall-lifted', side: defender, rule: 'H8' });
  // At a penalty the defender has his keeper to place on the line.
  const hasSomethingToDo = mayHaveWall || turn.keeper === defender || turn.restart === 'penalty';
  if (!hasSomethingToDo || game.settings.wallSeconds === 0) return after(verdicts, allowKick(game, turn));
  return ruling(game, { name: 'wait', elapsed: 0, turn, offences: [] }, ...verdicts);
}

const foul = (game: Game, stop: Stop, kind: FoulKind, side: Side): Ruling =>
  whistle(game, stop.turn, stop.offences, { kind, side, at: stop.turn.at });

function passTime(before: Game, stop: Stop, seconds: number): Ruling {
  const game = runClock(before, seconds);
  const elapsed = stop.elapsed + seconds;
  const { wallSeconds, shotClockSeconds } = game.settings;
  if (outOfTime(game, stop.turn)) return endPeriod(game);
  if (stop.name === 'wait' && elapsed >= wallSeconds) return allowKick(game, stop.turn);
  if (stop.name === 'kick' && shotClockSeconds !== null && elapsed >= shotClockSeconds) {
    return foul(game, stop, 'delay', stop.turn.side);
  }
  return ruling(game, { ...stop, elapsed });
}

/** A wall is judged as the ball is played (H7). */
function blockerOffences(game: Game, turn: Turn, { type, side, blocker }: Play): Offence[] {
  const wall = asWall(blocker);
  const defender = otherSide(side);
  const kind = wall && wallFoul(turn, endOf(game, defender), wall);
  if (!wall || !kind || (type === 'keeper-play' && kind !== 'kicker-in-area')) return [];
  return [{ kind, side: defender, at: wall.at }];
}

function setRolling(game: Game, { turn, offences }: Stop, play: Play): Ruling {
  const byKeeper = play.type === 'keeper-play';
  const phase: Rolling = {
    name: 'rolling',
    elapsed: 0,
    turn,
    cause: byKeeper ? 'keeper' : 'kicker',
    lastTouch: play.side,
    short: mustClear(turn),
    offences: [...offences, ...blockerOffences(game, turn, play)],
    keeperPlayed: byKeeper ? play.side : null,
  };
  return ruling(game, phase);
}

/** Something has touched the resting ball without kicking it. */
function judgeTouch(game: Game, stop: Stop, contact: Contact): Ruling {
  const { turn } = stop;
  if (contact.part === 'hand') return foul(game, stop, 'hand', contact.side);
  if (contact.part === 'keeper') {
    return ruling(game, stop, { type: 'put-back', at: turn.at, colour: colourOf(game, turn.side), rule: 'H11' });
  }
  if (contact.part !== 'figure') return ruling(game, stop);
  if (contact.side === turn.side) return foul(game, stop, 'push', contact.side);
  const inOwnArea = ballInArea(endOf(game, contact.side), turn.at);
  return foul(game, stop, inOwnArea ? 'kicker-in-area' : 'wrong-colour', contact.side);
}

export const keeperMayPlay = (stop: Stop, side: Side): boolean => stop.name === 'wait' && stop.turn.keeper === side;

/** From the moment that a penalty may be taken until it is (R20). */
export const keeperMustStay = ({ name, turn }: Stop, side: Side): boolean =>
  name === 'kick' && turn.restart === 'penalty' && side !== turn.side;

export function judgeStop(game: Game, stop: Stop, event: RefereeEvent): Ruling {
  switch (event.type) {
    case 'tick':
      return passTime(game, stop, event.seconds);
    case 'ready':
      return stop.name === 'wait' && event.side !== stop.turn.side ? allowKick(game, stop.turn) : ruling(game, stop);
    case 'strike':
      return event.side === stop.turn.side
        ? setRolling(game, stop, event)
        : foul(game, stop, 'wrong-colour', event.side);
    case 'keeper-play':
      return keeperMayPlay(stop, event.side) ? setRolling(game, stop, event) : ruling(game, stop);
    case 'keeper-moved':
      if (!keeperMustStay(stop, event.side) || stop.offences.length > 0) return ruling(game, stop);
      return ruling(game, { ...stop, offences: [{ kind: 'keeper-early', side: event.side, at: event.at }] });
    case 'contact':
      return judgeTouch(game, stop, event);
    default:
      return ruling(game, stop);
  }
}
