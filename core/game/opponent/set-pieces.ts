import { otherSide } from '../../vocabulary.ts';
import { BALL_RADIUS } from '../table/ball.ts';
import { GOAL, goalCentre, PENALTY_DISTANCE } from '../table/dimensions.ts';
import { headingTo } from '../table/space.ts';
import { MAX_OFFSET } from '../table/stance.ts';
import { scatterOf } from '../table/variation.ts';
import type { Stroke } from './plan-types.ts';
import { drive } from './shooting.ts';
import type { Trials } from './trials.ts';

/** Penalties and corners are fixed strokes, which need no trial kicks. */

/** How often he sends a penalty down the middle, softly enough for a guessing keeper to have left it. */
const MIDDLE = { chance: 0.15, power: 0.65 } as const;
/** A keeper may wait off centre as bait, and spring the other way. Only from this far out does he leave a side open. */
const OFF_CENTRE = 3;

/** Usually a hard shot, aimed as near a post as the steadiness of his hand allows. */
export function penalty({ request: { turn, layout }, skill, random }: Trials): Stroke {
  const goal = goalCentre(turn.end);
  const { slide } = layout.keepers[otherSide(turn.side)];
  const hard = drive(skill, headingTo(turn.at, goal));
  if (random.next() < MIDDLE.chance) return { ...hard, power: Math.min(hard.power, MIDDLE.power) };
  const error = PENALTY_DISTANCE * Math.hypot(skill.tremor.aim, scatterOf(hard.power, 0).aim);
  const wide = GOAL.width / 2 - BALL_RADIUS - Math.min(error, BALL_RADIUS);
  return {
    ...hard,
    aim: headingTo(turn.at, { ...goal, z: wide * Math.sign(random.between(-OFF_CENTRE, OFF_CENTRE) - slide) }),
  };
}

/** Found by a search against the computers' defence. `out` is the angle away from the goal, into the field. */
const INSWINGER = { foot: 'lob', gap: 2.2, power: 0.527, out: 0.137 } as const;

/** Lobs the ball over the wall, so that it lands in front of the goal and curls in. */
export function corner({ request: { turn } }: Trials): Stroke {
  const { out, ...stroke } = INSWINGER;
  const way = turn.end * Math.sign(turn.at.z);
  return { ...stroke, aim: headingTo(turn.at, goalCentre(turn.end)) - way * out, offset: way * MAX_OFFSET };
}
