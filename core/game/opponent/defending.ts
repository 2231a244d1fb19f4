import type { Turn } from '../rules/turn.ts';
import { BALL_RADIUS } from '../table/ball.ts';
import { CENTRE_SPOT } from '../table/dimensions.ts';
import { headingTo, type Spot } from '../table/space.ts';
import { distanceToWall, type Wall } from '../table/stance.ts';
import { chooseDefence, type Defence, gotUp } from './defence.ts';
import { WHILE_WAITING } from './flaws.ts';
import { readTheAim, watchForChip } from './goalkeeping.ts';
import { type ComputerHands, glide, INPUT_INTERVAL, mix, type OpponentHands, type Routine, tempo } from './hands.ts';
import type { SeenShot } from './shot-memory.ts';

/** How long each part of defending takes the computer, before his level's `deliberation` stretches it. */
const SECONDS = { notice: 0.2, place: 0.45 } as const;
const WHOLE_DEFENCE = SECONDS.notice + SECONDS.place;
/** Where the taker need not wait for him, he takes only this share of his time. */
const WITHOUT_WAIT = 0.35;

const CLEARANCE = { power: 0.5, spread: 0.4 } as const;
const HASTY_POWER = 0.3;
/** A keeper is this many times more likely to lose his nerve at a penalty than to lapse otherwise. */
const JITTERS = 10;
const STAYS_AT_PENALTY = 0.3;

function* playWithKeeper({ skill, random, send }: ComputerHands, ball: Spot): Routine {
  const aim = headingTo(ball, CENTRE_SPOT) + random.normal(CLEARANCE.spread);
  const clearance = random.next() < 0.5 ? 'kick' : 'knock';
  const play = random.next() < skill.keeper.turns ? 'turn' : clearance;
  send({ type: 'keeper-play', play, aim, power: CLEARANCE.power });
  yield INPUT_INTERVAL;
}

/** Guesses a penalty's side: at random or, if the taker has a habit, from one of his recent penalties. */
function guess({ random }: ComputerHands, { end }: Turn, habit: readonly SeenShot[]): -1 | 0 | 1 {
  if (random.next() < STAYS_AT_PENALTY) return 0;
  const way = habit[random.integer(0, habit.length)]?.way ?? random.normal(1);
  return way * end < 0 ? -1 : 1;
}

/** A lapse: he misreads the ball's colour and kicks it on the other side's turn. */
function* kickOutOfTurn({ send }: ComputerHands, seconds: number): Routine {
  send({ type: 'role', role: 'attack' });
  yield seconds;
  send({ type: 'kick', power: HASTY_POWER });
}

function* takeUp({ side, look, send }: ComputerHands, { wall, keeper }: Defence, ball: Spot, seconds: number): Routine {
  const from = look().sides[side];
  const start = from.wallOnPitch ? from.wall.at : wall?.at;
  if (!wall && from.may.wall) send({ type: 'lift' });
  yield* glide(seconds, (share) => {
    // The wait before a penalty may have run out.
    if (!look().sides[side].may.moveKeeper) return;
    send({
      type: 'keeper',
      z: mix(from.keeper.slide, keeper.slide, share),
      forward: mix(from.keeper.forward, keeper.forward, share),
    });
    if (!wall || !start || !look().sides[side].may.wall) return;
    const at = { x: mix(start.x, wall.at.x, share), z: mix(start.z, wall.at.z, share) };
    const passing: Wall = { ...wall, at, facing: headingTo(at, ball) };
    if (distanceToWall(ball, passing) > 1.5 * BALL_RADIUS) send({ type: 'wall', ...at, lying: wall.lying });
  });
  send({ type: 'let-go' });
  if (keeper.dive !== 0) send({ type: 'dive', towards: keeper.dive < 0 ? -1 : 1 });
}

/** The other side's turn: plays the ball with his keeper if he may, or else sets wall and keeper and says so. */
export function* defend(hands: OpponentHands, turn: Turn, habit: readonly SeenShot[]): Routine {
  const { side, skill, random, look, send } = hands;
  const pace = look().phase === 'wait' ? tempo(hands, WHOLE_DEFENCE) : WITHOUT_WAIT * skill.deliberation;
  send({ type: 'dive', towards: 0 });
  if (turn.restart === 'penalty') send({ type: 'guess', towards: guess(hands, turn, habit) });
  yield Math.max(skill.keeper.reaction, SECONDS.notice * pace);
  const view = look();
  if (view.sides[side].may.keeperPlay) return yield* playWithKeeper(hands, turn.at);
  if (!turn.mayScore) return send({ type: 'ready' });
  if (!turn.restart && random.next() < skill.lapses) return yield* kickOutOfTurn(hands, SECONDS.place * pace);
  if (!view.sides[side].may.moveKeeper) return;
  // The taker may have set the ball down elsewhere (T5).
  const now = view.turn ?? turn;
  const defence = chooseDefence(now, skill, random, habit.at(-1));
  yield* takeUp(hands, defence, now.at, SECONDS.place * pace);
  send({ type: 'ready' });
  if (defence.keeper.dive !== 0) return yield* watchForChip(hands, gotUp(defence.keeper));
  if (turn.restart !== 'penalty') {
    const watch = habit.length > 0 ? readTheAim : skill.flaw && WHILE_WAITING[skill.flaw];
    return watch ? yield* watch(hands, now) : undefined;
  }
  if (random.next() >= JITTERS * skill.lapses) return;
  yield SECONDS.place * pace;
  send({ type: 'dive', towards: random.next() < 0.5 ? -1 : 1 });
}
