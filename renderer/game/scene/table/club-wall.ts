import { KIT_NAMES, KITS } from '../../../../core/kit.ts';
import type { Random } from '../../../../core/random.ts';
import { type Artwork, defocus } from './textures.ts';

type Pen = CanvasRenderingContext2D;

const WIDTH = 1024;
const HEIGHT = 384;
/** Where the panelling ends, a little below the height of the table. */
const DADO = 268;

function fill(pen: Pen, colour: string | CanvasGradient, ...box: [number, number, number, number]): void {
  pen.fillStyle = colour;
  pen.fillRect(...box);
}

function glow(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, colour);
  gradient.addColorStop(1, `${colour.slice(0, 7)}00`);
  fill(pen, gradient, x - radius, y - radius, 2 * radius, 2 * radius);
}

function panelling(pen: Pen): void {
  fill(pen, '#2b1c13', 0, DADO, WIDTH, HEIGHT);
  fill(pen, '#4d3320', 0, DADO, WIDTH, 6);
  for (let x = 8; x < WIDTH; x += 64) fill(pen, '#352317', x, DADO + 18, 48, 78);
}

function nightWindow(pen: Pen, x: number): void {
  fill(pen, '#0c1412', x - 6, 84, 132, 162);
  for (const column of [0, 62]) {
    fill(pen, '#21405c', x + column, 90, 58, 58);
    fill(pen, '#35607d', x + column, 153, 58, 87);
  }
}

function trophyShelf(pen: Pen, x: number, y: number, random: Random): void {
  glow(pen, x + 80, y - 20, 120, '#ffbe6e38');
  fill(pen, '#6b4728', x, y, 160, 5);
  for (let middle = x + 18; middle < x + 150; middle += 31) {
    const height = random.between(18, 32);
    pen.fillStyle = random.next() < 0.6 ? '#d9a441' : '#aeb6ba';
    pen.beginPath();
    pen.ellipse(middle, y - height, height * 0.3, height * 0.55, 0, 0, Math.PI);
    pen.fill();
    pen.fillRect(middle - 1.5, y - height / 2, 3, height / 2);
    pen.fillRect(middle - 6, y - 4, 12, 4);
  }
}

const sag = (x: number): number => 22 * Math.abs(Math.sin((x / WIDTH) * 4 * Math.PI));

function pennants(pen: Pen): void {
  pen.globalAlpha = 0.5;
  for (let flag = 0; flag < 40; flag++) {
    const x = (flag * WIDTH) / 40;
    const y = 120 + sag(x);
    pen.fillStyle = KITS[KIT_NAMES[flag % 4] ?? 'red'].shirt;
    pen.fill(new Path2D(`M${x} ${y}h18l-9 24z`));
  }
  pen.globalAlpha = 1;
}

function lights(pen: Pen, random: Random): void {
  pen.globalCompositeOperation = 'lighter';
  for (let x = 14; x < WIDTH - 10; x += random.between(20, 30)) {
    const y = 182 + sag(x + 128) + random.normal(1.5);
    glow(pen, x, y, 20, '#ff9d3c24');
    pen.fillStyle = `rgb(255 196 112 / ${random.between(0.35, 0.7)})`;
    pen.beginPath();
    pen.arc(x, y, 5, 0, 2 * Math.PI);
    pen.fill();
  }
  pen.globalCompositeOperation = 'source-over';
}

/** One wall of the club room in the evening, out of focus. */
export const CLUB_WALL: Artwork = {
  width: WIDTH,
  height: HEIGHT,
  draw(pen, random) {
    fill(pen, '#13231f', 0, 0, WIDTH, HEIGHT);
    panelling(pen);
    for (const x of [90, 800]) nightWindow(pen, x);
    for (const x of [300, 560]) trophyShelf(pen, x, 250, random);
    pennants(pen);
    defocus(pen, 3.2);
    lights(pen, random);
    defocus(pen, 0.9);
  },
};
