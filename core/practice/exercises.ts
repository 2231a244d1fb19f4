import type { MatchInput } from '../match/input.ts';
import { nearestLegalWall, wallFacingBall } from '../match/positions.ts';
import { restartAt } from '../rules/state.ts';
import type { Turn } from '../rules/terms.ts';
import { WALL_DISTANCE } from '../rules/walls.ts';
import { goalCentre, HALF_LENGTH, penaltySpot } from '../table/dimensions.ts';
import { distance, headingTo, type Spot, stepFrom, wrapAngle } from '../table/space.ts';
import type { Limb } from '../table/table-types.ts';
import type { Side } from '../vocabulary.ts';
import type { Attempt, Exercise, Occasion, Result, Task } from './exercise.ts';

/** A shorter kick keeps the colour too easily to count. */
export const SHORTEST_PLACING = 8;

const READY: MatchInput = { type: 'ready' };
const NO_WALL: readonly MatchInput[] = [{ type: 'lift' }, READY];

const openPlay = (side: Side, at: Spot): Turn => restartAt(null, side, at);
const clearPitch = (at: Spot): Task => ({ turn: openPlay('home', at), opening: { away: NO_WALL } });

/** Left and right by turns, so that no attempt is the last one over again. */
const flank = ({ number }: Occasion): number => (number % 2 === 0 ? 1 : -1);

const saw = ({ events }: Attempt, type: 'goal' | 'out'): boolean => events.some((event) => event.type === type);

const touched = ({ events }: Attempt, side: Side, part: Limb): boolean =>
  events.some((event) => event.type === 'contact' && event.side === side && event.part === part);

const scored = ({ events }: Attempt, side: Side): boolean =>
  events.some((event) => event.type === 'goal' && event.side === side);

/** The partner lays his kicker squarely in the way, as near as he may. */
function lyingWall(turn: Turn): readonly MatchInput[] {
  const wanted = wallFacingBall(turn.at, stepFrom(turn.at, headingTo(turn.at, goalCentre(1)), 1), true);
  const wall = nearestLegalWall(turn, 1, wanted);
  return wall ? [{ type: 'wall', ...wall.at, lying: true }, { type: 'let-go' }, READY] : NO_WALL;
}

function judgeShot(attempt: Attempt): Result {
  if (scored(attempt, 'home')) return 'goal';
  if (touched(attempt, 'away', 'figure')) return 'hit-wall';
  return touched(attempt, 'away', 'keeper') ? 'hit-keeper' : 'missed';
}

function judgePlacing(attempt: Attempt, shortest: number): Result {
  const end = attempt.events.find((event) => event.type === 'kick-ended');
  if (saw(attempt, 'out') || saw(attempt, 'goal')) return 'out';
  if (end?.kind !== 'placing') return end ? 'too-hard' : 'void';
  if (end.length < shortest) return 'nudge';
  return end.kept ? 'kept' : 'lost';
}

export const aim: Exercise = {
  task: (occasion) => ({ ...clearPitch({ x: 0, z: 0 }), ring: { x: 20, z: -17 * flank(occasion), radius: 4.5 } }),
  judge: () => 'off-target',
  isHeld: ({ turn, ring }, { sides, phase }) =>
    ring !== undefined &&
    phase === 'kick' &&
    Math.abs(wrapAngle(sides.home.stance.aim - headingTo(turn.at, ring))) <= ring.radius / distance(turn.at, ring),
};

export const power: Exercise = {
  task: () => ({ ...clearPitch({ x: -12, z: 0 }), ring: { x: 10, z: 0, radius: 8 } }),
  judge({ task: { turn, ring }, view }) {
    const ball = view.ball.position;
    if (!ring || distance(ball, ring) <= ring.radius) return 'in-ring';
    const overshoot = distance(turn.at, ball) - distance(turn.at, ring);
    if (Math.abs(overshoot) < ring.radius / 2) return 'off-target';
    return overshoot < 0 ? 'short' : 'long';
  },
};

export const colour: Exercise = {
  task({ random }) {
    const at = { x: random.between(-25, 5), z: random.between(-18, 18) };
    return { ...clearPitch(at), ring: { ...at, radius: SHORTEST_PLACING } };
  },
  judge: (attempt) => judgePlacing(attempt, SHORTEST_PLACING),
};

export const lob: Exercise = {
  task(occasion) {
    const { random, number } = occasion;
    const turn = openPlay('home', { x: random.between(8, 16), z: flank(occasion) * random.between(2, 10) });
    const home: MatchInput[] = number === 0 ? [{ type: 'stance', foot: 'lob' }] : [];
    return { turn, opening: { home, away: lyingWall(turn) } };
  },
  judge: judgeShot,
};

export const penalties: Exercise = {
  task: ({ random }) => ({
    turn: restartAt('penalty', 'home', penaltySpot(1)),
    opening: { away: [{ type: 'keeper', z: random.between(-1.2, 1.2) }] },
  }),
  judge: judgeShot,
};

/** Inside a post, and clear of a keeper who stays in the middle. */
const cornerOfGoal = (side: number): Spot => ({ x: -HALF_LENGTH, z: side * 2.9 });

const shotAt = (from: Spot, to: Spot, power: number, after: number): Task => ({
  turn: openPlay('away', from),
  opening: { away: [{ type: 'stance', aim: headingTo(from, to) }] },
  shot: { power, after },
});

const withoutWall = (task: Task): Task => ({ ...task, opening: { ...task.opening, home: NO_WALL } });

function judgeSave(attempt: Attempt): Result {
  if (scored(attempt, 'away')) return 'conceded';
  if (touched(attempt, 'home', 'keeper')) return 'saved';
  return touched(attempt, 'home', 'figure') ? 'blocked' : 'void';
}

export const wall: Exercise = {
  task(occasion) {
    const from = { x: -8, z: 10 * flank(occasion) };
    const corner = cornerOfGoal(-flank(occasion));
    const task = shotAt(from, corner, 0.72, 0.6);
    const aside: MatchInput = { type: 'wall', x: from.x - 20, z: from.z + 8 * flank(occasion) };
    const ring = { ...stepFrom(from, headingTo(from, corner), WALL_DISTANCE + 4.5), radius: 3 };
    return { ...task, ring, opening: { ...task.opening, home: [aside] } };
  },
  judge: (attempt) => (touched(attempt, 'home', 'figure') && !scored(attempt, 'away') ? 'blocked' : 'past-wall'),
};

/** The shot is slow, and a ring shows where it will go. */
export const keeper: Exercise = {
  task(occasion) {
    const corner = cornerOfGoal(flank(occasion));
    return { ...withoutWall(shotAt({ x: -22, z: 0 }, corner, 0.66, 6)), ring: { ...corner, radius: 1.6 } };
  },
  judge: judgeSave,
};

/** The shots get harder as the drill goes on. */
export const keeping: Exercise = {
  task({ random, number }) {
    const from = { x: random.between(-26, -14), z: random.between(-12, 12) };
    const corner = cornerOfGoal(random.next() < 0.5 ? -1 : 1);
    return withoutWall(shotAt(from, corner, 0.66 + 0.015 * number, random.between(1.2, 2.2)));
  },
  judge: judgeSave,
};

export const PRACTICE_WALLS = ['none', 'standing', 'lying'] as const;
export type PracticeWall = (typeof PRACTICE_WALLS)[number];

/** Play goes on from a placing kick, and comes back to the chosen spot after a shot. */
export const freePlay = (spot: Spot, walls: PracticeWall): Exercise => ({
  task({ placedAt }) {
    const turn = openPlay('home', placedAt ?? spot);
    return { turn, opening: { away: walls === 'lying' ? lyingWall(turn) : walls === 'none' ? NO_WALL : [READY] } };
  },
  judge(attempt) {
    const isShot = attempt.events.some((event) => event.type === 'kick-ended' && event.kind === 'shot');
    return isShot ? judgeShot(attempt) : judgePlacing(attempt, 0);
  },
});
