import { beforeAll, describe, expect, it } from 'vitest';
import { BALL_RADIUS, colourOnTop, extent, liesFlat } from './ball.ts';
import { HALF_LENGTH, HALF_WIDTH } from './dimensions.ts';
import { distance, UP } from './space.ts';
import { distanceToWall, LIFTED } from './stance.ts';
import { only, partsMet, runToRest, tableWith, wallAt } from './testing/scenes.ts';
import { loadPhysics } from './world.ts';

beforeAll(loadPhysics);

describe('a toss', () => {
  it('falls 50/50 and settles flat on the felt', () => {
    const table = tableWith();
    table.placeKicker('home', LIFTED);
    let white = 0;
    for (let seed = 0; seed < 600; seed++) {
      table.toss(seed);
      const { events, seconds } = runToRest(table);
      const { position, rotation } = table.ball;
      expect(only(events, 'rest')).toMatchObject([{ colour: colourOnTop(rotation), stuck: false }]);
      expect(liesFlat(rotation)).toBe(true);
      expect(position.y).toBeCloseTo(extent(rotation, UP), 1);
      expect(seconds).toBeLessThan(2);
      expect(only(events, 'crossed')).toEqual([]);
      if (colourOnTop(rotation) === 'white') white++;
    }
    // Three standard deviations of a fair coin.
    expect(Math.abs(white - 300)).toBeLessThan(37);
  });
});

describe('a drop', () => {
  it('falls clear of a figure that stands on the spot', () => {
    const wall = wallAt({ x: 10, z: 5 }, { lying: true });
    const table = tableWith({ wall });
    for (let seed = 0; seed < 20; seed++) {
      table.drop(wall.at, seed);
      expect(distanceToWall(table.ball.position, wall)).toBeGreaterThan(BALL_RADIUS);
      expect(distance(table.ball.position, wall.at)).toBeLessThan(6);
      expect(only(runToRest(table).events, 'rest')).toMatchObject([{ stuck: false }]);
    }
  });

  it('falls on the pitch, away from goal and keeper, when asked for a spot in the net', () => {
    const table = tableWith();
    table.drop({ x: HALF_LENGTH + 2, z: 0 }, 1);
    expect(partsMet(runToRest(table).events)).toEqual([]);
    expect(table.ball.position.x).toBeLessThan(HALF_LENGTH);
    expect(Math.abs(table.ball.position.z)).toBeLessThan(HALF_WIDTH);
  });
});
