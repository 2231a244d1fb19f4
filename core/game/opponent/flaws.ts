import { otherSide } from '../../vocabulary.ts';
import type { Turn } from '../rules/turn.ts';
import { GOAL, goalCentre, HALF_LENGTH } from '../table/dimensions.ts';
import { slideLimit } from '../table/keeping.ts';
import { distance, headingTo } from '../table/space.ts';
import type { Stance } from '../table/stance.ts';
import { glide, INPUT_INTERVAL, mix, type OpponentHands, type Routine } from './hands.ts';
import type { CharacterFlaw } from './skills.ts';

/** What brings each flaw out. Times are real seconds, and lengths centimetres. */
export const TRIGGERS = {
  /** From the end of the defender's wait. The slowest computer has kicked before. */
  waitSeconds: 5,
  /** For an aim at a corner. A computer holds that of a placing kick for less. */
  cornerSeconds: 3,
  backTurnedSeconds: 1,
  swings: 4,
  footChanges: 4,
  /** Beyond the legal distance. */
  farWall: 8,
} as const;

/** The factor on the errors of a rattled hand. */
export const RATTLED = 6;
/** An overload rattles so many of his kicks. */
const OVERLOADED_KICKS = 3;

/** An aim is at a corner from so many centimetres beside the goal's middle. */
const CORNER = 2;
/** A kicker has his back to the goal within so many radians of straight away from it. */
const BACK_TURNED = Math.PI / 4;
const GLANCE = 3 * INPUT_INTERVAL;
const STROLL_SECONDS = 0.3;

const takersStance = ({ side, look }: OpponentHands): Stance => look().sides[otherSide(side)].stance;

/** The sign of z of the corner at which the taker aims, or 0. */
function cornerAimedAt(hands: OpponentHands, { at, end }: Turn): number {
  const { aim } = takersStance(hands);
  const z = Math.cos(aim) * end > 0 ? at.z + Math.tan(aim) * (end * HALF_LENGTH - at.x) : 0;
  return Math.abs(z) > CORNER && Math.abs(z) < 2 * GOAL.width ? Math.sign(z) : 0;
}

function* sendKeeperToPost({ side, look, send }: OpponentHands, way: number): Routine {
  const { slide, forward } = look().sides[side].keeper;
  const post = way * Math.max(slideLimit(0), Math.min(slideLimit(forward), way * slide + GOAL.width / 2));
  yield* glide(STROLL_SECONDS, (share) => send({ type: 'keeper', z: mix(slide, post, share) }));
}

/** The near post, whose half of the goal a standing wall hides already. */
const nearPost = ({ at }: Turn): number => (at.z < 0 ? -1 : 1);

/** He takes his wall off, where the rules allow that, and his keeper rolls to a post. */
function* dropGuard(hands: OpponentHands, turn: Turn): Routine {
  const { side, look, send } = hands;
  if (look().sides[side].may.wall) send({ type: 'lift' });
  yield* sendKeeperToPost(hands, nearPost(turn));
}

/** Ends once `read` has changed so many times. It gives null where there is nothing to count. */
function* awaitChanges<Value>(times: number, read: () => Value | null): Routine {
  for (let [last, changes] = [read(), 0]; changes < times; yield GLANCE) {
    const now = read();
    if (now !== null && now !== last) [last, changes] = [now, changes + 1];
  }
}

function* awaitHeld(seconds: number, holds: () => boolean): Routine {
  for (let held = 0; held < seconds; yield GLANCE) held = holds() ? held + GLANCE : 0;
}

function* runDown(hands: OpponentHands, turn: Turn): Routine {
  while (hands.waited() < TRIGGERS.waitSeconds) yield GLANCE;
  yield* dropGuard(hands, turn);
}

function* doze(hands: OpponentHands, turn: Turn): Routine {
  const toGoal = headingTo(turn.at, goalCentre(turn.end));
  yield* awaitHeld(
    TRIGGERS.backTurnedSeconds,
    () => Math.cos(takersStance(hands).aim - toGoal) < -Math.cos(BACK_TURNED),
  );
  yield* dropGuard(hands, turn);
}

function* followTheAim(hands: OpponentHands, turn: Turn): Routine {
  for (let guarded = 0; ; ) {
    yield* awaitHeld(TRIGGERS.cornerSeconds, () => ![0, guarded].includes(cornerAimedAt(hands, turn)));
    guarded = cornerAimedAt(hands, turn);
    yield* sendKeeperToPost(hands, guarded);
  }
}

function* getDizzy(hands: OpponentHands, turn: Turn): Routine {
  yield* awaitChanges(TRIGGERS.swings, () => cornerAimedAt(hands, turn) || null);
  yield* sendKeeperToPost(hands, nearPost(turn));
}

function* overload(hands: OpponentHands, turn: Turn): Routine {
  yield* awaitChanges(TRIGGERS.footChanges, () => takersStance(hands).foot);
  hands.upset.kicks = OVERLOADED_KICKS;
  yield* dropGuard(hands, turn);
}

/** How a flaw shows while he waits for a kick in open play. */
export const WHILE_WAITING: Readonly<Partial<Record<CharacterFlaw, (hands: OpponentHands, turn: Turn) => Routine>>> = {
  'runs-down': runDown,
  dozes: doze,
  'follows-aim': followTheAim,
  'gets-dizzy': getDizzy,
  overloads: overload,
};

/** Whether his hand shakes at this kick. */
export function isRattled({ side, skill, look, facesRestlessKeeper, upset }: OpponentHands): boolean {
  if (upset.kicks > 0) return true;
  if (skill.flaw === 'needs-calm') return facesRestlessKeeper();
  if (skill.flaw !== 'misjudges-far-wall') return false;
  const { turn, sides } = look();
  const { wall, wallOnPitch } = sides[otherSide(side)];
  if (!turn || turn.wallDistance === null || !wallOnPitch) return false;
  return distance(turn.at, wall.at) > turn.wallDistance + TRIGGERS.farWall;
}
