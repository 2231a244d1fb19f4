import { distance, wrapAngle } from '../table/space.ts';
import { otherSide } from '../vocabulary.ts';
import { shaken } from './hand-noise.ts';
import type { Plan, Stroke } from './plan-types.ts';
import { BEAT, glide, mix, type Routine, type Seat, tempo } from './seat.ts';

/** Takes `seconds` to come up with a plan, or null if his thinking has failed him. */
export type Ponder = (seconds: number) => Routine<Plan | null>;

/** At the quickest level's pace. */
const SECONDS = { think: 0.6, aim: 0.9, steady: 0.5, swing: 0.6 } as const;
const WHOLE_KICK = SECONDS.think + SECONDS.aim + SECONDS.steady;

/** How often he starts again because the defender has moved, and what counts as moving. */
const SECOND_THOUGHTS = { most: 2, shift: 1.5 } as const;

/** Firm enough to leave the centre circle or the penalty area. */
const PLAIN_POWER = 0.4;

/** Everyone's hand is less steady at a penalty. */
const NERVES = 1.8;

/** Gives a test of whether wall or keeper have moved since. */
function watchDefence({ side, look }: Seat): () => boolean {
  const before = look().sides[otherSide(side)];
  return () => {
    const { wall, wallOnPitch, keeper } = look().sides[otherSide(side)];
    const keeperShift = Math.hypot(keeper.slide - before.keeper.slide, keeper.forward - before.keeper.forward);
    const shift = Math.max(distance(wall.at, before.wall.at), keeperShift);
    return shift > SECOND_THOUGHTS.shift || wallOnPitch !== before.wallOnPitch || wall.lying !== before.wall.lying;
  };
}

function* takeStance({ side, look, send }: Seat, { aim, gap, offset, foot }: Stroke, seconds: number): Routine {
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

function* prepare(seat: Seat, ponder: Ponder): Routine<Stroke> {
  const { side, skill, random, look } = seat;
  const pace = tempo(seat, WHOLE_KICK);
  const plan = yield* ponder(SECONDS.think * pace);
  const meant = plan?.stroke ?? { ...look().sides[side].stance, power: PLAIN_POWER };
  const nerves = look().turn?.restart === 'penalty' ? NERVES : 1;
  const stroke = shaken(meant, { ...skill.tremor, aim: skill.tremor.aim * nerves }, random);
  yield* takeStance(seat, stroke, SECONDS.aim * pace);
  yield SECONDS.steady * pace * random.between(0.5, 1.5);
  return stroke;
}

/** His own turn: waits for the wall, thinks, takes his stance and kicks. */
export function* attack(seat: Seat, ponder: Ponder): Routine {
  const { side, skill, random, look, send } = seat;
  send({ type: 'dive', towards: 0 });
  send({ type: 'role', role: 'attack' });
  while (!look().sides[side].may.kick) yield 3 * BEAT;
  // The turn ends this routine, so it only goes round again after a swing that missed.
  for (let thoughts = 0; look().sides[side].may.kick; thoughts++) {
    const defenceHasMoved = watchDefence(seat);
    const { power } = yield* prepare(seat, ponder);
    const hasTime = tempo(seat, WHOLE_KICK) === skill.deliberation;
    if (thoughts < SECOND_THOUGHTS.most && hasTime && defenceHasMoved()) continue;
    send(random.next() < skill.lapses / 2 ? { type: 'push' } : { type: 'kick', power });
    yield SECONDS.swing;
  }
}
