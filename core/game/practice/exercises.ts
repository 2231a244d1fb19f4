import type { MatchInput } from '../match/input.ts';
import { goalCentre, HALF_LENGTH, penaltySpot } from '../table/dimensions.ts';
import { cornerSpot } from '../table/pitch.ts';
import { distance, headingTo, type Spot, stepFrom } from '../table/space.ts';
import { MAX_GAP, MAX_OFFSET } from '../table/stance.ts';
import type { AttemptHistory, AttemptSetup, Exercise } from './exercise.ts';
import { judgeKick, judgePlacing, judgeSave, judgeShot, judgeWall, SHORTEST_PLACING } from './judging.ts';
import { DRILL_ATTEMPTS } from './record.ts';

export const READY: MatchInput = { type: 'ready' };
const NO_WALL: readonly MatchInput[] = [{ type: 'lift' }, READY];

const clearPitch = (at: Spot): AttemptSetup => ({ turn: { side: 'home', at }, opening: { away: NO_WALL } });

/** Alternates between left and right, so that no attempt repeats the one before. */
const flank = ({ number }: AttemptHistory): number => (number % 2 === 0 ? 1 : -1);

export const place: Exercise = {
  setup: (history) => ({ ...clearPitch({ x: -8, z: 0 }), ring: { x: 12, z: -10 * flank(history), radius: 8 } }),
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
  judge: judgePlacing,
};

/** The keeper stands at a post, so that most of the goal is open. */
export const shoot: Exercise = {
  setup: (history) => ({
    turn: { side: 'home', at: { x: 24, z: 4 * flank(history) } },
    opening: { away: [{ type: 'keeper', z: 4 * flank(history) }, ...NO_WALL] },
  }),
  judge: judgeShot,
};

/** The shares of the most loft and curl that show that the learner has found both. */
const ENOUGH = { loft: 0.2, curl: 0.3 } as const;

export const shape: Exercise = {
  setup: shoot.setup,
  judge({ events }) {
    const { gap = 0, offset = 0 } = events.find((event) => event.type === 'kick')?.stance ?? {};
    if (gap < ENOUGH.loft * MAX_GAP) return 'no-loft';
    return Math.abs(offset) < ENOUGH.curl * MAX_OFFSET ? 'no-curl' : 'shaped';
  },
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

/** From so near, the ball has to rise over the wall and be under the bar a few centimetres later. */
export const chip: Exercise = {
  setup(history) {
    const at = stepFrom(goalCentre(1), Math.PI + flank(history) * history.random.between(0.05, 0.4), 31);
    const home: MatchInput[] = history.number === 0 ? [{ type: 'stance', foot: 'all-round' }] : [];
    return { turn: { side: 'home', at }, opening: { home, away: [READY] }, lyingWall: true };
  },
  judge: judgeShot,
};

/** Five corners from each side. The first of each presets the loft and spin. The keeper is at the far post. */
export const corner: Exercise = {
  setup({ number }) {
    const side = number < DRILL_ATTEMPTS / 2 ? 1 : -1;
    const at = cornerSpot(1, { x: HALF_LENGTH, z: side });
    const home: MatchInput[] =
      number % (DRILL_ATTEMPTS / 2) === 0 ? [{ type: 'stance', foot: 'lob', gap: 2.2, offset: side * MAX_OFFSET }] : [];
    const away: MatchInput[] = [{ type: 'keeper', z: -3 * side }, ...NO_WALL];
    return { turn: { restart: 'corner', side: 'home', at }, opening: { home, away } };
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

/** The wall starts out of the way, and the partner's stance is all that shows which corner he will drive at. */
export const wallDrill = (from: (history: AttemptHistory) => Spot): Exercise => ({
  setup(history) {
    const { x, z } = from(history);
    const setup = shotAt({ x, z }, cornerOfGoal(history.random.next() < 0.5 ? -1 : 1), 0.8, 0.6);
    const aside: MatchInput = { type: 'wall', x: x - 10, z: z - 22 * Math.sign(z || 1) };
    return { ...setup, opening: { ...setup.opening, home: [aside] } };
  },
  judge: judgeWall,
});

export const walling = wallDrill((history) => ({
  x: history.random.between(-14, 8),
  z: flank(history) * history.random.between(2, 24),
}));

/** The shot is slow, and a ring shows where it will go. */
export const keeper: Exercise = {
  setup(history) {
    const corner = cornerOfGoal(flank(history));
    return { ...withoutWall(shotAt({ x: -22, z: 0 }, corner, 0.66, 4)), ring: { ...corner, radius: 1.6 } };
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
