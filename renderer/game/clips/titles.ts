import { KITS, type KitName } from '../../../core/kit.ts';
import type { Teams } from '../report/teams.ts';
import type { Caption } from '../show/caption.ts';
import { fitText } from './fit-text.ts';
import { CLIP } from './measures.ts';

/** What is written over one moment of a clip. */
export interface Titles extends Caption {
  readonly teams: Teams;
  /** That of the side whose moment it is. */
  readonly kit: KitName;
  readonly score: string;
  readonly minute: string;
}

type Pen = CanvasRenderingContext2D;

const DISPLAY = { weight: 500, family: '"Oswald Variable", "Arial Narrow", sans-serif' } as const;
const PLAIN = { weight: 600, family: '"Inter Variable", system-ui, sans-serif' } as const;
type Face = typeof DISPLAY | typeof PLAIN;

const fontOf = ({ weight, family }: Face, size: number): string => `${weight} ${size}px ${family}`;

interface Line {
  readonly text: string;
  readonly face: Face;
  readonly size: number;
  readonly ink: string;
}

/** One coloured part of a bar, with its lines one above the other. */
interface Cell {
  readonly lines: readonly Line[];
  readonly paint: string;
  readonly least?: number;
  readonly most: number;
}

const [WHITE, GOLD, PANEL] = ['#ffffff', '#ffd23f', '#09110d'];
const [EDGE, PADDING, RADIUS, LINE_HEIGHT] = [24, 20, 9, 1.28];
/** A long text is set smaller, down to this share, before it is cut. */
const SMALLEST = 0.62;

function widthOf(pen: Pen, face: Face, text: string, size: number): number {
  pen.font = fontOf(face, size);
  return pen.measureText(text).width;
}

function cellWidth(pen: Pen, { lines, least = 0, most }: Cell): number {
  const widest = Math.max(...lines.map(({ face, text, size }) => widthOf(pen, face, text, size)));
  return Math.min(most, Math.max(least, Math.ceil(widest) + 2 * PADDING));
}

function drawLines(pen: Pen, lines: readonly Line[], centre: number, middle: number, width: number): void {
  let top = middle - (LINE_HEIGHT * lines.reduce((sum, { size }) => sum + size, 0)) / 2;
  for (const { text, face, size, ink } of lines) {
    const space = { width, largest: size, smallest: Math.round(size * SMALLEST) };
    const fitted = fitText(text, space, (tried, at) => widthOf(pen, face, tried, at));
    Object.assign(pen, { font: fontOf(face, fitted.size), fillStyle: ink, textAlign: 'center' });
    const capitals = pen.measureText('H').actualBoundingBoxAscent;
    // Between these marks, the text runs in the direction of its own script.
    pen.fillText(`\u2068${fitted.text}\u2069`, centre, top + (size * LINE_HEIGHT + capitals) / 2);
    top += size * LINE_HEIGHT;
  }
}

/** Cells side by side, in the middle of the picture. Empty lines are left out. */
function drawBar(pen: Pen, top: number, height: number, cells: readonly Cell[]): void {
  const parts = cells.map((cell) => ({ ...cell, width: cellWidth(pen, cell) }));
  const whole = parts.reduce((sum, { width }) => sum + width, 0);
  let left = Math.round((CLIP.width - whole) / 2);
  pen.save();
  pen.beginPath();
  pen.roundRect(left, top, whole, height, RADIUS);
  pen.clip();
  for (const { lines, paint, width } of parts) {
    pen.fillStyle = paint;
    pen.fillRect(left, top, width, height);
    const written = lines.filter(({ text }) => text !== '');
    drawLines(pen, written, left + width / 2, top + height / 2, width - 2 * PADDING);
    left += width;
  }
  pen.restore();
}

const large = (text: string, size: number, ink: string): Line => ({ text, size, ink, face: DISPLAY });
const small = (text: string, ink: string): Line => ({ text, size: 26, ink, face: PLAIN });

function drawScore(pen: Pen, { teams, score }: Titles): void {
  const cellOf = ({ name, kit }: Teams['home']): Cell => ({
    lines: [large(name, 36, KITS[kit].ink)],
    paint: KITS[kit].shirt,
    most: 520,
  });
  const [home, away] = [cellOf(teams.home), cellOf(teams.away)];
  const least = Math.max(180, cellWidth(pen, home), cellWidth(pen, away));
  const middle = { lines: [large(score, 46, PANEL)], paint: WHITE, least: 110, most: 180 };
  drawBar(pen, EDGE, 58, [{ ...home, least }, middle, { ...away, least }]);
}

function drawCaption(pen: Pen, { title, name, reasons, figures, minute, kit }: Titles): void {
  const height = 96;
  const { shirt, ink } = KITS[kit];
  drawBar(pen, CLIP.height - EDGE - height, height, [
    { lines: [large(title.toLocaleUpperCase(), 54, ink)], paint: shirt, most: 300 },
    { lines: [large(name, 38, WHITE), small(reasons, GOLD)], paint: PANEL, least: 200, most: 650 },
    { lines: [large(minute, 38, WHITE), small(figures, WHITE)], paint: PANEL, most: 280 },
  ]);
}

/** A canvas does not wait for a font, and each script is a file of its own. */
export async function loadFonts(all: readonly Titles[]): Promise<void> {
  const text = JSON.stringify(all);
  await Promise.allSettled(
    [DISPLAY, PLAIN].map((face) => document.fonts.load(fontOf(face, 30), `${text}${text.toLocaleUpperCase()}…`)),
  );
}

/** The names and the score above, and the caption below, large enough to be read on a phone. */
export function drawTitles(pen: Pen, titles: Titles): void {
  drawScore(pen, titles);
  drawCaption(pen, titles);
}
