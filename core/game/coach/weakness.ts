import type { Side } from '../../vocabulary.ts';
import type { LoggedKick } from '../match/kick-log.ts';
import { isPlacingKick, isShot } from '../match/kick-outcome.ts';
import { departureOf, imagine, passingAt } from '../opponent/flight.ts';
import { worthAt } from '../opponent/position-worth.ts';
import { obstacles, postsSeenFrom } from '../opponent/sight.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import { goalCentre } from '../table/dimensions.ts';
import { ballInArea } from '../table/pitch.ts';
import { headingTo, wrapAngle } from '../table/space.ts';
import { blowOf, strike } from '../table/strike.ts';
import { positionOf } from './position.ts';
import { rangeOf } from './progress.ts';
import { PUPIL } from './worth.ts';

const WEAKNESSES = ['colour', 'range', 'aim', 'wall'] as const;

/** The player made this kind of mistake in `count` out of `of` kicks. */
export interface Weakness {
  readonly kind: (typeof WEAKNESSES)[number];
  readonly count: number;
  readonly of: number;
  /** Where those kicks are in the log. For `wall`, they are the other side's kicks. */
  readonly kicks: readonly number[];
}

interface Test {
  /** True if it looks at the player's own kicks, false for the other side's. */
  readonly own: boolean;
  /** The share of kicks in which a good player makes this mistake. */
  readonly usual: number;
  /** Whether the kick shows the mistake. Null if the test does not apply to it. */
  errs(kick: LoggedKick, ruleSet: RuleSetId): boolean | null;
}

/** A shot is too early if it is worth this many goals less than playing on. */
const TOO_EARLY = 0.04;
/** In radians outside a post. */
const WELL_WIDE = 0.035;

/** Applies outside the penalty area, where the fitted worth says that placing the ball is clearly better. */
function shotTooFar(kick: LoggedKick): boolean | null {
  const at = kick.ball.position;
  if (kick.mustShoot || kick.restart || ballInArea(1, at)) return null;
  return worthAt(PUPIL.worth.turn, at, 1) - worthAt(PUPIL.worth.shot, at, 1) < TOO_EARLY ? null : isShot(kick);
}

/** Judges the stroke alone, ignoring obstacles and luck. */
function aimedWide(kick: LoggedKick): boolean | null {
  const { ball, stroke } = kick;
  const range = rangeOf(kick);
  const arrival = passingAt(
    imagine(departureOf(strike(ball.rotation, blowOf(ball, stroke, stroke.power))), range),
    range,
  );
  const [left, right] = postsSeenFrom(ball.position, 1);
  if (!arrival || left.inside > right.inside) return null;
  const bearing = wrapAngle(stroke.aim + arrival.bearing - headingTo(ball.position, goalCentre(1)));
  return bearing < left.inside - WELL_WIDE || bearing > right.inside + WELL_WIDE;
}

function hidesNothing(kick: LoggedKick, ruleSet: RuleSetId): boolean | null {
  const { turn, layout } = positionOf(kick, ruleSet);
  if (turn.wallDistance === null || !turn.mayScore) return null;
  const [left, right] = postsSeenFrom(turn.at, 1);
  const wall = kick.wall && obstacles(layout, turn).at(-1);
  return !wall || wall.to < left.inside || wall.from > right.inside;
}

const TESTS: Readonly<Record<Weakness['kind'], Test>> = {
  colour: { own: true, usual: 0.2, errs: (kick) => (isPlacingKick(kick) ? kick.outcome !== 'kept' : null) },
  range: { own: true, usual: 0.2, errs: shotTooFar },
  aim: { own: true, usual: 0.1, errs: (kick) => (isShot(kick) && !kick.restart ? aimedWide(kick) : null) },
  wall: { own: false, usual: 0.06, errs: hidesNothing },
};

/** A weakness needs at least `mistakes` mistakes, and a count `errors` standard errors above the usual. */
const EVIDENCE = { mistakes: 5, errors: 2.5 } as const;

function tally(kicks: readonly LoggedKick[], side: Side, ruleSet: RuleSetId): (Weakness & { errors: number })[] {
  return WEAKNESSES.map((kind) => {
    const { own, usual, errs } = TESTS[kind];
    const marks = kicks.map((kick) => ((kick.side === side) === own ? errs(kick, ruleSet) : null));
    const erred = marks.flatMap((mark, index) => (mark ? [index] : []));
    const [count, of] = [erred.length, marks.filter((mark) => mark !== null).length];
    return { kind, count, of, kicks: erred, errors: (count - usual * of) / Math.sqrt(of * usual * (1 - usual)) };
  });
}

/** The mistake that the player makes furthest above the usual rate. Null if there is too little evidence. */
export function findWeakness(kicks: readonly LoggedKick[], side: Side, ruleSet: RuleSetId): Weakness | null {
  const [worst] = tally(kicks, side, ruleSet)
    .filter(({ count, errors }) => count >= EVIDENCE.mistakes && errors >= EVIDENCE.errors)
    .sort((a, b) => b.errors - a.errors);
  return worst ? { kind: worst.kind, count: worst.count, of: worst.of, kicks: worst.kicks } : null;
}
