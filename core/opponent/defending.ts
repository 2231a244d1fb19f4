import type { Turn } from '../rules/terms.ts';
import { BALL_RADIUS } from '../table/ball.ts';
import { CENTRE_SPOT } from '../table/dimensions.ts';
import { headingTo, type Spot } from '../table/space.ts';
import { distanceToWall, type Wall } from '../table/stance.ts';
import { chooseDefence, type Defence } from './defence.ts';
import { BEAT, glide, mix, type Routine, type Seat, tempo } from './seat.ts';

/** At the quickest level's pace. */
const SECONDS = { notice: 0.4, place: 0.7, check: 0.25 } as const;
const WHOLE_DEFENCE = SECONDS.notice + SECONDS.place + SECONDS.check;

const CLEARANCE = { power: 0.5, spread: 0.4 } as const;
const HASTY_POWER = 0.3;
/** A keeper is this many times more likely to lose his nerve at a penalty than to lapse otherwise. */
const JITTERS = 10;

function* playWithKeeper({ skill, random, send }: Seat, ball: Spot): Routine {
  const aim = headingTo(ball, CENTRE_SPOT) + random.normal(CLEARANCE.spread);
  const clearance = random.next() < 0.5 ? 'kick' : 'knock';
  const play = random.next() < skill.keeper.turns ? 'turn' : clearance;
  send({ type: 'keeper-play', play, aim, power: CLEARANCE.power });
  yield BEAT;
}

/** He has misread the colour. */
function* kickOutOfTurn({ send }: Seat, seconds: number): Routine {
  send({ type: 'role', role: 'attack' });
  yield seconds;
  send({ type: 'kick', power: HASTY_POWER });
}

function* takeUp({ side, look, send }: Seat, { wall, keeper }: Defence, ball: Spot, seconds: number): Routine {
  const from = look().sides[side];
  const start = from.wallOnPitch ? from.wall.at : wall?.at;
  if (!wall) send({ type: 'lift' });
  yield* glide(seconds, (share) => {
    // The wait before a penalty may have run out.
    if (!look().sides[side].may.moveKeeper) return;
    send({
      type: 'keeper',
      z: mix(from.keeper.slide, keeper.slide, share),
      forward: mix(from.keeper.forward, keeper.forward, share),
    });
    if (!wall || !start) return;
    const at = { x: mix(start.x, wall.at.x, share), z: mix(start.z, wall.at.z, share) };
    const passing: Wall = { ...wall, at, facing: headingTo(at, ball) };
    if (distanceToWall(ball, passing) > 1.5 * BALL_RADIUS) send({ type: 'wall', ...at, lying: wall.lying });
  });
  send({ type: 'let-go' });
}

/** The other side's turn: plays the ball with his keeper if he may, or else sets wall and keeper and says so. */
export function* defend(seat: Seat, turn: Turn): Routine {
  const { side, skill, random, look, send } = seat;
  const pace = look().phase === 'wait' ? tempo(seat, WHOLE_DEFENCE) : skill.deliberation;
  send({ type: 'dive', towards: 0 });
  yield Math.max(skill.keeper.reaction, SECONDS.notice * pace);
  const view = look();
  if (view.sides[side].may.keeperPlay) return yield* playWithKeeper(seat, turn.at);
  if (!turn.restart && random.next() < skill.lapses) return yield* kickOutOfTurn(seat, SECONDS.place * pace);
  if (!view.sides[side].may.moveKeeper) return;
  yield* takeUp(seat, chooseDefence(turn, view.ends[side], skill, random), turn.at, SECONDS.place * pace);
  yield SECONDS.check * pace;
  send({ type: 'ready' });
  if (turn.restart !== 'penalty' || random.next() >= JITTERS * skill.lapses) return;
  yield SECONDS.place * pace;
  send({ type: 'dive', towards: random.next() < 0.5 ? -1 : 1 });
}
