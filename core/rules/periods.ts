import { otherColour } from '../table/ball.ts';
import { CENTRE_SPOT, otherEnd, penaltySpot } from '../table/dimensions.ts';
import { type BySide, bySide, type Decider, leaderOf, otherSide, SIDES, type Side } from '../vocabulary.ts';
import type { MatchSettings } from './settings.ts';
import { after, breakFor, endOf, type Game, type Ruling, restartAt, ruling } from './state.ts';
import { PERIODS, type Period, type Turn } from './terms.ts';

const SHOOT_OUT_KICKS = 5;

export function periodSeconds(settings: MatchSettings, period: Period): number {
  if (period === 'shoot-out') return 0;
  return period === 'first-half' || period === 'second-half' ? settings.halfSeconds : settings.extraHalfSeconds;
}

/** Playing time since the match began. */
export const matchSecond = ({ settings, period, clock }: Game): number =>
  PERIODS.slice(0, PERIODS.indexOf(period)).reduce((sum, past) => sum + periodSeconds(settings, past), 0) + clock;

/** The clock stays at the full length while the last shot flies or the last penalty is taken. */
export const runClock = (game: Game, seconds: number): Game => ({
  ...game,
  clock: Math.min(game.clock + seconds, periodSeconds(game.settings, game.period)),
});

/** A penalty that has been given is taken, however late it is (H14). */
export const outOfTime = (game: Game, turn: Turn): boolean =>
  turn.restart !== 'penalty' && game.clock >= periodSeconds(game.settings, game.period);

const inExtraTime = ({ period }: Game): boolean => period === 'extra-first' || period === 'extra-second';

export const shootOutScore = (game: Game): BySide<number> =>
  bySide((side) => game.shootOut[side].filter(Boolean).length);

export function deciderOf(game: Game): Decider {
  if (game.period === 'shoot-out') return 'shoot-out';
  return inExtraTime(game) ? game.settings.overtime : 'regular-time';
}

/** One side can no longer be caught in the five penalties, or in the pair that is being taken after them. */
function shootOutDecided(game: Game): boolean {
  const kicks = Math.max(SHOOT_OUT_KICKS, game.shootOut.home.length, game.shootOut.away.length);
  const goals = shootOutScore(game);
  return SIDES.some((side) => goals[side] + kicks - game.shootOut[side].length < goals[otherSide(side)]);
}

/** The match is over before its time: by a golden goal, or in the shoot-out (H15). */
export function decidedEarly(game: Game): boolean {
  const decider = deciderOf(game);
  if (decider === 'shoot-out') return shootOutDecided(game);
  return decider === 'golden-goal' && leaderOf(game.score) !== null;
}

export function fullTime(game: Game): Ruling {
  const decider = deciderOf(game);
  const winner = leaderOf(decider === 'shoot-out' ? shootOutScore(game) : game.score);
  const rule = decider === 'regular-time' ? 'R5' : 'H15';
  return ruling(game, { name: 'full-time', elapsed: 0 }, { type: 'full-time', winner, decider, rule });
}

export const kickOffBy = (side: Side): Turn => restartAt('kick-off', side, CENTRE_SPOT);

export const penaltyFor = (game: Game, side: Side): Turn =>
  restartAt('penalty', side, penaltySpot(endOf(game, otherSide(side))));

function nextPeriod(game: Game): Period | null {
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
  return ruling(swapped, breakFor('interval', kickOffBy(taker)), verdict);
}

export function settleShootOutKick(game: Game, side: Side, scored: boolean): Ruling {
  const shootOut = { ...game.shootOut, [side]: [...game.shootOut[side], scored] };
  return after(
    [{ type: 'shoot-out-kick', side, scored, rule: 'H15' }],
    ruling({ ...game, shootOut }, breakFor('shoot-out', penaltyFor(game, otherSide(side)))),
  );
}
