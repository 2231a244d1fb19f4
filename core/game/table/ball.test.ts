import { describe, expect, it } from 'vitest';
import { createRandom } from '../../random.ts';
import {
  BALL_CORNERS,
  BALL_FACES,
  BALL_INRADIUS,
  COLOURS,
  colourOnTop,
  extent,
  liesFlat,
  lyingPose,
  restartPose,
  WHITE_AXIS,
} from './ball.ts';
import {
  combine,
  cross,
  dot,
  FORWARD,
  length,
  RIGHT,
  rotate,
  scale,
  subtract,
  toTable,
  turnAbout,
  UP,
  unit,
  vector,
} from './space.ts';

describe('the ball', () => {
  it.each(COLOURS)('has three squares and four triangles in %s', (colour) => {
    const sides = BALL_FACES.filter((face) => face.colour === colour).map((face) => face.corners.length);
    expect(sides).toEqual([4, 4, 4, 3, 3, 3, 3]);
  });

  it('lies flat on each face, with the colour of the opposite face on top', () => {
    for (const face of BALL_FACES) {
      const pose = lyingPose({ x: 3, z: -4 }, face, 1.1);
      const onFelt = BALL_CORNERS.filter((corner) => Math.abs(toTable(pose, corner).y) < 1e-9);
      expect(onFelt).toHaveLength(face.corners.length);
      expect(colourOnTop(pose.rotation)).toBe(face.colour);
      expect(liesFlat(pose.rotation)).toBe(true);
      expect(liesFlat(combine(turnAbout(RIGHT, 0.1), pose.rotation))).toBe(false);
    }
  });

  it('is set down in the same lie for either colour and either end', () => {
    const [white, black] = COLOURS.map((colour) => restartPose({ x: 0, z: 0 }, colour));
    const [whiteHalf, blackHalf] = [
      rotate(white!.rotation, WHITE_AXIS),
      rotate(black!.rotation, scale(WHITE_AXIS, -1)),
    ];
    expect([white!.position.y, black!.position.y]).toEqual([
      expect.closeTo(BALL_INRADIUS),
      expect.closeTo(BALL_INRADIUS),
    ]);
    expect(length(subtract(whiteHalf, blackHalf))).toBeCloseTo(0);
    expect(whiteHalf).toMatchObject({ x: expect.closeTo(0), y: expect.closeTo(1 / Math.sqrt(3)) });
  });

  it('shows no colour when it is level', () => {
    const axis = cross(WHITE_AXIS, FORWARD);
    expect(colourOnTop(turnAbout(unit(axis), Math.acos(WHITE_AXIS.x)))).toBeNull();
  });

  it('reaches as far as its furthest corner, however it is turned', () => {
    const random = createRandom(1);
    for (let sample = 0; sample < 50; sample++) {
      const rotation = turnAbout(
        unit(vector(random.normal(1), random.normal(1), random.normal(1))),
        random.between(0, 6),
      );
      const furthest = Math.max(...BALL_CORNERS.map((corner) => dot(rotate(rotation, corner), UP)));
      expect(extent(rotation, UP)).toBeCloseTo(furthest, 9);
    }
  });
});
