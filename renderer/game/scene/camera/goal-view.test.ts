import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENDS, FIGURE_HEIGHT, goalCentre } from '../../../../core/game/table/dimensions.ts';
import { keeperPose } from '../../../../core/game/table/keeping.ts';
import { above, headingTo, turnToHeading, UNTURNED, vector } from '../../../../core/game/table/space.ts';
import { MARGINS } from '../../play/hud/margins.ts';
import { EMPTY_TABLE } from '../scene-model.ts';
import { eyeOf } from './framing.ts';
import { goalView } from './goal-view.ts';
import { Projection } from './projection.ts';
import { isInSight, obstaclesOf } from './sight-lines.ts';

const between = (low, high) => fc.integer({ min: 10 * low, max: 10 * high }).map((tenths) => tenths / 10);

test('a keeper hides a ball behind him from the front, but not from the side', () => {
  const [ball, obstacles] = [vector(55, 0.6, 0), obstaclesOf(EMPTY_TABLE)];
  expect([vector(30, 6, 0), vector(55, 12, 30)].map((eye) => isInSight(eye, ball, obstacles))).toEqual([false, true]);
});

test('from wherever a goal is scored, its picture holds the ball and the scorer, clear of the captions and the keeper', () => {
  const goal = fc.record({
    end: fc.constantFrom(...ENDS),
    from: fc.record({ x: between(-50, 45), z: between(-33, 33) }),
    ball: fc.record({ x: between(54, 56), z: between(-3, 3) }),
    keeper: fc.record({ slide: between(-3, 3), forward: between(0, 6), dive: between(-1, 1) }),
    size: fc.constantFrom({ width: 1920, height: 1080 }, { width: 1024, height: 768 }),
  });
  fc.assert(
    fc.property(goal, ({ end, from, ball, keeper, size }) => {
      const [feet, position] = [vector(end * from.x, 0, from.z), vector(end * ball.x, 0.55, ball.z)];
      const home = { position: feet, rotation: turnToHeading(headingTo(feet, goalCentre(end))), hand: null };
      const poses = {
        ball: { position, rotation: UNTURNED },
        kickers: { home, away: null },
        keepers: { home: keeperPose(-end, { slide: 0, forward: 0, dive: 0 }), away: keeperPose(end, keeper) },
      };
      const view = goalView(
        { kind: 'goal', poses, scorer: 'home' },
        { ...MARGINS.show, aspect: size.width / size.height },
      );
      const projection = new Projection();
      projection.aim(view, { left: 0, top: 0, ...size });
      for (const point of [position, feet, above(feet, FIGURE_HEIGHT)]) {
        const { x, y } = projection.tableToScreen(point);
        const [across, down] = [x / size.width, y / size.height];
        expect(Math.min(across, 1 - across, down - MARGINS.show.top, 1 - MARGINS.show.bottom - down)).toBeGreaterThan(
          0,
        );
      }
      const keepers = obstaclesOf(poses).filter(({ pose }) => pose === poses.keepers.away);
      expect(isInSight(eyeOf(view), position, keepers)).toBe(true);
    }),
    { seed: 3, numRuns: 40 },
  );
});
