import { BALL_RADIUS } from '../../../../core/game/table/ball.ts';
import { HALF_LENGTH, HALF_WIDTH } from '../../../../core/game/table/dimensions.ts';
import {
  above,
  add,
  cross,
  type Spot,
  scale,
  stepFrom,
  subtract,
  type Vector,
  unit as withLengthOne,
} from '../../../../core/game/table/space.ts';
import { SOFT_SHARE } from '../../input/power.ts';
import type { Quads } from '../drawing/quads.ts';
import { onFelt, type Pen, stroke } from '../drawing/strokes.ts';
import { GOLD, outlined, SHADE, WHITE } from './draw-guides.ts';
import type { Outlook, ShownKick } from './guides.ts';

/** The ball as the camera sees it. `unit` is a length there that takes up about a hundredth of the picture's height. */
export interface AtTheBall {
  readonly ball: Vector;
  readonly eye: Vector;
  /** One centimetre to the right on the screen. */
  readonly right: Vector;
  readonly unit: number;
}

const [PLACING, SHOT] = ['#8fe3ff', '#ff6a3d'];
const colourAt = (share: number | null): string => (share === null ? WHITE : share < SOFT_SHARE ? PLACING : SHOT);

/**
 * The arrow's length in centimetres at rest and at full power, where it ends before a legal wall. Full loft and curl bend
 * it by these shares of that.
 */
const ARROW = { shortest: 7, longest: 14.5, rise: 0.85, bend: 0.2, pieces: 14 } as const;
/** The fan's arrows, as shares of the angle to its edge. */
const FAN_ARROWS = [-0.85, 0, 0.85];

/** How far a line from a spot runs before it leaves the pitch. */
function runToBoundary({ x, z }: Spot, heading: number): number {
  const run = (at: number, step: number, half: number): number => (half - at * Math.sign(step)) / Math.abs(step);
  return Math.max(3, Math.min(run(x, Math.cos(heading), HALF_LENGTH), run(z, Math.sin(heading), HALF_WIDTH)));
}

/** It grows with the power, arches with the loft and bends with the curl. */
function drawArrow(quads: Quads, { share, loft, curl }: ShownKick, aim: number, at: AtTheBall, weight: number): void {
  const { ball, eye, unit } = at;
  const reach = ARROW.shortest + (ARROW.longest - ARROW.shortest) * (share ?? 0);
  const pointAt = (way: number): Vector =>
    above(
      stepFrom(ball, aim, BALL_RADIUS + reach * way, ARROW.bend * reach * curl * way ** 2),
      ball.y + ARROW.rise * reach * loft * way * (1 - 0.55 * way),
    );
  const points = Array.from({ length: ARROW.pieces + 1 }, (_, piece) => pointAt(piece / ARROW.pieces));
  const pen: Pen = { colour: colourAt(share), width: weight * unit * (0.5 + 0.6 * (share ?? 0)), eye };
  const tip = pointAt(1);
  const across = withLengthOne(cross(subtract(tip, pointAt(0.9)), subtract(eye, tip)));
  const neck = add(tip, scale(withLengthOne(cross(across, subtract(eye, tip))), 2.6 * pen.width));
  const barbs = [-1, 1].map((side) => [tip, add(neck, scale(across, side * 2 * pen.width))]);
  if (loft > 0) stroke(quads, points.map(onFelt), { colour: SHADE, width: pen.width, opacity: 0.45 });
  if (loft > 0) stroke(quads, [onFelt(tip), tip], { ...pen, width: 0.18 * unit, opacity: 0.8 });
  for (const line of [points, ...barbs])
    stroke(quads, line, { ...pen, colour: SHADE, width: pen.width + 0.4 * unit, opacity: 0.5 });
  for (const line of [points, ...barbs]) stroke(quads, line, pen);
}

function drawLines(quads: Quads, { aim, fan }: ShownKick, { ball, unit }: AtTheBall): void {
  const pen: Pen = { colour: WHITE, width: 0.26 * unit, opacity: 0.85, dash: 1.6 };
  const endOf = (heading: number): Vector => onFelt(stepFrom(ball, heading, runToBoundary(ball, heading)));
  for (const heading of fan > 0 ? [aim - fan, aim + fan] : [aim]) stroke(quads, [onFelt(ball), endOf(heading)], pen);
}

/** The gauge is a bow under the ball, clear of the figure. It faces the camera, and fills from left to right. */
const GAUGE = { radius: 8.5, width: 1.3, from: -1.75, to: 1.75 - 2 * Math.PI, pieces: 40 } as const;

const OUTLOOK_PENS: Readonly<Record<Outlook, Omit<Pen, 'width'> | null>> = {
  kept: { colour: WHITE },
  goal: { colour: GOLD },
  short: { colour: '#ff5247', dash: 0.5 },
  plain: null,
};

function drawGauge(
  quads: Quads,
  { share, lastShare, outlooks }: ShownKick,
  { ball, eye, right, unit }: AtTheBall,
): void {
  const up = cross(right, withLengthOne(subtract(ball, eye)));
  // It floats halfway to the camera, at half the size, so that neither the felt nor a figure cuts into it.
  const [centre, size] = [scale(add(ball, eye), 0.5), unit / 2];
  const pointAt = (place: number, out: number): Vector => {
    const angle = GAUGE.from + (GAUGE.to - GAUGE.from) * place;
    const radius = (GAUGE.radius + out) * size;
    return add(centre, add(scale(right, radius * Math.sin(angle)), scale(up, radius * Math.cos(angle))));
  };
  const band = (from: number, to: number, out: number, pen: Pen): void => {
    const pieces = Math.ceil((to - from) * GAUGE.pieces);
    const points = Array.from({ length: pieces + 1 }, (_, piece) =>
      pointAt(from + ((to - from) * piece) / pieces, out),
    );
    if (pieces > 0) stroke(quads, points, { ...pen, width: pen.width * size, eye });
  };
  const tick = (place: number, colour: string, length: number): void =>
    outlined(quads, [pointAt(place, -length), pointAt(place, length)], { colour, width: 0.35 * size, eye });

  band(0, 1, 0, { colour: SHADE, width: GAUGE.width + 0.35, opacity: share === null ? 0.3 : 0.6 });
  band(0, share ?? 0, 0, { colour: colourAt(share), width: GAUGE.width });
  for (let from = 0, to = 1; to <= outlooks.length; to++) {
    if (outlooks[to] === outlooks[from]) continue;
    const pen = OUTLOOK_PENS[outlooks[from] ?? 'plain'];
    if (pen) band(from / outlooks.length, to / outlooks.length, GAUGE.width, { ...pen, width: 0.55 });
    from = to;
  }
  tick(SOFT_SHARE, WHITE, GAUGE.width / 2);
  if (lastShare !== null) tick(lastShare, GOLD, GAUGE.width);
}

/** A beginner's path takes the arrow's place, since it shows all that the arrow does. */
export function drawKick(quads: Quads, kick: ShownKick, at: AtTheBall, hasPath: boolean): void {
  if (kick.hasLine) drawLines(quads, kick, at);
  if (kick.fan > 0) for (const aside of FAN_ARROWS) drawArrow(quads, kick, kick.aim + aside * kick.fan, at, 0.6);
  else if (!hasPath) drawArrow(quads, kick, kick.aim, at, 1);
  drawGauge(quads, kick, at);
}
