import type { MatchInput } from '../match/input.ts';
import type { LoggedKick } from '../match/kick-log.ts';
import { RULE_SETS } from '../rules/rule-sets.ts';
import { HALF_LENGTH, penaltySpot } from '../table/dimensions.ts';
import { distance, headingTo, type Spot, stepFrom, wrapAngle } from '../table/space.ts';
import type { Limb } from '../table/table-types.ts';
import type { Side } from '../vocabulary.ts';
import type { Attempt, AttemptHistory, AttemptOutcome, AttemptSetup, Exercise } from './exercise.ts';

/** A shorter kick keeps the colour too easily to count. */
export const SHORTEST_PLACING = 8;

const READY: MatchInput = { type: 'ready' };
const NO_WALL: readonly MatchInput[] = [{ type: 'lift' }, READY];

const clearPitch = (at: Spot): AttemptSetup => ({ turn: { side: 'home', at }, opening: { away: NO_WALL } });

/** Left and right by turns, so that no attempt is the last one over again. */
const flank = ({ number }: AttemptHistory): number => (number % 2 === 0 ? 1 : -1);

const saw = ({ events }: Attempt, type: 'goal' | 'out'): boolean => events.some((event) => event.type === type);

const touched = ({ events }: Attempt, side: Side, part: Limb): boolean =>
  events.some((event) => event.type === 'contact' && event.side === side && event.part === part);

const scored = ({ events }: Attempt, side: Side): boolean =>
  events.some((event) => event.type === 'goal' && event.side === side);

function judgeShot(attempt: Attempt): AttemptOutcome {
  if (scored(attempt, 'home')) return 'goal';
  if (touched(attempt, 'away', 'figure')) return 'hit-wall';
  return touched(attempt, 'away', 'keeper') ? 'hit-keeper' : 'missed';
}

function judgePlacing(attempt: Attempt, shortest: number): AttemptOutcome {
  const end = attempt.events.find((event) => event.type === 'kick-ended');
  if (saw(attempt, 'out') || saw(attempt, 'goal')) return 'out';
  if (end?.kind !== 'placing') return end ? 'too-hard' : 'void';
  if (end.length < shortest) return 'nudge';
  return end.kept ? 'kept' : 'lost';
}

function judgeKick(attempt: Attempt): AttemptOutcome {
  const isShot = attempt.events.some((event) => event.type === 'kick-ended' && event.kind === 'shot');
  return isShot ? judgeShot(attempt) : judgePlacing(attempt, 0);
}

export const aim: Exercise = {
  setup: (history) => ({ ...clearPitch({ x: 0, z: 0 }), ring: { x: 20, z: -17 * flank(history), radius: 4.5 } }),
  judge: () => 'off-target',
  isHeld: ({ turn, ring }, { sides, phase }) =>
    ring !== undefined &&
    phase === 'kick' &&
    Math.abs(wrapAngle(sides.home.stance.aim - headingTo(turn.at, ring))) <= ring.radius / distance(turn.at, ring),
};

export const power: Exercise = {
  setup: () => ({ ...clearPitch({ x: -12, z: 0 }), ring: { x: 10, z: 0, radius: 8 } }),
  judge({ setup: { turn, ring }, view }) {
    const ball = view.ball.position;
    if (!ring || distance(ball, ring) <= ring.radius) return 'in-ring';
    const overshoot = distance(turn.at, ball) - distance(turn.at, ring);
    if (Math.abs(overshoot) < ring.radius / 2) return 'off-target';
    return overshoot < 0 ? 'short' : 'long';
  },
};

export const colour: Exercise = {
  setup({ random }) {
    const at = { x: random.between(-25, 5), z: random.between(-18, 18) };
    return { ...clearPitch(at), ring: { ...at, radius: SHORTEST_PLACING } };
  },
  judge: (attempt) => judgePlacing(attempt, SHORTEST_PLACING),
};

export const lob: Exercise = {
  setup(history) {
    const { random, number } = history;
    const at = { x: random.between(8, 16), z: flank(history) * random.between(2, 10) };
    const home: MatchInput[] = number === 0 ? [{ type: 'stance', foot: 'lob' }] : [];
    return { turn: { side: 'home', at }, opening: { home, away: [READY] }, lyingWall: true };
  },
  judge: judgeShot,
};

export const penalties: Exercise = {
  setup: ({ random }) => ({
    turn: { restart: 'penalty', side: 'home', at: penaltySpot(1) },
    opening: { away: [{ type: 'keeper', z: random.between(-1.2, 1.2) }] },
  }),
  judge: judgeShot,
};

/** Inside a post, and clear of a keeper who stays in the middle. */
const cornerOfGoal = (side: number): Spot => ({ x: -HALF_LENGTH, z: side * 2.9 });

const shotAt = (from: Spot, to: Spot, power: number, after: number): AttemptSetup => ({
  turn: { side: 'away', at: from },
  opening: { away: [{ type: 'stance', aim: headingTo(from, to) }] },
  shot: { power, after },
});

const withoutWall = (setup: AttemptSetup): AttemptSetup => ({ ...setup, opening: { ...setup.opening, home: NO_WALL } });

function judgeSave(attempt: Attempt): AttemptOutcome {
  if (scored(attempt, 'away')) return 'conceded';
  if (touched(attempt, 'home', 'keeper')) return 'saved';
  return touched(attempt, 'home', 'figure') ? 'blocked' : 'void';
}

export const wall: Exercise = {
  setup(history) {
    const from = { x: -8, z: 10 * flank(history) };
    const corner = cornerOfGoal(-flank(history));
    const setup = shotAt(from, corner, 0.72, 0.6);
    const aside: MatchInput = { type: 'wall', x: from.x - 20, z: from.z + 8 * flank(history) };
    const ring = { ...stepFrom(from, headingTo(from, corner), RULE_SETS.amateur.wallDistance + 4.5), radius: 3 };
    return { ...setup, ring, opening: { ...setup.opening, home: [aside] } };
  },
  judge: (attempt) => (touched(attempt, 'home', 'figure') && !scored(attempt, 'away') ? 'blocked' : 'past-wall'),
};

/** The shot is slow, and a ring shows where it will go. */
export const keeper: Exercise = {
  setup(history) {
    const corner = cornerOfGoal(flank(history));
    return { ...withoutWall(shotAt({ x: -22, z: 0 }, corner, 0.66, 6)), ring: { ...corner, radius: 1.6 } };
  },
  judge: judgeSave,
};

/** The shots get harder as the drill goes on. */
export const keeping: Exercise = {
  setup({ random, number }) {
    const from = { x: random.between(-26, -14), z: random.between(-12, 12) };
    const corner = cornerOfGoal(random.next() < 0.5 ? -1 : 1);
    return withoutWall(shotAt(from, corner, 0.66 + 0.015 * number, random.between(1.2, 2.2)));
  },
  judge: judgeSave,
};

/** Kicks from a match's log, by turns: each with its lie, its wall and its keeper, and the stance that was taken. */
export const again = (kicks: readonly [LoggedKick, ...LoggedKick[]]): Exercise => ({
  setup({ number }) {
    const { ball, restart, stroke, wall, keeper } = kicks[number % kicks.length] ?? kicks[0];
    const { power: _power, ...stance } = stroke;
    const away: MatchInput[] = [
      wall ? { type: 'wall', ...wall.at, heading: wall.facing, lying: wall.lying } : { type: 'lift' },
      { type: 'let-go' },
      { type: 'keeper', z: keeper.slide, forward: keeper.forward },
      { type: 'dive', towards: keeper.dive > 0.5 ? 1 : keeper.dive < -0.5 ? -1 : 0 },
      ...(restart === 'penalty' ? [] : [READY]),
    ];
    const home: MatchInput[] = number < kicks.length ? [{ type: 'stance', ...stance }] : [];
    const { x, z } = ball.position;
    return { turn: { side: 'home', at: { x, z }, restart }, ball, opening: { home, away } };
  },
  judge: judgeKick,
});

export const PRACTICE_WALLS = ['none', 'standing', 'lying'] as const;
export type PracticeWall = (typeof PRACTICE_WALLS)[number];

/** Play goes on from a placing kick, and comes back to the chosen spot after a shot. */
export const freePlay = (spot: Spot, walls: PracticeWall): Exercise => ({
  setup({ placedAt }) {
    const opening = { away: walls === 'none' ? NO_WALL : [READY] };
    return { turn: { side: 'home', at: placedAt ?? spot }, opening, lyingWall: walls === 'lying' };
  },
  judge: judgeKick,
});
