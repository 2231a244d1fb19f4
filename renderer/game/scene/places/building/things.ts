import type { BufferGeometry } from 'three';
import { KITS, PLAIN_KITS } from '../../../../../core/kit.ts';
import type { Random } from '../../../../../core/random.ts';
import { glowing, merge, paint, type Triple } from '../../shapes/paint.ts';
import { bar } from '../../shapes/solids.ts';
import { box, drum, legs, panel, turned } from './parts.ts';
import type { Thing } from './props.ts';

// Things that stand in more than one place.

export const oneOf = (random: Random, colours: readonly string[]): string =>
  colours[random.integer(0, colours.length - 1)] ?? '#808080';

export const SHIRTS = PLAIN_KITS.map((name) => KITS[name].shirt);

export const chair =
  (wood: string, seat: string): Thing =>
  () => [
    ...legs(37, 37, 43, 3.5, wood),
    box([0, 42, 0], [42, 4, 42], seat),
    ...[-18.5, 18.5].map((x) => box([x, 43, -18.5], [3.5, 34, 3.5], wood)),
    ...[57, 69].map((y) => box([0, y, -18.5], [37, 7, 2], wood)),
  ];

export function trophy(at: Triple, height: number, metal: string): BufferGeometry[] {
  const outline = [
    [0.16, 0.16],
    [0.05, 0.24],
    [0.04, 0.42],
    [0.2, 0.58],
    [0.26, 0.8],
    [0.27, 1],
  ] as const;
  const cup = turned(
    at,
    outline.map(([radius, y]) => [radius * height, y * height]),
    metal,
    8,
  );
  // Bright and dark streaks stand in for what the metal mirrors.
  const streaked = paint(cup, metal, (_, normal) => 0.95 + 0.45 * Math.sin(5 * normal.x + 2 * normal.y + 2));
  return [box(at, [0.36 * height, 0.16 * height, 0.36 * height], '#1d1a18'), streaked];
}

export const pencil =
  (colour: string, length: number): Thing =>
  () => [
    bar([-length / 2, 0.4, 0], [length / 2, 0.4, 0], 0.4, colour, 6),
    turned(
      [0, 0, 0],
      [
        [0.4, 0],
        [0, 1.8],
      ],
      '#e8cfa4',
      6,
    )
      .rotateZ(-Math.PI / 2)
      .translate(length / 2, 0.4, 0),
  ];

/** A window with its sill so high above the floor, and a view that gives its own light. */
export function windowOf(
  width: number,
  sill: number,
  height: number,
  frame: string,
  outside: readonly BufferGeometry[],
): BufferGeometry[] {
  const panes = Math.round(width / 55);
  return [
    glowing(merge(outside).translate(0, sill, 1)),
    ...Array.from({ length: panes + 1 }, (_, post) =>
      box([width * (post / panes - 0.5), sill, 4], [5, height, 5], frame),
    ),
    ...[0.36, 0.7, 1].map((share) => box([0, sill + share * height - 2, 4], [width, share < 1 ? 3 : 6, 4], frame)),
    box([0, sill - 4, 9], [width + 16, 5, 18], frame),
  ];
}

/** A pane that fades from one colour at its foot to another at its top. */
export function sky(width: number, height: number, low: string, high: string): BufferGeometry {
  const pane = panel([0, 0, 0], width, height, low);
  const [colours, upper] = [pane, panel([0, 0, 0], width, height, high)].map((shape) => shape.getAttribute('color'));
  for (let vertex = 0; colours && upper && vertex < colours.count; vertex++) {
    const share = pane.getAttribute('position').getY(vertex) / height;
    for (const channel of [0, 1, 2]) {
      const [from, to] = [colours.getComponent(vertex, channel), upper.getComponent(vertex, channel)];
      colours.setComponent(vertex, channel, from + (to - from) * share);
    }
  }
  return pane;
}

export const door =
  (wood: string, frame: string): Thing =>
  () => [
    box([0, 0, 2], [104, 208, 4], frame),
    box([0, 0, 3], [88, 200, 4], wood),
    ...[-20, 20].flatMap((x) => [box([x, 18, 4], [28, 62, 4], frame), box([x, 96, 4], [28, 88, 4], frame)]),
    box([35, 100, 9], [13, 2.5, 3], '#c9a552'),
  ];

/** Another table with a game set up on it. */
export const otherTable =
  (frame: string, rail: string, felt: string): Thing =>
  () => [
    ...legs(112, 68, 70, 6, frame),
    box([0, 68, 0], [132, 6, 88], frame),
    box([0, 74, 0], [125, 1, 82], felt),
    ...[-1, 1].flatMap((side) => [
      box([0, 74, side * 42], [129, 5, 2], rail),
      box([side * 63.5, 74, 0], [2, 5, 82], rail),
      box([0, 75, side * 35], [106, 0.2, 0.9], '#e6eee0'),
      box([side * 53, 75, 0], [0.9, 0.2, 70], '#e6eee0'),
      box([side * 55, 75, 0], [4, 6, 9], '#eeeeea'),
      drum([side * 17, 75, side * 9], 1.2, 7.5, side > 0 ? KITS.yellow.shirt : KITS.red.shirt, 5),
    ]),
    box([0, 75, 0], [0.9, 0.2, 70], '#e6eee0'),
  ];
