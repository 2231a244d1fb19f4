import { otherSide } from '../../vocabulary.ts';
import type { MatchInput } from '../match/input.ts';
import type { Turn } from '../rules/turn.ts';
import { goalCentre, HALF_WIDTH } from '../table/dimensions.ts';
import { distance, headingTo, wrapAngle } from '../table/space.ts';
import { shaken } from './hand-noise.ts';
import { type ComputerHands, glide, INPUT_INTERVAL, mix, type Routine, tempo } from './hands.ts';
import type { Plan, Stroke } from './plan-types.ts';

/** A routine that takes `seconds` and returns a plan, or null if the planner failed. */
export type Planning = (seconds: number) => Routine<Plan | null>;

/** How long each part of a kick takes the computer, before his level's `deliberation` stretches it. */
const SECONDS = { settle: 1, think: 0.6, aim: 0.9, steady: 0.5, feint: 0.15, swing: 0.6 } as const;
const WHOLE_KICK = SECONDS.think + SECONDS.aim + SECONDS.steady;

/** How often at most he plans again because the defender has moved, and how many centimetres count as a move. */
const SECOND_THOUGHTS = { most: 2, shift: 1.5 } as const;

/** Firm enough to leave the centre circle or the penalty area. */
const PLAIN_POWER = 0.4;

/** Everyone's hand is less steady at a penalty. */
const NERVES = 1.8;

/** Returns a function that tells whether the wall or the keeper has moved since this call. */
function watchDefence({ side, look }: ComputerHands): () => boolean {
  const before = look().sides[otherSide(side)];
  return () => {
    const { wall, wallOnPitch, keeper } = look().sides[otherSide(side)];
    const keeperShift = Math.hypot(keeper.slide - before.keeper.slide, keeper.forward - before.keeper.forward);
    const shift = Math.max(distance(wall.at, before.wall.at), keeperShift);
    return (
      shift > SECOND_THOUGHTS.shift ||
      wallOnPitch !== before.wallOnPitch ||
      wall.lying !== before.wall.lying ||
      keeper.dive !== before.keeper.dive
    );
  };
}

/** Waits until the defender is ready, or has kept still for so long that he seems to be. */
function* awaitDefence(hands: ComputerHands): Routine {
  let [hasMoved, still] = [watchDefence(hands), 0];
  for (; hands.look().phase === 'wait' && still < SECONDS.settle; still += 3 * INPUT_INTERVAL) {
    yield 3 * INPUT_INTERVAL;
    if (hasMoved()) [hasMoved, still] = [watchDefence(hands), 0];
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

/** During the wait the countdown is the defender's, so the attacker need not hurry. */
const kickTempo = (hands: ComputerHands): number =>
  hands.look().phase === 'wait' ? hands.skill.deliberation : tempo(hands, WHOLE_KICK);

function* prepare(hands: ComputerHands, makePlan: Planning): Routine<Stroke> {
  const { side, skill, random, look } = hands;
  const pace = kickTempo(hands);
  const plan = yield* makePlan(SECONDS.think * pace);
  const meant = plan?.stroke ?? { ...look().sides[side].stance, power: PLAIN_POWER };
  const nerves = look().turn?.restart === 'penalty' ? NERVES : 1;
  const stroke = shaken(meant, { ...skill.tremor, aim: skill.tremor.aim * nerves }, random);
  // He aims at the middle until the last moment, or the defender could put the keeper in the shot's way.
  const { turn } = look();
  const shown = turn && plan?.intent === 'shot' ? headingTo(turn.at, goalCentre(turn.end)) : stroke.aim;
  yield* takeStance(hands, { ...stroke, aim: shown }, SECONDS.aim * pace);
  yield SECONDS.steady * pace * random.between(0.3, 1.1);
  while (look().phase === 'wait') yield 3 * INPUT_INTERVAL;
  yield* takeStance(hands, stroke, SECONDS.feint * Math.min(1, pace));
  return stroke;
}

/** Lays the ball on a square, where it slides best. A corner goes far from the end line, to open the goal. */
function setDown({ at, end, setDown: choice }: Turn): MatchInput {
  const place = choice === 'quadrant' ? { x: 0, z: Math.sign(at.z) * HALF_WIDTH } : { x: 0, z: at.z };
  return { type: 'set-ball', ...place, face: 'square', heading: headingTo(at, goalCentre(end)) };
}

/** His own turn: waits for the wall, thinks, takes his stance and kicks. */
export function* attack(hands: ComputerHands, makePlan: Planning): Routine {
  const { skill, random, look, send } = hands;
  send({ type: 'dive', towards: 0 });
  send({ type: 'role', role: 'attack' });
  const { turn } = look();
  if (turn?.setDown) send(setDown(turn));
  yield* awaitDefence(hands);
  // The next kick or turn ends this routine, so it repeats only after a missed swing or second thoughts.
  for (let thoughts = 0; look().phase === 'wait' || look().phase === 'kick'; thoughts++) {
    const defenceHasMoved = watchDefence(hands);
    const { power } = yield* prepare(hands, makePlan);
    const hasTime = kickTempo(hands) === skill.deliberation;
    if (thoughts < SECOND_THOUGHTS.most && hasTime && defenceHasMoved()) continue;
    send(random.next() < skill.lapses / 2 ? { type: 'push' } : { type: 'kick', power });
    yield SECONDS.swing;
  }
}
