import type { Random } from '../../../../../core/random.ts';
import { type Artwork, noise, shade } from '../../table/textures.ts';
import { wallCovering } from '../building/room.ts';

type Pen = CanvasRenderingContext2D;

/** What a child has drawn for the rails, each on a strip of 384 by 96: lines of a colour, as SVG paths. */
const DRAWINGS: readonly (readonly (readonly [colour: string, path: string])[])[] = [
  [
    ['#d8352a', 'M34 22h46M57 22l-2 54'],
    ['#2464c8', 'M104 22l2 54'],
    ['#e89a10', 'M138 78l2-56c44-4 44 34 0 32'],
    ['#2c9a44', 'M198 76l-2-54c46-2 44 34 2 32'],
    ['#8a3cb0', 'M262 20l-1 38m0 16v3'],
    ['#e89a10', 'M326 18l9 22 24 1-19 15 7 23-21-13-21 13 7-23-19-15 24-1z'],
  ],
  [
    ['#e8a810', 'M58 30a18 18 0 1 0 1 0M58 10v10M58 76v10M20 48h10M86 48h10M31 21l7 7M85 21l-7 7M31 75l7-7M85 75l-7-7'],
    ['#2464c8', 'M150 16a9 9 0 1 0 1 0M150 34v24l-14 22M150 58l24 10M132 38l18 6 20-10'],
    ['#33343a', 'M214 48a11 11 0 1 0 1 0M270 80V22h84v58M298 22v58M326 22v58M270 50h84'],
    ['#2c9a44', 'M110 86l12-6 10 6 40-3 30 3 30-4 24 4'],
  ],
  [
    ['#d8352a', 'M30 80a62 62 0 0 1 124 0'],
    ['#e8a810', 'M44 80a48 48 0 0 1 96 0'],
    ['#2464c8', 'M58 80a34 34 0 0 1 68 0'],
    ['#e89a10', 'M196 20h48c0 44-48 44-48 0M220 54v20M204 78h32M196 26c-18 0-12 20 4 18M244 26c18 0 12 20-4 18'],
    ['#d8352a', 'M322 78c-64-40-22-76 0-42 22-34 64 2 0 42'],
  ],
];

export const DRAWING_COUNT = DRAWINGS.length;

/** A crayon goes over a line several times, and never quite in the same place. */
function crayon(pen: Pen, random: Random, colour: string, path: string): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: 4.5, lineCap: 'round', lineJoin: 'round', globalAlpha: 0.6 });
  for (let stroke = 0; stroke < 4; stroke++) {
    pen.save();
    pen.translate(random.normal(1.3), random.normal(1.3));
    pen.stroke(new Path2D(path));
    pen.restore();
  }
}

export const CRAYON_DRAWINGS: Artwork = {
  width: 384 * DRAWING_COUNT,
  height: 96,
  draw(pen, random) {
    pen.fillStyle = '#f7f1e0';
    pen.fillRect(0, 0, pen.canvas.width, 96);
    for (const drawing of DRAWINGS) {
      for (const [colour, path] of drawing) crayon(pen, random, colour, path);
      pen.translate(384, 0);
    }
  },
};

/** One check of the tablecloth. */
export const GINGHAM: Artwork = {
  width: 64,
  height: 64,
  draw(pen, random) {
    pen.fillStyle = '#ece6d6';
    pen.fillRect(0, 0, 64, 64);
    pen.fillStyle = '#c8483a58';
    pen.fillRect(16, 0, 32, 64);
    pen.fillRect(0, 16, 64, 32);
    for (let thread = 0; thread < 64; thread += 2) {
      pen.fillStyle = `rgb(60 50 40 / ${random.between(0, 0.08)})`;
      pen.fillRect(thread, 0, 1, 64);
      pen.fillRect(0, thread, 64, 1);
    }
  },
};

export const FLOORBOARDS: Artwork = {
  width: 256,
  height: 256,
  draw(pen, random) {
    const boards = Array.from({ length: 10 }, () => ({ tone: random.between(0.9, 1.08), joint: random.next() }));
    const grain = noise(random, 5, 130);
    shade(pen, [0.9, 1, 1.2], (u, v) => {
      const { tone = 1, joint = 0 } = boards[Math.floor(v * 10)] ?? {};
      const isJoint = (v * 10) % 1 < 0.05 || Math.abs(u - joint) < 0.003;
      return (tone + 0.05 * grain(u, v)) * (isJoint ? 0.72 : 1);
    });
  },
};

/** A woven rug with rows of diamonds inside a border. */
export const RUG: Artwork = {
  width: 640,
  height: 520,
  draw(pen, random) {
    const diamond = (x: number, y: number, size: number, colour: string): void => {
      pen.fillStyle = colour;
      pen.fill(new Path2D(`M${x - size} ${y}l${size} ${-size} ${size} ${size} ${-size} ${size}z`));
    };
    for (const [inset, colour] of [
      [0, '#d9c9a6'],
      [6, '#28495a'],
      [44, '#d9c9a6'],
      [50, '#9c4630'],
    ] as const) {
      pen.fillStyle = colour;
      pen.fillRect(inset, inset, 640 - 2 * inset, 520 - 2 * inset);
    }
    for (let x = 20; x < 640; x += 30) {
      for (let y = 20; y < 520; y += 30) {
        const [atX, atY] = [Math.min(615, Math.max(25, x)), Math.min(495, Math.max(25, y))];
        if (atX !== x || atY !== y) diamond(atX, atY, 10, '#cf9d4c');
        else if (x % 60 === 20 && y % 60 === 20) {
          for (const [size, colour] of [
            [26, '#b8683e'],
            [17, '#28495a'],
            [7, '#d9c9a6'],
          ] as const)
            diamond(x, y, size, colour);
        }
      }
    }
    for (let y = 0; y < 520; y++) {
      pen.fillStyle = `rgb(40 20 10 / ${random.between(0, 0.14)})`;
      pen.fillRect(0, y, 640, 1);
    }
  },
};

/** One stripe of the wallpaper, with the skirting board at its foot. */
export const WALLPAPER: Artwork = wallCovering(32, [
  ['#d9c8a4', 0, 0, 32, 260],
  ['#c9b78f', 0, 0, 12, 260],
  ['#a89a78', 0, 247, 32, 2],
  ['#f2eee2', 0, 249, 32, 11],
]);
