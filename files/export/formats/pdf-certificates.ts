import type { CanvasRect, Content, Style, TDocumentDefinitions } from 'pdfmake/interfaces.js';
import type { Language } from '../../../core/language.ts';
import { plainLogo } from '../../check-logo.ts';
import type { Certificate, Certificates } from '../document.ts';
import { wordsIn } from '../words.ts';
import { COLOURS } from './colours.ts';
import { widthOf } from './fit-text.ts';

const PAGE = { width: 595.28, height: 841.89 };
const MARGIN = 70;
const WIDTH = PAGE.width - 2 * MARGIN;
const LOGO: Content = {
  columns: [{ width: WIDTH, stack: [{ image: 'logo', fit: [220, 104], alignment: 'center' }] }],
  absolutePosition: { x: MARGIN, y: 70 },
};

/** A long text is set smaller, and then on two lines. Each has a place of its own, so none can push another off the page. */
function line(text: string, middle: number, largest: number, style: Style = {}): Content {
  const ems = widthOf(text);
  const onOneLine = Math.min(largest, WIDTH / ems);
  const lines = onOneLine >= largest * 0.62 ? 1 : 2;
  const fontSize = lines === 1 ? onOneLine : Math.min(largest * 0.62, (1.75 * WIDTH) / ems);
  return {
    columns: [{ text, width: WIDTH, fontSize, alignment: 'center', ...style }],
    absolutePosition: { x: MARGIN, y: middle - lines * fontSize * 0.6 },
  };
}

const rule = (x: number, y: number, width: number, lineWidth: number, lineColor: string): Content => ({
  canvas: [{ type: 'line', x1: 0, y1: 0, x2: width, y2: 0, lineWidth, lineColor }],
  absolutePosition: { x, y },
});

function page(
  { name, origin, award, contest }: Certificate,
  { club, logo, day }: Certificates,
  event: string,
  language: Language,
): Content[] {
  const words = wordsIn(language).certificate;
  // Without a logo, the heading moves up by half of the logo's room.
  const head = logo ? 0 : -40;
  return [
    ...(logo ? [LOGO] : []),
    line(club, 200 + head, 18, { color: COLOURS.soft }),
    line(words.title.toUpperCase(), 272 + head, 46, { bold: true, color: COLOURS.felt, characterSpacing: 4 }),
    rule(PAGE.width / 2 - 40, 320 + head, 80, 2, COLOURS.felt),
    line(name, 385, 38, { bold: true }),
    line(origin, 434, 17, { color: COLOURS.soft }),
    line(award, 515, 50, { bold: true, color: COLOURS.felt }),
    line(contest, 568, 24, { color: COLOURS.felt }),
    line(event, contest ? 620 : 595, 24),
    line(day, contest ? 656 : 632, 14, { color: COLOURS.soft }),
    rule(PAGE.width / 2 - 100, 745, 200, 0.6, COLOURS.soft),
    line(words.organiser, 758, 10, { color: COLOURS.soft }),
  ];
}

const frame = (inset: number, lineWidth: number): CanvasRect => ({
  type: 'rect',
  x: inset,
  y: inset,
  w: PAGE.width - 2 * inset,
  h: PAGE.height - 2 * inset,
  lineWidth,
  lineColor: COLOURS.felt,
});

export function certificatePages(certificates: Certificates, event: string, language: Language): TDocumentDefinitions {
  const logo = plainLogo(certificates.logo);
  return {
    pageMargins: 0,
    images: logo ? { logo: `data:image/png;base64,${logo.toString('base64')}` } : {},
    background: () => ({ canvas: [frame(28, 4), frame(36, 0.8)] }),
    content: certificates.pages.flatMap((one, at): Content[] => [
      { text: ' ', pageBreak: at > 0 ? 'before' : undefined },
      ...page(one, { ...certificates, logo }, event, language),
    ]),
  };
}
