import type { Language } from '../../../core/language.ts';
import { translate } from '../../../core/text/translate.ts';
import type { BracketMatch, BracketRound, BracketSide } from '../document.ts';
import { COLOURS } from './colours.ts';
import { fitText, LEADING, widthOf } from './fit-text.ts';
import { escaped } from './markup.ts';
import { TEXT_WIDTH } from './pdf-tables.ts';

/** A line of text, whose `y` is its baseline. */
export interface Label {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly tone: BracketSide['tone'];
  readonly anchor: string;
}

/** SVG markup, or a label that has not been turned into markup yet. */
type Element = string | Label;

/** A bracket as SVG, in pieces that each fit an A4 page at a legible size. Lengths are in points. */
export interface Drawing {
  readonly svg: string;
  /** The labels that were left out of the SVG, for the caller to draw over it. */
  readonly labels: readonly Label[];
  readonly width: number;
  readonly height: number;
}

const MOST_ROUNDS = 4;
const MOST_MATCHES = 8;
const WIDEST_BOX = 190;
const GAP = 16;
const HEAD = 18;
const ROW = 27;
const SLOT = 2 * ROW + 17;
const PADDING = 5;
const TYPE = { name: 9.5, note: 6.5, round: 8 };

/** Cuts a wide bracket after four rounds, and a tall one into halves, quarters or eighths. */
function piecesOf(rounds: readonly BracketRound[]): BracketRound[][] {
  const [first] = rounds;
  if (!first) return [];
  const count = Math.ceil(first.matches.length / MOST_MATCHES);
  const end = rounds.findIndex(({ matches }, index) => index === MOST_ROUNDS || matches.length < count);
  const taken = end < 0 ? rounds : rounds.slice(0, Math.max(1, end));
  const pieces = Array.from({ length: count }, (_, piece) =>
    taken.map(({ name, matches }) => {
      const size = Math.ceil(matches.length / count);
      return { name, matches: matches.slice(piece * size, (piece + 1) * size) };
    }),
  );
  return [...pieces, ...piecesOf(rounds.slice(taken.length))];
}

const round = (length: number): number => Math.round(length * 10) / 10;

function label(text: string, x: number, y: number, size: number, tone: BracketSide['tone'], anchor = 'start'): Label {
  return { text, x, y, size, tone, anchor };
}

function markupOf(element: Element): string {
  if (typeof element === 'string') return element;
  const { text, x, y, size, tone, anchor } = element;
  const paint = `fill="${tone === 'soft' ? COLOURS.soft : COLOURS.ink}" font-weight="${tone === 'strong' ? 'bold' : 'normal'}"`;
  return `<text class="${tone}" x="${round(x)}" y="${round(y)}" font-size="${round(size)}" text-anchor="${anchor}" ${paint}>${escaped(text)}</text>`;
}

interface Box {
  readonly match: BracketMatch;
  readonly x: number;
  /** The vertical position of the line between the box's two sides. */
  readonly y: number;
}

function sideElements({ name, score, tone }: BracketSide, x: number, top: number, width: number): Element[] {
  const { lines, size } = fitText(name, width - 2 * PADDING - widthOf(score) * TYPE.name - 2, ROW - 2);
  const baseline = (line: number): number =>
    top + ROW / 2 + (line - (lines.length - 1) / 2) * size * LEADING + size * 0.35;
  return [
    tone === 'strong'
      ? `<rect class="winner" x="${x}" y="${top}" width="${width}" height="${ROW}" fill="${COLOURS.shade}"/>`
      : '',
    ...lines.map((line, index) => label(line, x + PADDING, baseline(index), size, tone)),
    label(score, x + width - PADDING, top + ROW / 2 + TYPE.name * 0.35, TYPE.name, tone, 'end'),
  ];
}

const stroke = (path: string): string => `<path d="${path}" fill="none" stroke="${COLOURS.soft}" stroke-width="0.6"/>`;

function boxElements({ match, x, y }: Box, width: number, boxes: readonly Box[]): Element[] {
  const feeders = boxes.filter((box) => match.fedBy.includes(box.match.id));
  return [
    label(match.note, x, y - ROW - 3, Math.min(TYPE.note, width / widthOf(match.note)), 'soft'),
    ...match.sides.flatMap((side, index) => sideElements(side, x, y + (index - 1) * ROW, width)),
    stroke(`M${x} ${y - ROW}h${width}v${2 * ROW}h${-width}z M${x} ${y}h${width}`),
    ...feeders.map((from) => stroke(`M${from.x + width} ${from.y}H${x - GAP / 2}V${y}H${x}`)),
  ];
}

function draw(rounds: readonly BracketRound[], goesInSvg: (text: string) => boolean): Drawing {
  const boxWidth = Math.min(WIDEST_BOX, Math.floor((TEXT_WIDTH - 2 + GAP) / rounds.length - GAP));
  const left = (column: number): number => 1 + column * (boxWidth + GAP);
  const body = Math.max(...rounds.map(({ matches }) => matches.length)) * SLOT;
  const boxes = rounds.flatMap(({ matches }, column) =>
    matches.map((match, index) => ({
      match,
      x: left(column),
      y: round(HEAD + 4 + ((index + 0.5) * body) / matches.length),
    })),
  );
  const [width, height] = [left(rounds.length) - GAP + 1, HEAD + body];
  const content = [
    ...rounds.map(({ name }, column) =>
      label(name, left(column), TYPE.round + 2, Math.min(TYPE.round, boxWidth / widthOf(name)), 'strong'),
    ),
    ...boxes.flatMap((box) => boxElements(box, boxWidth, boxes)),
  ];
  const isApart = (element: Element): element is Label => typeof element !== 'string' && !goesInSvg(element.text);
  const markup = content.map((element) => (isApart(element) ? '' : markupOf(element)));
  return {
    labels: content.filter(isApart),
    width,
    height,
    svg: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${markup.join('')}</svg>`,
  };
}

export function drawBracket(
  caption: string,
  rounds: readonly BracketRound[],
  language: Language,
  goesInSvg = (_text: string): boolean => true,
): (Drawing & { caption: string })[] {
  return piecesOf(rounds).map((piece, index, { length }) => ({
    ...draw(piece, goesInSvg),
    caption:
      length > 1 ? `${caption} (${translate(language, 'sheets:part', { part: index + 1, parts: length })})` : caption,
  }));
}
