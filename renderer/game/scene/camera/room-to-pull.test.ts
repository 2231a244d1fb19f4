import { expect, test } from 'vitest';
import { goalCentre } from '../../../../core/game/table/dimensions.ts';
import { above, distance } from '../../../../core/game/table/space.ts';
import { PULL } from '../../input/pointer-strokes.ts';
import { MARGINS } from '../../play/hud/margins.ts';
import { Projection } from './projection.ts';
import { directedView } from './views.ts';

const SPOTS = Array.from({ length: 21 * 13 }, (_, at) => ({
  x: 5.1 * (at % 21) - 51,
  z: 5.6 * Math.floor(at / 21) - 33.6,
}));

test.each([1280, 1152])('at %i x 720, a full pull from the ball away from the goal stays in the picture', (width) => {
  const projection = new Projection();
  const tight = [1, -1].flatMap((attacked) =>
    SPOTS.filter((at) => {
      const subject = { side: 'home', at, attacked, shotIsOn: distance(at, goalCentre(attacked)) <= 64 };
      const view = directedView(subject, [], { ...MARGINS.playing, aspect: width / 720 });
      projection.aim(view, { left: 0, top: 0, width, height: 720 });
      const [ball, goal] = [at, goalCentre(attacked)].map((spot) => projection.tableToScreen(above(spot, 0.6)));
      const back = (720 * (PULL.slack + PULL.full)) / Math.hypot(goal.x - ball.x, goal.y - ball.y);
      const [x, y] = [ball.x - back * (goal.x - ball.x), ball.y - back * (goal.y - ball.y)];
      return x < 0 || x > width || y > 720;
    }),
  );
  expect(tight).toEqual([]);
});
