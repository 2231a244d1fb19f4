import { Triangle, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { WHITE_AXIS } from '../../../../core/game/table/ball.ts';
import { FIGURE_HEIGHT } from '../../../../core/game/table/dimensions.ts';
import { FEET, KEEPER, LEG } from '../../../../core/game/table/figures.ts';
import { footShape } from '../../../../core/game/table/foot-shape.ts';
import { KITS } from '../../../../core/kit.ts';
import { COMPLEXIONS } from './anatomy.ts';
import { ballShape } from './ball-shape.ts';
import { handShape } from './hand-shape.ts';
import { keeperBody } from './keeper-shapes.ts';
import { kickerBody, kickerButton, kickingLeg } from './kicker-shapes.ts';

const OUTFIT = { ...KITS.red, ...COMPLEXIONS.home };

function boundsOf(geometry) {
  geometry.computeBoundingBox();
  return geometry.boundingBox;
}

test('the ball is white on just the half that the referee reads as white, and every face looks outwards', () => {
  const ball = ballShape({ white: '#ffffff', black: '#000000' }).toNonIndexed();
  const area = [0, 0];
  for (let first = 0; first < ball.attributes.position.count; first += 3) {
    const triangle = new Triangle().setFromAttributeAndIndices(ball.attributes.position, first, first + 1, first + 2);
    const normal = triangle.getNormal(new Vector3());
    const whiteness = ball.attributes.color.getX(first);
    expect(normal.dot(triangle.a)).toBeGreaterThan(0);
    expect(whiteness).toBe(normal.dot(WHITE_AXIS) > 0 ? 1 : 0);
    area[whiteness] += triangle.getArea();
  }
  expect(area[0]).toBeCloseTo(area[1]);
});

test('the figures are as tall as the bodies that the ball meets', () => {
  expect(Math.abs(boundsOf(kickerButton(10)).max.y - FIGURE_HEIGHT)).toBeLessThan(0.15);
  expect(Math.abs(boundsOf(keeperBody(OUTFIT, 10)).max.y - KEEPER.body.centre.y - KEEPER.body.half.y)).toBeLessThan(
    0.15,
  );
});

test.each(FEET)('the %s boot ends where that foot strikes the ball', (foot) => {
  const { position } = kickingLeg(OUTFIT, foot, 10).attributes;
  const lowDown = Array.from({ length: position.count }, (_, at) => at).filter(
    (at) => position.getY(at) < 0.6 - LEG.length,
  );
  expect(Math.max(...lowDown.map((at) => position.getX(at)))).toBeCloseTo(
    footShape(foot).bounds.centre.x + footShape(foot).bounds.half.x,
    1,
  );
});

test('no shape has a vertex or a normal that is not a number', () => {
  for (const shape of [kickerBody(OUTFIT, 10), kickingLeg(OUTFIT, 'lob', 10), keeperBody(OUTFIT, 10), handShape(10)]) {
    expect([...shape.attributes.position.array, ...shape.attributes.normal.array].every(Number.isFinite)).toBe(true);
  }
});
