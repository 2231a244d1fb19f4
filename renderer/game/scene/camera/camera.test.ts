import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOARD, ENDS, GOAL, goalCentre } from '../../../../core/game/table/dimensions.ts';
import { above, distance, length, subtract, vector } from '../../../../core/game/table/space.ts';
import { MARGINS } from '../../play/hud/margins.ts';
import { sideClearOf } from './close-up.ts';
import { CameraFlight } from './flight.ts';
import { eyeOf, including } from './framing.ts';
import { Projection } from './projection.ts';
import { defenderView, directedView, kickerView, overheadView, replayView, wholeTableView } from './views.ts';

const WINDOWS = [
  { width: 1366, height: 768 },
  { width: 3840, height: 2160 },
  { width: 3440, height: 1440 },
  { width: 1024, height: 768 },
  { width: 768, height: 1024 },
];
const SEEDED = { seed: 7, numRuns: 200 };

const pictureOf = ({ width, height }) => ({ aspect: width / height, ...MARGINS.playing });
const within = (half) => fc.integer({ min: -10 * half, max: 10 * half }).map((tenths) => tenths / 10);
const anySpot = fc.record({ x: within(53), z: within(35) });
const anyEnd = fc.constantFrom(...ENDS);
const anyWindow = fc.constantFrom(...WINDOWS);

function projectionOf(view, window) {
  const projection = new Projection();
  projection.aim(view, { left: 30, top: 50, ...window });
  return projection;
}

/** How far a point is from the nearest edge of the picture or bar of the HUD, as a share of the picture. */
function room(view, window, point) {
  const { x, y } = projectionOf(view, window).tableToScreen(point);
  const { top, bottom } = pictureOf(window);
  return Math.min(x / window.width, 1 - x / window.width, y / window.height - top, 1 - bottom - y / window.height);
}

describe.each([wholeTableView, overheadView])('%o', (viewFor) => {
  test.each(WINDOWS)('fills $width x $height with the whole felt, clear of the HUD', (window) => {
    const corners = ENDS.flatMap((x) => ENDS.map((z) => vector((x * BOARD.length) / 2, 0, (z * BOARD.width) / 2)));
    const least = Math.min(...corners.map((corner) => room(viewFor(pictureOf(window)), window, corner)));
    expect(least).toBeGreaterThan(-1e-9);
    expect(least).toBeLessThan(0.02);
  });

  test('has +x to the right and -z up', () => {
    const { right, up } = projectionOf(viewFor(pictureOf(WINDOWS[0])), WINDOWS[0]).directions();
    expect(distance(right, { x: 1, z: 0 })).toBeCloseTo(0);
    expect(distance(up, { x: 0, z: -1 })).toBeCloseTo(0);
  });
});

const FOLLOWING = {
  kicker: kickerView,
  defender: defenderView,
  directed: (at, attacked, picture) => directedView({ at, attacked, shotIsOn: at.x * attacked > 0 }, [], picture),
  replay: (ball, end, picture) => replayView(ball, above(ball, 0.5), end, picture),
};

describe.each(Object.entries(FOLLOWING))('the %s camera', (_, viewFor) => {
  test('shows ball and goal from above the rails, wherever the ball lies', async () => {
    await fc.assert(
      fc.property(anySpot, anyEnd, anyWindow, (ball, end, window) => {
        const view = viewFor(ball, end, pictureOf(window));
        expect(room(view, window, above(ball, 0.5))).toBeGreaterThan(0);
        expect(room(view, window, above(goalCentre(end), 6))).toBeGreaterThan(0);
        expect(eyeOf(view).y).toBeGreaterThan(BOARD.railHeight);
      }),
      SEEDED,
    );
  });

  test('maps the pointer and the screen directions onto the table', async () => {
    await fc.assert(
      fc.property(anySpot, anyEnd, anyWindow, (ball, end, window) => {
        const projection = projectionOf(viewFor(ball, end, pictureOf(window)), window);
        const at = projection.tableToScreen(above(ball, 0));
        expect(distance(projection.pointerToTable(at.x + 30, at.y + 50)!, ball)).toBeCloseTo(0, 3);

        const { right, up } = projection.directions();
        const stepped = ({ x, z }) => projection.tableToScreen(vector(ball.x + x, 0, ball.z + z));
        expect(stepped(right).x).toBeGreaterThan(at.x);
        expect(stepped(right).y).toBeCloseTo(at.y, 3);
        expect(stepped(up).y).toBeLessThan(at.y);
      }),
      SEEDED,
    );
  });
});

test('when a shot is on, the goal’s mouth is seen from the front, and both it and the ball are large', async () => {
  const window = { width: 1280, height: 720 };
  await fc.assert(
    fc.property(anySpot, anyEnd, ({ x, z }, attacked) => {
      const at = { x: attacked * Math.abs(x), z };
      const view = directedView({ at, attacked, shotIsOn: true }, [], pictureOf(window));
      const projection = projectionOf(view, window);
      const pixelsAcross = (spot, width) => {
        const [left, right] = ENDS.map((side) =>
          projection.tableToScreen(vector(spot.x, 0, spot.z + (side * width) / 2)),
        );
        return Math.abs(left.x - right.x);
      };
      expect(attacked * Math.cos(view.yaw)).toBeGreaterThan(0.86);
      expect(pixelsAcross(goalCentre(attacked), GOAL.width)).toBeGreaterThan(60);
      expect(pixelsAcross(at, 1.5)).toBeGreaterThan(14);
    }),
    SEEDED,
  );
});

test('a pointer above the horizon is on no spot of the table', () => {
  const level = { yaw: 0, pitch: 0.05, lens: 0.6, focus: vector(0, 4, 0), distance: 30 };
  expect(projectionOf(level, WINDOWS[0]).pointerToTable(600, 60)).toBeNull();
});

test('the close-up gives way to a ball behind it, and comes back', () => {
  const place = { inset: 0.02, top: 0.14, diameter: 0.17 };
  expect(sideClearOf([{ x: 1290, y: 170 }], { ...place, side: 'right' }, WINDOWS[0])).toBe('left');
  expect(sideClearOf([{ x: 1290, y: 170 }], { ...place, side: 'left' }, WINDOWS[0])).toBe('left');
  expect(sideClearOf([{ x: 1290, y: 400 }], { ...place, side: 'left' }, WINDOWS[0])).toBe('right');
});

describe('a flight', () => {
  const picture = pictureOf(WINDOWS[0]);
  const from = kickerView({ x: 40, z: 10 }, 1, picture);
  const to = kickerView({ x: 40, z: 10 }, -1, picture);

  function travel(ball = vector(40, 0.5, 10)) {
    const flight = new CameraFlight();
    const keepInView = (view) => including(view, ball, picture);
    return [from, ...Array(240).fill(to)].map((wanted) => flight.follow(wanted, 1 / 60, keepInView));
  }

  test('changes ends without a jump, and comes to a complete rest', () => {
    const views = travel();
    const strides = views.slice(1).map((view, frame) => length(subtract(eyeOf(view), eyeOf(views[frame]))));
    expect(strides[0]).toBeLessThan(Math.max(...strides) / 2);
    expect(Math.max(...strides)).toBeLessThan(12);
    expect(views.at(-1)).toEqual(to);
  });

  test('never loses the ball on the way, even one that flies high or behind it', async () => {
    await fc.assert(
      fc.property(anySpot, fc.integer({ min: 1, max: 40 }), (spot, height) => {
        const ball = above(spot, height);
        expect(Math.min(...travel(ball).map((view) => room(view, WINDOWS[0], ball)))).toBeGreaterThan(-1e-6);
      }),
      { ...SEEDED, numRuns: 30 },
    );
  });
});
