import { type FoulKind, otherSide, type Sanction } from '../../../vocabulary.ts';
import { ballInArea, onPitch } from '../../table/pitch.ts';
import { endOf, type Game, matchSecond } from '../game.ts';
import type { Rule } from '../terms.ts';
import { type Award, type Turn, turnFor } from '../turn.ts';
import type { Verdict } from '../verdict.ts';
import { penaltyFor, settleShootOutKick } from './periods.ts';
import { after, breakFor, type Offence, type Ruling, ruling } from './state.ts';

/** The rule that each kind of foul breaks. A hand or a wrong colour inside the area falls under R19 instead. */
const FOUL_RULES: Readonly<Record<FoulKind, Rule>> = {
  'wrong-colour': 'R21',
  push: 'R9',
  hand: 'R21',
  'wall-too-near': 'R11',
  'wall-not-allowed': 'R13',
  'kicker-in-area': 'R19',
  'short-kick-off': 'R6',
  'short-goal-kick': 'R18',
  'keeper-early': 'H12',
  delay: 'H13',
};

function sanctionFor(game: Game, turn: Turn, { kind, side, at, again }: Offence): Sanction {
  if (game.period === 'shoot-out') return side === turn.side ? 'none' : 'retake';
  if (kind === 'keeper-early') return 'retake';
  if (again || kind === 'kicker-in-area') return 'penalty';
  const mayBePenalty = kind === 'hand' || kind === 'wrong-colour';
  return mayBePenalty && ballInArea(endOf(game, side), at) ? 'penalty' : 'free-kick';
}

function ruleFor(turn: Turn, { kind, rule, again }: Offence, sanction: Sanction): Rule {
  if (sanction === 'penalty') return again ? 'H16' : 'R19';
  if (rule) return rule;
  return kind === 'wall-too-near' && turn.restart === 'free-kick' ? 'R22' : FOUL_RULES[kind];
}

function foulVerdict(game: Game, turn: Turn, offence: Offence, sanction: Sanction): Verdict {
  const { kind, side, at } = offence;
  const foul = { kind, side, at: onPitch(at), second: matchSecond(game), sanction };
  return { type: 'foul', foul, rule: ruleFor(turn, offence, sanction) };
}

/** Records fouls without a sanction, as when a goal stands in spite of them (H7, H12). */
export const countOnly = (game: Game, turn: Turn, offences: readonly Offence[]): Verdict[] =>
  offences.map((offence) => foulVerdict(game, turn, offence, 'none'));

function restartAfter(game: Game, turn: Turn, { kind, side, at, again }: Offence, sanction: Sanction): Ruling {
  if (sanction === 'none') return settleShootOutKick(game, side, false);
  const offenders = kind === 'delay' ? [] : [...new Set([...turn.offenders, side])];
  const kickerOff = again && kind !== 'keeper-early' ? side : turn.kickerOff === side ? side : null;
  const award: Award =
    sanction === 'free-kick'
      ? { restart: 'free-kick', side: otherSide(side), at: onPitch(at) }
      : { ...penaltyFor(game, otherSide(side)), kickerOff };
  return ruling(game, breakFor('foul', turnFor(game, { ...award, offenders })));
}

/** Every offence is counted. The one punished is the first that earns a penalty, or else the first of all. */
export function punish(game: Game, turn: Turn, offences: readonly [Offence, ...Offence[]]): Ruling {
  const gravest = offences.find((offence) => sanctionFor(game, turn, offence) === 'penalty') ?? offences[0];
  const sanction = sanctionFor(game, turn, gravest);
  const others = offences.filter((offence) => offence !== gravest);
  return after(
    [...countOnly(game, turn, others), foulVerdict(game, turn, gravest, sanction)],
    restartAfter(game, turn, gravest, sanction),
  );
}

/** Punishes a new offence, together with any that were waiting for the kick's outcome. */
export function whistle(game: Game, turn: Turn, waiting: readonly Offence[], offence: Offence): Ruling {
  const [first, ...rest] = waiting;
  return punish(game, turn, first ? [first, ...rest, offence] : [offence]);
}
