import { otherSide } from '../../vocabulary.ts';
import type { MatchInput } from '../match/input.ts';
import type { Turn } from '../rules/turn.ts';
import { goalCentre, HALF_WIDTH } from '../table/dimensions.ts';
import { headingTo, wrapAngle } from '../table/space.ts';
import { sameDefence } from './defence-watch.ts';
import { isRattled, RATTLED } from './flaws.ts';
import { shaken, shakier } from './hand-noise.ts';
import { type ComputerHands, glide, INPUT_INTERVAL, mix, type OpponentHands, type Routine, tempo } from './hands.ts';
import type { Plan, Stroke } from './plan-types.ts';

/** A routine that takes `seconds` and returns a plan for the defence as it is now, or null if the planner failed. */
export type Planning = (seconds: number) => Routine<Plan | null>;

/** How long each part of a kick takes the computer, before his level's `deliberation` stretches it. */
const SECONDS = { settle: 1, think: 0.5, aim: 0.7, longestHold: 1.3, swing: 0.6 } as const;
/** From his last look to the strike, at every level: he makes up his mind, and turns the kicker. */
const LAST_MOMENT = { think: 0.05, turn: 0.1 } as const;
const WHOLE_KICK = SECONDS.think + SECONDS.aim + SECONDS.longestHold;

/** Firm enough to leave the centre circle or the penalty area. */
const PLAIN_POWER = 0.4;

/** Everyone's hand is less steady at a penalty. */
const NERVES = 1.8;

/** Waits until the defender is ready, or has kept still for so long that he seems to be. */
function* awaitDefence({ side, look, layout }: ComputerHands): Routine {
  let [seen, still] = [layout(), 0];
  for (; look().phase === 'wait' && still < SECONDS.settle; still += 3 * INPUT_INTERVAL) {
    yield 3 * INPUT_INTERVAL;
    if (!sameDefence(seen, layout(), otherSide(side))) [seen, still] = [layout(), 0];
  }
}

function* takeStance(
  { side, look, send }: ComputerHands,
  { aim, gap, offset, foot }: Stroke,
  seconds: number,
): Routine {
  const from = look().sides[side].stance;
  const turn = wrapAngle(aim - from.aim);
  yield* glide(seconds, (share) =>
    send({
      type: 'stance',
      foot,
      aim: from.aim + turn * share,
      gap: mix(from.gap, gap, share),
      offset: mix(from.offset, offset, share),
    }),
  );
}

/** The stroke that his hand makes of a plan. Without a plan he kicks the ball as he stands. */
function strokeOf({ side, skill, random, look }: ComputerHands, plan: Plan | null, shakiness = 1): Stroke {
  const meant = plan?.stroke ?? { ...look().sides[side].stance, power: PLAIN_POWER };
  const nerves = look().turn?.restart === 'penalty' ? NERVES : 1;
  const tremor = shakier(skill.tremor, shakiness);
  return shaken(meant, { ...tremor, aim: tremor.aim * nerves }, random);
}

/** Takes his stance, and ends at the moment to strike. Whatever the defender does, he takes no longer for it. */
function* prepare(hands: OpponentHands, makePlan: Planning): Routine<Stroke> {
  const { skill, random, look } = hands;
  // During the wait the countdown is the defender's, so the attacker need not hurry.
  const pace = look().phase === 'wait' ? skill.deliberation : tempo(hands, WHOLE_KICK);
  const { turn } = look();
  const plan = yield* makePlan(SECONDS.think * pace);
  const first = strokeOf(hands, plan);
  // He aims at the middle until the last moment, or the defender could put the keeper in the shot's way.
  const shown = turn && plan?.intent === 'shot' ? headingTo(turn.at, goalCentre(turn.end)) : first.aim;
  yield* takeStance(hands, { ...first, aim: shown }, SECONDS.aim * pace);
  while (look().phase === 'wait') yield 3 * INPUT_INTERVAL;
  // The hold is random and starts after the wait, so that the defender can neither choose nor foresee the strike.
  const longest = SECONDS.longestHold * tempo(hands, SECONDS.longestHold + 2 * LAST_MOMENT.turn);
  yield (longest * (random.next() + random.next())) / 2;
  const last = yield* makePlan(LAST_MOMENT.think);
  const shakiness = isRattled(hands) ? RATTLED : 1;
  const stroke = last === plan && shakiness === 1 ? first : strokeOf(hands, last, shakiness);
  yield* takeStance(hands, stroke, LAST_MOMENT.turn);
  return stroke;
}

/** Lays the ball on a square, where it slides best. A corner goes far from the end line, to open the goal. */
function setDown({ at, end, setDown: choice }: Turn): MatchInput {
  const place = choice === 'quadrant' ? { x: 0, z: Math.sign(at.z) * HALF_WIDTH } : { x: 0, z: at.z };
  return { type: 'set-ball', ...place, face: 'square', heading: headingTo(at, goalCentre(end)) };
}

/** His own turn: waits for the wall, thinks, takes his stance, looks at the defence once more and kicks. */
export function* attack(hands: OpponentHands, makePlan: Planning): Routine {
  const { skill, random, look, send } = hands;
  send({ type: 'dive', towards: 0 });
  send({ type: 'role', role: 'attack' });
  const { turn } = look();
  if (turn?.setDown) send(setDown(turn));
  yield* awaitDefence(hands);
  // The next kick or turn ends this routine, so it repeats only after a missed swing.
  while (look().phase === 'wait' || look().phase === 'kick') {
    const { power } = yield* prepare(hands, makePlan);
    send(random.next() < skill.lapses / 2 ? { type: 'push' } : { type: 'kick', power });
    yield SECONDS.swing;
  }
}
