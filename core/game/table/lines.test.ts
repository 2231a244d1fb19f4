import { describe, expect, it } from 'vitest';
import { BALL_FACES, BALL_INRADIUS, lyingPose } from './ball.ts';
import { GOAL, HALF_LENGTH, HALF_WIDTH, PENALTY_AREA, PITCH } from './dimensions.ts';
import { LineWatch } from './lines.ts';
import { type Vector, vector } from './space.ts';
import type { TableEvent } from './table-types.ts';

/** With its squares facing along the axes, the ball reaches exactly BALL_INRADIUS along each. */
const { rotation } = lyingPose({ x: 0, z: 0 }, BALL_FACES[4]!);

function follow(start: Vector, ...path: Vector[]) {
  const watch = new LineWatch({ position: start, rotation });
  const events: TableEvent[] = [];
  for (const position of path) watch.follow({ position, rotation }, events);
  return events;
}

const low = (x: number, z: number) => vector(x, BALL_INRADIUS, z);

describe('the lines', () => {
  it.each([
    ['side', (beyond: number) => low(10, HALF_WIDTH + beyond)],
    ['end', (beyond: number) => low(-HALF_LENGTH - beyond, 30)],
    ['goal', (beyond: number) => low(HALF_LENGTH + beyond, 2)],
    ['end', (beyond: number) => vector(HALF_LENGTH + beyond, GOAL.height + 1, 0)],
  ])('count a ball as over the %s line only when all of it is, and only once', (line, at) => {
    expect(follow(at(-1), at(BALL_INRADIUS - 0.01))).toEqual([]);
    expect(follow(at(-1), at(BALL_INRADIUS + 0.01), at(-1), at(2))).toMatchObject([{ type: 'crossed', line }]);
  });

  it('give the line that was crossed first, and the place, when one step crosses two', () => {
    const over = low(HALF_LENGTH + 2, HALF_WIDTH + 2);
    expect(follow(low(HALF_LENGTH - 3, HALF_WIDTH - 1), over)).toMatchObject([
      { line: 'side', at: { z: expect.closeTo(HALF_WIDTH + BALL_INRADIUS) } },
    ]);
    expect(follow(low(HALF_LENGTH - 1, HALF_WIDTH - 3), over)).toMatchObject([{ line: 'end', end: 1 }]);
  });

  it.each([
    ['centre-circle', 0, PITCH.circleRadius, 1],
    ['penalty-area', 45, HALF_LENGTH - PENALTY_AREA.depth, -1],
  ])('belong to the %s', (area, start, line, way) => {
    expect(follow(low(start, 0), low(line + way * (BALL_INRADIUS - 0.01), 0))).toEqual([]);
    expect(follow(low(start, 0), low(line + way * (BALL_INRADIUS + 0.01), 0))).toEqual([
      { type: 'left', area, end: 1 },
    ]);
  });
});
