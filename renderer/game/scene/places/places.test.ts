import { Box3, Color, IcosahedronGeometry, Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { BALL_COLOUR_PAIRS, PLACES } from '../../../../core/api/scene-settings.ts';
import { BOARD, HALF_LENGTH, HALF_WIDTH } from '../../../../core/game/table/dimensions.ts';
import { LEVELS } from '../../../../core/vocabulary.ts';
import { BALL_FINISH, BALL_PAINTS } from '../ball-paints.ts';
import { lightOnPaint } from '../drawing/light.ts';
import { GOLD, SKY, WHITE } from '../guides/draw-guides.ts';
import { rgb } from '../shapes/paint.ts';
import { GREY_GAIN } from '../table/textures.ts';
import { shapeOf } from './place.ts';
import { PLACES_BY_NAME, piecesOf } from './registry.ts';

/** What becomes of linear red, green and blue. From Machado, Oliveira and Fernandes (2009), at full severity. */
const EYES = {
  'all colours': [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};

const clipped = (value) => Math.min(1, Math.max(0, value));

/** The luminance of a colour on the screen, to such eyes. */
function luminance(shown, eyes) {
  const linear = new Vector3(...new Color(...shown.toArray().map(clipped)).convertSRGBToLinear().toArray());
  const seen = eyes.map((row) => clipped(linear.dot(new Vector3(...row))));
  return new Vector3(...seen).dot(new Vector3(0.2126, 0.7152, 0.0722));
}

/** As the accessibility guidelines reckon it. They ask 3 for the parts of a picture. */
const contrast = (light, dark) => (light + 0.05) / (dark + 0.05);

const vectorsOf = (attribute) =>
  Array.from({ length: attribute.count }, (_, at) => new Vector3().fromBufferAttribute(attribute, at));

/** A paint of the ball on faces that are turned every way, seen straight on and edge on. */
function asLit(paint, light) {
  const normals = vectorsOf(new IcosahedronGeometry(1, 3).attributes.position);
  return normals.flatMap((normal) =>
    [0, 1].map((facing) => {
      const { r, g, b } = lightOnPaint(light, normal, facing, BALL_FINISH.evenness);
      return rgb(paint).multiply(new Color(...[r, g, b].map(Math.sqrt)));
    }),
  );
}

describe.each(PLACES)('the %s', (name) => {
  const [{ light }, pieces] = [PLACES_BY_NAME[name], piecesOf(name)];
  const feltOf = (host) => shapeOf(piecesOf(name, host).find(({ layer }) => layer === 'felt'));
  const felt = feltOf(null);

  test.each(BALL_COLOUR_PAIRS.flatMap((pair) => Object.keys(EYES).map((eyes) => [pair, eyes])))(
    'shows the %s ball’s light half in the shade well above its dark half in full light, with %s',
    (pair, eyes) => {
      const levelsOf = (paint) => asLit(paint, light).map((shown) => luminance(shown, EYES[eyes]));
      const { white, black } = BALL_PAINTS[pair];
      expect(BALL_FINISH.gloss).toBe(0);
      expect(contrast(Math.min(...levelsOf(white)), Math.max(...levelsOf(black)))).toBeGreaterThan(3);
    },
  );

  test.each([null, ...LEVELS].flatMap((host) => Object.keys(EYES).map((eyes) => [host, eyes])))(
    'keeps the felt of host %s darker than the guides, and lighter than a black ball, with %s',
    (host, eyes) => {
      const felt = feltOf(host);
      const spots = vectorsOf(felt.attributes.position);
      const levels = vectorsOf(felt.attributes.color)
        .filter((_, at) => Math.abs(spots[at].x) < HALF_LENGTH && Math.abs(spots[at].z) < HALF_WIDTH)
        .map((paint) => luminance(new Color(...paint.divideScalar(GREY_GAIN)), EYES[eyes]));
      const [darkest, lightest] = [Math.min(...levels), Math.max(...levels)];
      const levelOf = (css) => luminance(rgb(css), EYES[eyes]);
      expect(contrast(levelOf(WHITE), lightest)).toBeGreaterThan(3);
      for (const ink of [GOLD, SKY]) expect(contrast(levelOf(ink), lightest)).toBeGreaterThan(2);
      expect(contrast(darkest, levelOf(BALL_PAINTS['black-white'].black))).toBeGreaterThan(1.5);
    },
  );

  test('has felt from rail to rail', () => {
    felt.computeBoundingBox();
    const corner = [BOARD.length / 2, 0, BOARD.width / 2];
    expect(felt.boundingBox.max.toArray()).toEqual(corner);
    expect(felt.boundingBox.getCenter(new Vector3()).length()).toBe(0);
  });

  test('leaves the cameras 150 cm round the board with nothing above the rails', () => {
    const [x, z] = [BOARD.length, BOARD.width].map((inside) => inside / 2 + BOARD.railThickness + 150);
    const free = new Box3(new Vector3(-x, BOARD.railHeight + 0.01, -z), new Vector3(x, 1000, z));
    const triangle = new Triangle();
    const inTheWay = pieces.filter((piece) => {
      const { index, attributes } = shapeOf(piece);
      return index.array.some(
        (_, at, corners) =>
          at % 3 === 0 &&
          free.intersectsTriangle(
            triangle.setFromAttributeAndIndices(attributes.position, ...corners.subarray(at, at + 3)),
          ),
      );
    });
    expect(inTheWay).toEqual([]);
  });

  test('has no vertex whose place or colour is not a number', () => {
    for (const piece of pieces) {
      for (const { array } of Object.values(shapeOf(piece).attributes)) expect(array.every(Number.isFinite)).toBe(true);
    }
  });
});
