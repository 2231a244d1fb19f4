import {
  CanvasTexture,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  RedFormat,
  RepeatWrapping,
  type Texture,
} from 'three';
import { createRandom, type Random } from '../../../../core/random.ts';
import type { Finish } from '../drawing/lit-materials.ts';
import type { Detail } from '../drawing/quality.ts';

export interface Artwork {
  readonly width: number;
  readonly height: number;
  /** It has words on it, so it must wait for `loadLettering`. */
  readonly isLettered?: boolean;
  draw(pen: CanvasRenderingContext2D, random: Random): void;
}

/** Drawn once and kept, so that the next match starts sooner. */
const finished = new Map<Artwork, HTMLCanvasElement>();

export function canvasOf(artwork: Artwork): HTMLCanvasElement {
  const kept = finished.get(artwork);
  if (kept) return kept;
  const canvas = Object.assign(document.createElement('canvas'), { width: artwork.width, height: artwork.height });
  // A canvas in main memory outlives a lost graphics context.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (pen) artwork.draw(pen, createRandom(1));
  finished.set(artwork, canvas);
  return canvas;
}

export function textureOf(artwork: Artwork, detail: Detail, finish: Finish): Texture {
  const texture = new CanvasTexture(canvasOf(artwork), undefined, RepeatWrapping, RepeatWrapping);
  texture.minFilter = detail.fineSurfaces ? LinearMipmapLinearFilter : LinearMipmapNearestFilter;
  // Lettering seen at a slant smears without it.
  texture.anisotropy = finish === 'print' ? Math.max(2, detail.anisotropy) : detail.anisotropy;
  // The felt covers most of the picture, and one channel is quicker to read than four.
  if (finish === 'felt') texture.format = RedFormat;
  return texture;
}

/** Smooth noise round 0 that repeats from 0 to 1, with so many bumps each way. */
export function noise(random: Random, columns: number, rows: number): (u: number, v: number) => number {
  const values = Float32Array.from({ length: columns * rows }, () => random.between(-1, 1));
  const at = (column: number, row: number): number => values[(row % rows) * columns + (column % columns)] ?? 0;
  const ease = (share: number): number => share * share * (3 - 2 * share);
  return (u, v) => {
    const [column, row] = [Math.floor(u * columns), Math.floor(v * rows)];
    const [across, down] = [ease(u * columns - column), ease(v * rows - row)];
    const upper = at(column, row) * (1 - across) + at(column + 1, row) * across;
    const lower = at(column, row + 1) * (1 - across) + at(column + 1, row + 1) * across;
    return upper * (1 - down) + lower * down;
  };
}

/** Fills the canvas with middle grey times `level`. `follow` is how strongly red, green and blue each vary with it. */
export function shade(
  pen: CanvasRenderingContext2D,
  follow: readonly number[],
  level: (u: number, v: number) => number,
): void {
  const { width, height } = pen.canvas;
  const image = pen.createImageData(width, height);
  image.data.fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const change = level((pixel % width) / width, Math.floor(pixel / width) / height) - 1;
    follow.forEach((amount, channel) => {
      image.data[pixel * 4 + channel] = 128 * (1 + change * amount);
    });
  }
  pen.putImageData(image, 0, 0);
}

/** Textures are drawn round a middle grey, so the colour painted over them is doubled. */
export const GREY_GAIN = 2;

export const FELT: Artwork = {
  width: 512,
  height: 512,
  draw(pen, random) {
    const [cloud, tuft, nap] = [noise(random, 24, 24), noise(random, 110, 110), noise(random, 230, 230)];
    shade(pen, [1, 1, 1], (u, v) => 1 + 0.02 * cloud(u, v) + 0.05 * tuft(u, v) + 0.07 * nap(u, v));
    pen.lineWidth = 0.7;
    for (let fibre = 0; fibre < 9000; fibre++) {
      const [x, y] = [random.between(0, 512), random.between(0, 512)];
      pen.strokeStyle = fibre % 2 ? '#ffffff1c' : '#0000001c';
      pen.beginPath();
      pen.moveTo(x, y);
      pen.quadraticCurveTo(x + random.normal(3), y + random.normal(3), x + random.normal(5), y + random.normal(5));
      pen.stroke();
    }
  },
};

/** The grain runs along u. */
export const WOOD: Artwork = {
  width: 512,
  height: 256,
  draw(pen, random) {
    const [drift, band, streak, pore] = [
      noise(random, 3, 4),
      noise(random, 2, 9),
      noise(random, 5, 90),
      noise(random, 70, 200),
    ];
    shade(pen, [0.85, 1.05, 1.3], (u, v) => {
      const ring = (v * 22 + 1.7 * drift(u, v) + 4) % 1;
      const lateWood = ring ** 3 * Math.min(1, (1 - ring) * 9);
      return 1.03 - 0.17 * lateWood + 0.05 * band(u, v) + 0.05 * streak(u, v) + 0.035 * pore(u, v);
    });
  },
};
