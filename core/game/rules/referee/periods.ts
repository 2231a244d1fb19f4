import { leaderOf, otherSide, SIDES, type Side } from '../../../vocabulary.ts';
import { otherColour } from '../../table/ball.ts';
import { CENTRE_SPOT, otherEnd, penaltySpot } from '../../table/dimensions.ts';
import { deciderOf, endOf, type Game, periodSeconds, shootOutScore } from '../game.ts';
import type { Period } from '../terms.ts';
import { type Turn, turnFor } from '../turn.ts';
import { after, breakFor, type Ruling, ruling } from './state.ts';

const SHOOT_OUT_KICKS = 5;

/** The clock stays at the full length while the last shot flies or the last penalty is taken. */
export const runClock = (game: Game, seconds: number): Game => ({
  ...game,
  clock: Math.min(game.clock + seconds, periodSeconds(game.settings, game.period)),
});

/** The clock stands from a foul's whistle until the free kick or penalty is struck (H16). */
export const clockStands = (turn: Turn): boolean => turn.offenders.length > 0;

/** However late it is, a penalty that has been given is taken (H14), and so is any kick for which the clock stands. */
export const outOfTime = (game: Game, turn: Turn): boolean =>
  turn.restart !== 'penalty' && !clockStands(turn) && game.clock >= periodSeconds(game.settings, game.period);

/** Whether one side can no longer be caught, within the five penalties or within a later pair. */
function shootOutDecided(game: Game): boolean {
  const kicks = Math.max(SHOOT_OUT_KICKS, game.shootOut.home.length, game.shootOut.away.length);
  const goals = shootOutScore(game);
  return SIDES.some((side) => goals[side] + kicks - game.shootOut[side].length < goals[otherSide(side)]);
}

/** Whether a golden goal or the shoot-out has decided the match (H15), or the goal that it is played to. */
export function decidedEarly(game: Game): boolean {
  const decider = deciderOf(game);
  if (decider === 'shoot-out') return shootOutDecided(game);
  return (decider === 'golden-goal' || game.settings.toFirstGoal) && leaderOf(game.score) !== null;
}

export function fullTime(game: Game): Ruling {
  const decider = deciderOf(game);
  const winner = leaderOf(decider === 'shoot-out' ? shootOutScore(game) : game.score);
  const rule = decider === 'regular-time' ? 'R5' : 'H15';
  return ruling(game, { name: 'full-time', elapsed: 0 }, { type: 'full-time', winner, decider, rule });
}

export const kickOffBy = (game: Game, side: Side): Turn =>
  turnFor(game, { restart: 'kick-off', side, at: CENTRE_SPOT });

export const penaltyFor = (game: Game, side: Side): Turn =>
  turnFor(game, { restart: 'penalty', side, at: penaltySpot(endOf(game, otherSide(side))) });

function nextPeriod(game: Game): Period | null {
  if (game.settings.toFirstGoal) return null;
  if (game.period === 'first-half') return 'second-half';
  if (game.period === 'extra-first') return 'extra-second';
  if (!game.settings.needsWinner || leaderOf(game.score)) return null;
  return game.period === 'second-half' ? 'extra-first' : 'shoot-out';
}

/** Ends and colours change hands between any two halves (R4). */
export function endPeriod(game: Game): Ruling {
  const period = nextPeriod(game);
  if (!period) return fullTime(game);
  const rule = period === 'second-half' ? 'R4' : 'H15';
  const verdict = { type: 'period-end', period: game.period, next: period, rule } as const;
  const begun = { ...game, period, clock: 0 };
  if (period === 'shoot-out') return ruling(begun, breakFor('interval', penaltyFor(game, game.tossWinner)), verdict);
  const swapped = { ...begun, homeEnd: otherEnd(game.homeEnd), homeColour: otherColour(game.homeColour) };
  const taker = period === 'extra-first' ? game.tossWinner : otherSide(game.tossWinner);
  return ruling(swapped, breakFor('interval', kickOffBy(swapped, taker)), verdict);
}

export function settleShootOutKick(game: Game, side: Side, scored: boolean): Ruling {
  const shootOut = { ...game.shootOut, [side]: [...game.shootOut[side], scored] };
  return after(
    [{ type: 'shoot-out-kick', side, scored, rule: 'H15' }],
    ruling({ ...game, shootOut }, breakFor('shoot-out', penaltyFor(game, otherSide(side)))),
  );
}
