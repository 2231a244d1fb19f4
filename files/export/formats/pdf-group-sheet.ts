import type { Content, TableCell } from 'pdfmake/interfaces.js';
import type { GroupSheet, PrintCell, PrintTable } from '../document.ts';
import { COLOURS } from './colours.ts';
import { widthOf } from './fit-text.ts';
import { TEXT_WIDTH } from './pdf-tables.ts';

/** What a page has left below the heading and beside the two header rows, in points. */
const ROOM = 640;
const PADDING = 2;
const GAP = 12;
/** Row heights: the least that can be written in, and the most that looks well. */
const MATCH_ROW = { least: 11.5, most: 27 };
const PLAYER_ROW = { least: 15, most: 36 };
const SMALLEST_TYPE = 5;
const WIDEST_BOX = 46;
const NARROWEST_NAME = 110;

const within = ({ least, most }: typeof MATCH_ROW, height: number): number => Math.max(least, Math.min(most, height));

/** Shrinks a text to fit on one line, and cuts it if that is not enough, so that a group stays on one page. */
function fitted(text: string, width: number, largest: number): { text: string; fontSize: number } {
  // `widthOf` allows for wider fonts than Roboto.
  const fontSize = Math.min(largest, width / (0.9 * widthOf(text)));
  return fontSize >= SMALLEST_TYPE ? { text, fontSize } : fitted(`${[...text].slice(0, -2).join('')}…`, width, largest);
}

/** A ruled table to write in. `widths` include each cell's padding. */
function form({ columns, rows }: PrintTable, widths: readonly number[], height: number): Content {
  const inner = widths.map((width) => width - 2 * PADDING - 0.5);
  const cellOf = ({ text, tone }: PrintCell, at: number): TableCell => {
    const [first = '', second] = text.split('\n');
    const size = Math.min(11, height * (second ? 0.46 : 0.7));
    const lines = [
      {
        ...fitted(first, inner[at] ?? 0, size),
        bold: tone === 'strong',
        color: tone === 'soft' ? COLOURS.soft : COLOURS.ink,
      },
      ...(second ? [{ ...fitted(second, inner[at] ?? 0, size * 0.75), color: COLOURS.soft }] : []),
    ];
    return {
      stack: lines.map((one) => ({ ...one, noWrap: true })),
      alignment: columns[at]?.align,
      verticalAlignment: 'middle',
      fillColor: tone === 'blocked' ? COLOURS.line : undefined,
    };
  };
  const header = columns.map(
    ({ header, align }, at): TableCell => ({
      ...fitted(header, inner[at] ?? 0, 8.5),
      alignment: align,
      bold: true,
      color: COLOURS.soft,
      fillColor: COLOURS.stripe,
      noWrap: true,
      margin: [0, 2],
    }),
  );
  return {
    table: {
      widths: inner,
      heights: (row) => (row === 0 ? 'auto' : height - 0.5),
      headerRows: 1,
      dontBreakRows: true,
      body: [header, ...rows.map(({ cells }) => cells.map(cellOf))],
    },
    layout: {
      hLineWidth: () => 0.5,
      vLineWidth: () => 0.5,
      hLineColor: () => COLOURS.soft,
      vLineColor: () => COLOURS.soft,
      paddingLeft: () => PADDING,
      paddingRight: () => PADDING,
      paddingTop: () => 0,
      paddingBottom: () => 0,
    },
  };
}

function crossWidths({ columns }: PrintTable): number[] {
  const boxes = columns.length - 2;
  const box = Math.min(WIDEST_BOX, (TEXT_WIDTH - 18 - NARROWEST_NAME) / boxes);
  return [18, TEXT_WIDTH - 18 - boxes * box, ...Array<number>(boxes).fill(box)];
}

function orderWidths({ columns }: PrintTable, total: number): number[] {
  const scale = total < TEXT_WIDTH ? 0.8 : 1.3;
  const fixed = columns.reduce((sum, { width = 0 }) => sum + width * scale, 0);
  return columns.map(({ width }) => (width ? width * scale : (total - fixed) / 2));
}

function signatureLines(labels: readonly string[]): Content {
  const width = (TEXT_WIDTH + GAP) / labels.length - GAP;
  const line = (label: string): Content => [
    { canvas: [{ type: 'line', x1: 0, y1: 0, x2: width, y2: 0, lineWidth: 0.5 }] },
    { ...fitted(label, width, 9), color: COLOURS.soft, margin: [0, 3, 0, 0] },
  ];
  return { columns: labels.map(line), columnGap: GAP, margin: [0, 56, 0, 0] };
}

export function groupSheetPage(
  { caption, note, crossTable, order, signatures = [] }: GroupSheet,
  isFirst: boolean,
): Content[] {
  const [players, matches] = [crossTable?.rows.length ?? 0, order.rows.length];
  const isSplit = players * 28 + matches * 19 > ROOM;
  const lines = isSplit ? Math.ceil(matches / 2) : matches;
  const playerRow = within(PLAYER_ROW, (1.4 * ROOM) / (1.4 * players + lines));
  const matchRow = within(MATCH_ROW, (ROOM - players * playerRow) / lines);
  const half = (from: number): Content =>
    form(
      { ...order, rows: order.rows.slice(from, from + lines) },
      orderWidths(order, (TEXT_WIDTH - GAP) / 2),
      matchRow,
    );
  return [
    { ...fitted(caption, TEXT_WIDTH, 24), bold: true, pageBreak: isFirst ? undefined : 'before' },
    { ...fitted(note, TEXT_WIDTH, 11), color: COLOURS.soft, margin: [0, 2, 0, 6] },
    { canvas: [{ type: 'rect', x: 0, y: 0, w: TEXT_WIDTH, h: 3, color: COLOURS.felt }], margin: [0, 0, 0, 10] },
    { stack: crossTable ? [form(crossTable, crossWidths(crossTable), playerRow)] : [], margin: [0, 0, 0, GAP] },
    isSplit
      ? { columns: [half(0), half(lines)], columnGap: GAP }
      : form(order, orderWidths(order, TEXT_WIDTH), matchRow),
    ...(signatures.length > 0 ? [signatureLines(signatures)] : []),
  ];
}
