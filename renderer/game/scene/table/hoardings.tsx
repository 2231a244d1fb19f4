import { type ReactElement, useEffect, useState } from 'react';
import { type BufferGeometry, PlaneGeometry } from 'three';
import { BOARD } from '../../../../core/game/table/dimensions.ts';
import { brightnessFacing, lampPool } from '../drawing/light.ts';
import { merge, paint } from '../shapes/paint.ts';
import { Surface } from './surface.tsx';
import type { Artwork } from './textures.ts';

const FONT = '600 84px "Oswald Variable"';
const NAME = 'TIPP CLUB';
const CREAM = '#f4f1e6';
const HEIGHT = BOARD.railHeight - 1.2;
const LENGTH = HEIGHT * 7;

function drawBall(pen: CanvasRenderingContext2D, x: number): void {
  pen.fillStyle = CREAM;
  pen.fill(new Path2D(`M${x} 28l31 18v36l-31 18-31-18v-36z`));
  pen.fillStyle = '#111315';
  pen.fill(new Path2D(`M${x} 31l28 16.5v33l-28 16.5z`));
}

const HOARDING: Artwork = {
  width: 896,
  height: 128,
  draw(pen) {
    pen.fillStyle = '#123524';
    pen.fillRect(0, 0, 896, 128);
    pen.strokeStyle = '#d9b35c';
    pen.lineWidth = 4;
    pen.strokeRect(10, 10, 876, 108);
    Object.assign(pen, { font: FONT, letterSpacing: '20px', textAlign: 'center', fillStyle: CREAM });
    pen.fillText(NAME, 458, 98);
    for (const x of [96, 800]) drawBall(pen, x);
  },
};

/** Three along each side, and one to either side of each goal. */
function hoardingsShape(): BufferGeometry {
  const sides = [0, 1, 2, 3].flatMap((side) => {
    const [away, places] = side % 2 ? [BOARD.length / 2, [-24, 24]] : [BOARD.width / 2, [-37, 0, 37]];
    return places.map((along) =>
      new PlaneGeometry(LENGTH, HEIGHT)
        .translate(along, BOARD.railHeight / 2 - 0.1, 0.05 - away)
        .rotateY((side * Math.PI) / 2),
    );
  });
  return paint(merge(sides), '#ffffff', (at, normal) => 1.3 * lampPool(at.x, at.z) * brightnessFacing(normal));
}

/** Boards on the inside of the rails. They wait for the bundled font, since a canvas does not. */
export function Hoardings(): ReactElement | null {
  const [fontLoaded, setFontLoaded] = useState(false);
  useEffect(() => {
    const show = (): void => setFontLoaded(true);
    document.fonts.load(FONT, NAME).then(show, show);
  }, []);
  return fontLoaded ? <Surface shape={hoardingsShape} artwork={HOARDING} finish="print" layer="solids" /> : null;
}
