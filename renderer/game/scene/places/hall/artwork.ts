import { fontOf } from '../../table/lettering.ts';
import { type Artwork, noise, shade } from '../../table/textures.ts';

const GOLD = '#ffcf4a';

function drawStar(pen: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  pen.beginPath();
  for (let corner = 0; corner < 10; corner++) {
    const [reach, angle] = [corner % 2 ? 0.42 * radius : radius, (corner * Math.PI) / 5];
    pen.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  pen.fill();
}

/** A band of lit boards, which repeats along the rails and round the arena. */
export const LIT_BOARDS: Artwork = {
  width: 1280,
  height: 128,
  isLettered: true,
  draw(pen) {
    const blue = pen.createLinearGradient(0, 0, 1280, 0);
    for (const [stop, colour] of ['#0b1c58', '#1748c8', '#0b1c58'].entries()) blue.addColorStop(stop / 2, colour);
    pen.fillStyle = blue;
    pen.fillRect(0, 0, 1280, 128);
    pen.fillStyle = '#46c8ff';
    for (const x of [10, 60, 1170, 1220]) pen.fill(new Path2D(`M${x} 108l30-88h22l-30 88z`));
    pen.fillStyle = GOLD;
    for (const x of [260, 1020]) drawStar(pen, x, 68, 40);
    Object.assign(pen, { font: fontOf(92), letterSpacing: '22px', textAlign: 'center', fillStyle: '#ffffff' });
    pen.fillText('TIPP CLUB', 651, 101);
  },
};

/** The round stage under the table: a ring of arrows on blue carpet. */
export const STAGE: Artwork = {
  width: 768,
  height: 768,
  draw(pen) {
    pen.fillStyle = '#1c3f94';
    pen.fillRect(0, 0, 768, 768);
    pen.translate(384, 384);
    for (const [radius, width, colour] of [
      [306, 84, '#132c6e'],
      [260, 4, '#8fb4ee'],
      [352, 4, '#8fb4ee'],
    ] as const) {
      Object.assign(pen, { lineWidth: width, strokeStyle: colour });
      pen.beginPath();
      pen.arc(0, 0, radius, 0, 2 * Math.PI);
      pen.stroke();
    }
    for (let arrow = 0; arrow < 48; arrow++) {
      pen.rotate(Math.PI / 24);
      pen.fillStyle = arrow % 6 ? '#1f4aa8' : '#4aa6e0';
      pen.fill(new Path2D('M-14-334h14l16 28-16 28h-14l16-28z'));
    }
  },
};

/** Brushed metal, with the streaks along u. */
export const BRUSHED: Artwork = {
  width: 64,
  height: 256,
  draw(pen, random) {
    const streak = noise(random, 2, 200);
    shade(pen, [1, 1, 1], (u, v) => 1 + 0.07 * streak(u, v));
  },
};
