import type { KickPosition } from '../coach/position.ts';
import { wallFacingBall } from '../match/positions.ts';
import type { Stroke } from '../opponent/plan-types.ts';
import { type Lie, restartPose } from '../table/ball.ts';
import type { Foot } from '../table/figures.ts';
import { ratingOfPuzzle } from './rating.ts';

/** Score in one, score in two keeping the colour, curl it in, or stop this shot. */
export const TASKS = ['one', 'two', 'curl', 'stop'] as const;
export type Task = (typeof TASKS)[number];

/** A position and a task, seen by the taker, who attacks +x. Puzzles are played by the amateur rules. */
export type Puzzle = KickPosition & {
  readonly rating: number;
} & ({ readonly task: Exclude<Task, 'stop'> } | { readonly task: 'stop'; readonly shot: Stroke });

/** A puzzle as the catalogue lists it, in centimetres and degrees. The wall faces the ball. */
export type PuzzleRow = readonly [
  task: Task,
  /** Of the scripted person's attempts. */
  percentSolved: number,
  ball: readonly [x: number, z: number, face: Lie['face'], heading: number],
  wall: readonly [x: number, z: number, posture: 'standing' | 'lying'] | null,
  keeper: readonly [slide: number, forward: number],
  shot?: readonly [foot: Foot, aim: number, gap: number, offset: number, power: number],
];

export const DEGREE = Math.PI / 180;

export function puzzleOf([task, percent, [x, z, face, heading], wall, [slide, forward], shot]: PuzzleRow): Puzzle {
  const position = {
    rating: ratingOfPuzzle(percent),
    restart: null,
    ball: restartPose({ x, z }, 'white', { face, heading: heading * DEGREE }),
    wall: wall && wallFacingBall({ x, z }, { x: wall[0], z: wall[1] }, wall[2] === 'lying'),
    keeper: { slide, forward, dive: 0 },
  };
  if (task !== 'stop') return { ...position, task };
  if (!shot) throw new Error('There is no shot to stop.');
  const [foot, aim, gap, offset, power] = shot;
  return { ...position, task, shot: { foot, aim: aim * DEGREE, gap, offset, power } };
}

/** A player would not tell two places apart that are nearer than this, in centimetres. */
const SAME_PLACE = 1.5;

const isNear = (
  [x, z]: readonly [number, number, ...unknown[]],
  [otherX, otherZ]: readonly [number, number, ...unknown[]],
): boolean => Math.hypot(x - otherX, z - otherZ) < SAME_PLACE;

/** Whether two puzzles have the same task, and ball, wall and keeper in about the same places. */
export function areAlike([task, , ball, wall, keeper]: PuzzleRow, other: PuzzleRow): boolean {
  const [otherTask, , otherBall, otherWall, otherKeeper] = other;
  const isSameWall = wall && otherWall ? isNear(wall, otherWall) && wall[2] === otherWall[2] : wall === otherWall;
  return task === otherTask && isNear(ball, otherBall) && isSameWall && isNear(keeper, otherKeeper);
}
