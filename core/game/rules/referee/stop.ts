import { type FoulKind, otherSide, type Side } from '../../../vocabulary.ts';
import { type End, GOAL, HALF_LENGTH } from '../../table/dimensions.ts';
import { ballInArea } from '../../table/pitch.ts';
import { headingTo, type Spot, wrapAngle } from '../../table/space.ts';
import type { Contact } from '../../table/table-types.ts';
import type { Play, RefereeEvent } from '../event.ts';
import { colourOf, endOf, type Game } from '../game.ts';
import { RULE_SETS } from '../rule-sets.ts';
import type { Restart, Rule } from '../terms.ts';
import { type Permissions, type Run, type Turn, turnFor } from '../turn.ts';
import type { Verdict } from '../verdict.ts';
import { asWall, standsInArea, wallFoul } from '../walls.ts';
import { whistle } from './fouls.ts';
import { clockStands, decidedEarly, endPeriod, fullTime, outOfTime, runClock } from './periods.ts';
import { after, type Offence, type Rolling, type Ruling, ruling, type Stop } from './state.ts';

const RESTART_RULES: Readonly<Record<Restart, Rule>> = {
  'kick-off': 'R6',
  'kick-in': 'R17',
  corner: 'R16',
  'goal-kick': 'R18',
  'free-kick': 'R22',
  penalty: 'R20',
};

function allowKick(game: Game, turn: Turn, spare = 0): Ruling {
  const stop: Stop = { name: 'kick', elapsed: turn.secondsUsed, turn, spare, offences: [] };
  return ruling(game, stop, { type: 'may-kick', side: turn.side, rule: 'H6' });
}

/** Play goes on with this turn, unless the period or the match is over. */
export function beginTurn(game: Game, turn: Turn, alwaysWaits = false): Ruling {
  if (decidedEarly(game)) return fullTime(game);
  if (outOfTime(game, turn)) return endPeriod(game);
  const defender = otherSide(turn.side);
  const mayHaveWall = turn.wallDistance !== null;
  const rule = turn.restart ? RESTART_RULES[turn.restart] : 'R2';
  const verdicts: Verdict[] = [{ type: 'turn', turn, colour: colourOf(game, turn.side), rule }];
  if (!mayHaveWall) verdicts.push({ type: 'wall-lifted', side: defender, rule: 'H8' });
  // At a penalty the defender has his keeper to place on the line.
  const hasSomethingToDo = alwaysWaits || mayHaveWall || turn.keeper === defender || turn.restart === 'penalty';
  if (!hasSomethingToDo || game.settings.wallSeconds === 0) return after(verdicts, allowKick(game, turn));
  return ruling(game, { name: 'wait', elapsed: 0, turn, spare: 0, offences: [] }, ...verdicts);
}

const offenceAt = (turn: Turn, kind: FoulKind, side: Side, at = turn.at): Offence => ({
  kind,
  side,
  at,
  again: turn.offenders.includes(side),
});

const foul = (game: Game, { turn, offences }: Stop, kind: FoulKind, side: Side): Ruling =>
  whistle(game, turn, offences, offenceAt(turn, kind, side));

/** No kick takes more than this many seconds off the match clock (H17). */
const LONGEST_KICK = 4;

/** Whether the taker is past `LONGEST_KICK`. Free kicks are exempt, so a match in which nobody plays still ends. */
const playsForTime = ({ settings }: Game, { elapsed, turn }: Stop): boolean =>
  settings.placingLimit !== null && elapsed >= LONGEST_KICK && turn.restart !== 'free-kick';

/** Without a shot clock, the match clock runs for this many seconds of each kick (H13). */
const UNHURRIED_KICK = 10;

/** Whether the match clock stands at this stop. A resumed match repeats a wait that has been played already. */
export function clockStandsAt(game: Game, stop: Stop): boolean {
  const { name, elapsed, turn } = stop;
  if (clockStands(turn)) return true;
  if (name === 'wait') return turn.secondsUsed > 0;
  return game.settings.shotClockSeconds === null ? elapsed >= UNHURRIED_KICK : playsForTime(game, stop);
}

function passTime(before: Game, stop: Stop, seconds: number): Ruling {
  const game = clockStandsAt(before, stop) ? before : runClock(before, seconds);
  const elapsed = stop.elapsed + seconds;
  const { wallSeconds, shotClockSeconds } = game.settings;
  if (outOfTime(game, stop.turn)) return endPeriod(game);
  if (stop.name === 'wait' && elapsed >= wallSeconds) return allowKick(game, stop.turn);
  if (stop.name === 'kick' && shotClockSeconds !== null && elapsed >= shotClockSeconds) {
    const rule = RULE_SETS[game.settings.ruleSet].fixed.shotClockSeconds ? 'T2' : 'H13';
    return whistle(game, stop.turn, stop.offences, { kind: 'delay', side: stop.turn.side, at: stop.turn.at, rule });
  }
  return ruling(game, { ...stop, elapsed });
}

/** How wide the goal of that end looks from a spot. */
function goalAngle(end: End, from: Spot): number {
  const post = (way: number): number => headingTo(from, { x: end * HALF_LENGTH, z: (way * GOAL.width) / 2 });
  return Math.abs(wrapAngle(post(1) - post(-1)));
}

/** A wall is judged as the ball is played, and punished at the place that is better for the attacker (H7). */
function blockerOffences(game: Game, turn: Turn, { type, side, blocker }: Play): Offence[] {
  const wall = asWall(blocker);
  const defender = otherSide(side);
  if (!wall) return [];
  const kind = type === 'strike' ? wallFoul(turn, wall) : standsInArea(endOf(game, defender), wall) && 'kicker-in-area';
  const at = goalAngle(turn.end, wall.at) > goalAngle(turn.end, turn.at) ? wall.at : turn.at;
  return kind ? [offenceAt(turn, kind, defender, kind === 'kicker-in-area' ? wall.at : at)] : [];
}

/** A keeper's play neither lengthens his own side's run of kicks nor ends it. */
function runAfter({ run, restart }: Turn, play: Play): Run | null {
  const own = run?.side === play.side ? run : null;
  if (play.type === 'keeper-play') return own;
  const placings = play.kind === 'shot' ? 0 : (own?.placings ?? 0) + (play.kind === 'placing' ? 1 : 0);
  return { side: play.side, placings, after: restart };
}

function setRolling(game: Game, { turn, offences }: Stop, play: Play): Ruling {
  const byKeeper = play.type === 'keeper-play';
  const rule = !byKeeper && play.kind === 'placing' && turn.mustShoot;
  const delay: Offence[] = rule ? [{ kind: 'delay', side: play.side, at: turn.at, rule }] : [];
  const phase: Rolling = {
    name: 'rolling',
    elapsed: 0,
    turn: { ...turn, offenders: [], secondsUsed: 0 },
    cause: byKeeper ? 'keeper' : 'kicker',
    lastTouch: play.side,
    short: turn.mustLeave !== null || turn.mustRoll > 0,
    offences: [...offences, ...blockerOffences(game, turn, play), ...delay],
    keeperPlayed: byKeeper ? play.side : null,
    run: runAfter(turn, play),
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

const keeperMayPlay = ({ name, turn, elapsed, spare }: Stop, side: Side): boolean =>
  turn.keeper === side && (name === 'wait' || (side === turn.side && elapsed < spare));

/** From the moment that a penalty may be taken until it is (R20). */
const keeperMustStay = ({ name, turn }: Stop, side: Side): boolean =>
  name === 'kick' && turn.restart === 'penalty' && side !== turn.side;

export function permissionsAt(game: Game, stop: Stop, side: Side): Permissions {
  const defending = side !== stop.turn.side;
  const wallIsSet = stop.name === 'kick' && RULE_SETS[game.settings.ruleSet].strictWall;
  return {
    kick: !defending && stop.name === 'kick',
    wall: defending && stop.turn.wallDistance !== null && !wallIsSet,
    ready: defending && stop.name === 'wait',
    moveKeeper: !keeperMustStay(stop, side),
    keeperPlay: keeperMayPlay(stop, side),
    setBall: !defending && stop.turn.setDown !== null,
    guess: defending && stop.turn.restart === 'penalty',
  };
}

export function judgeStop(game: Game, stop: Stop, event: RefereeEvent): Ruling {
  switch (event.type) {
    case 'tick':
      return passTime(game, stop, event.seconds);
    case 'ready':
      if (stop.name === 'kick' || event.side === stop.turn.side) return ruling(game, stop);
      return allowKick(game, stop.turn, game.settings.wallSeconds - stop.elapsed);
    case 'wall-stands': {
      const wall = asWall(event.blocker);
      if (!wall || !standsInArea(stop.turn.end, wall)) return ruling(game, stop);
      return whistle(game, stop.turn, [], offenceAt(stop.turn, 'kicker-in-area', otherSide(stop.turn.side), wall.at));
    }
    case 'ball-set': {
      const movedFrom = stop.turn.movedFrom ?? stop.turn.at;
      return ruling(game, { ...stop, turn: turnFor(game, { ...stop.turn, at: event.at, movedFrom }) });
    }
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
