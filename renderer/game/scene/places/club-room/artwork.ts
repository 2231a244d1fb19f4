import { fontOf } from '../../table/lettering.ts';
import { type Artwork, noise, shade } from '../../table/textures.ts';
import { wallCovering } from '../building/room.ts';

const CREAM = '#f4f1e6';

function drawBall(pen: CanvasRenderingContext2D, x: number): void {
  pen.fillStyle = CREAM;
  pen.fill(new Path2D(`M${x} 28l31 18v36l-31 18-31-18v-36z`));
  pen.fillStyle = '#111315';
  pen.fill(new Path2D(`M${x} 31l28 16.5v33l-28 16.5z`));
}

export const HOARDING: Artwork = {
  width: 896,
  height: 128,
  isLettered: true,
  draw(pen) {
    pen.fillStyle = '#123524';
    pen.fillRect(0, 0, 896, 128);
    pen.strokeStyle = '#d9b35c';
    pen.lineWidth = 4;
    pen.strokeRect(10, 10, 876, 108);
    Object.assign(pen, { font: fontOf(84), letterSpacing: '20px', textAlign: 'center', fillStyle: CREAM });
    pen.fillText('TIPP CLUB', 458, 98);
    for (const x of [96, 800]) drawBall(pen, x);
  },
};

/** Herringbone, of blocks that are four cells long and one wide. */
export const PARQUET: Artwork = {
  width: 384,
  height: 384,
  draw(pen, random) {
    const cells = 16;
    const tones = Array.from({ length: cells * cells }, () => random.between(0.82, 1.16));
    const grain = noise(random, 12, 190);
    shade(pen, [0.9, 1, 1.15], (u, v) => {
      const [column, row] = [Math.floor(u * cells), Math.floor(v * cells)];
      const step = (column - row + cells) % 8;
      const liesAcross = step < 4;
      const [firstColumn, firstRow] = liesAcross ? [column - step, row] : [column, row - (7 - step)];
      const tone = tones[((firstRow + cells) % cells) * cells + ((firstColumn + cells) % cells)] ?? 1;
      const toJoint = Math.min(u * cells - firstColumn, v * cells - firstRow);
      return (tone + 0.07 * (liesAcross ? grain(u, v) : grain(v, u))) * (toJoint < 0.07 ? 0.6 : 1);
    });
  },
};

/** One panel's width of the wall: green paint above wooden panelling. */
export const PANELLING: Artwork = wallCovering(64, [
  ['#2c5246', 0, 0, 64, 260],
  ['#5c3b24', 0, 186, 64, 74],
  ['#8a5c38', 0, 184, 64, 5],
  ['#3a2416', 7, 197, 50, 46],
  ['#6a452a', 9, 199, 47, 43],
  ['#33200f', 0, 250, 64, 10],
]);
