import type { Content, ContentTable, CustomTableLayout, TableCell } from 'pdfmake/interfaces.js';
import type { PrintCell, PrintColumn, PrintTable } from '../document.ts';
import { COLOURS } from './colours.ts';

/** Between the margins of an A4 page, in points. */
export const TEXT_WIDTH = 515;

interface Look {
  readonly size: number;
  readonly padding: readonly [across: number, down: number];
  readonly showsHeader: boolean;
  readonly isRuled: boolean;
}

const AFTER_RANK = 4;
const NORMAL_SIZE = 10;
const NARROWEST_NAME = 104;
const MOST_GRID_COLUMNS = 20;
const WIDEST_GRID_COLUMN = 44;
/** A table up to this long is kept on one page. */
export const MOST_UNBROKEN_ROWS = 12;

const FILLS: Partial<Record<NonNullable<PrintCell['tone']>, string>> = {
  won: COLOURS.shade,
  lost: COLOURS.lost,
  blocked: COLOURS.line,
};

const BOX = 10;

/** Drawn, since the font has no such sign. */
function checkBox(isTicked: boolean, columnWidth: number): TableCell {
  const x = (columnWidth - BOX) / 2;
  const frame = { type: 'rect', x, y: 1, w: BOX, h: BOX, lineWidth: 0.7, lineColor: COLOURS.soft } as const;
  const points = [
    { x: x + 2, y: 6 },
    { x: x + 4.3, y: 8.8 },
    { x: x + 8.3, y: 3 },
  ];
  return {
    canvas: isTicked ? [frame, { type: 'polyline', points, lineWidth: 1.4, lineColor: COLOURS.felt }] : [frame],
  };
}

function cellOf({ text, tone }: PrintCell, column: PrintColumn | undefined, look: Look): TableCell {
  if (tone === 'ticked' || tone === 'unticked')
    return checkBox(tone === 'ticked', ((column?.width ?? BOX) * look.size) / NORMAL_SIZE);
  return {
    text,
    alignment: column?.align,
    bold: tone === 'strong' || tone === 'won',
    color: tone === 'soft' ? COLOURS.soft : COLOURS.ink,
    fillColor: tone && FILLS[tone],
    verticalAlignment: look.isRuled ? 'middle' : undefined,
  };
}

function layoutOf({ rows, caption }: PrintTable, headerRows: number, { padding, isRuled }: Look): CustomTableLayout {
  const first = caption ? 1 : 0;
  return {
    hLineWidth: (line) => (line === headerRows ? 1 : line > headerRows ? 0.4 : 0),
    hLineColor: (line) => (line === headerRows ? COLOURS.felt : COLOURS.line),
    vLineWidth: () => 0,
    paddingLeft: (column) => padding[0] + (column === 1 ? AFTER_RANK : 0),
    paddingRight: () => padding[0],
    paddingTop: () => padding[1],
    paddingBottom: () => padding[1],
    fillColor: (row) => {
      if (row < Math.max(first, headerRows)) return null;
      if (rows[row - headerRows]?.marked) return COLOURS.shade;
      return !isRuled && (row - headerRows) % 2 === 1 ? COLOURS.stripe : null;
    },
  };
}

function tableOf(table: PrintTable, look: Look, fixed = table.columns.map(({ width }) => width)): ContentTable {
  const { caption, columns, rows } = table;
  const spare = fixed.reduce<number>((rest, width = 0) => rest - width - 2 * look.padding[0], TEXT_WIDTH - AFTER_RANK);
  const widths = fixed.map((width) => width ?? spare / fixed.filter((other) => other === undefined).length);
  const captionRow = [
    { text: caption ?? '', style: 'caption', colSpan: columns.length },
    ...columns.slice(1).map(() => ''),
  ];
  const headerRow = columns.map(({ header, align }) => ({
    text: header,
    alignment: align,
    bold: true,
    color: COLOURS.soft,
    fontSize: Math.min(9, look.size),
  }));
  const head: TableCell[][] = [...(caption ? [captionRow] : []), ...(look.showsHeader ? [headerRow] : [])];
  const body = rows.map(({ cells }) => cells.map((cell, at) => cellOf(cell, columns[at], look)));
  return {
    table: { widths, headerRows: head.length, keepWithHeaderRows: 1, dontBreakRows: true, body: [...head, ...body] },
    layout: layoutOf(table, head.length, look),
    fontSize: look.size,
    unbreakable: rows.length <= MOST_UNBROKEN_ROWS,
    margin: [0, 2, 0, 6],
  };
}

/** Short tables are set larger, to be read from a step away. */
export function rankingTable(table: PrintTable): Content {
  // A waiting list must line up with the long list above it.
  const hasBoxes = table.rows[0]?.cells.some(({ tone }) => tone === 'ticked' || tone === 'unticked');
  const isShort = table.rows.length <= 24 && table.columns.length <= 10 && !hasBoxes;
  const look: Look = {
    size: isShort ? 11.5 : NORMAL_SIZE,
    padding: [3, isShort ? 4.5 : 3],
    showsHeader: true,
    isRuled: false,
  };
  const widths = table.columns.map(({ width }) => width && (width * look.size) / NORMAL_SIZE);
  return tableOf(table, look, widths);
}

export function fixtureTable(table: PrintTable): Content[] {
  const look: Look = { size: 9.5, padding: [3, 1.8], showsHeader: false, isRuled: false };
  const footnote = table.footnote ? [{ text: table.footnote, style: 'note' }] : [];
  return [tableOf(table, look), ...footnote];
}

/** A grid that is too wide for the page is printed in strips, each beginning with the names again. */
export function gridTables({ caption, columns, rows }: PrintTable): Content[] {
  const count = columns.length - 2;
  const perStrip = Math.ceil(count / Math.ceil(count / MOST_GRID_COLUMNS));
  const pitch = Math.min(WIDEST_GRID_COLUMN, (TEXT_WIDTH - NARROWEST_NAME - 18) / perStrip);
  const look: Look = {
    size: Math.min(NORMAL_SIZE, pitch / 2.8),
    padding: [pitch < 30 ? 1 : 2, 3],
    showsHeader: true,
    isRuled: true,
  };
  return Array.from({ length: Math.ceil(count / perStrip) }, (_, strip) => {
    const cut = <Item>(items: readonly Item[]): Item[] => [
      ...items.slice(0, 2),
      ...items.slice(2 + strip * perStrip, 2 + (strip + 1) * perStrip),
    ];
    const shown = cut(columns);
    const widths = shown.map((_, at) =>
      at === 0 ? look.size * 1.8 : at === 1 ? undefined : pitch - 2 * look.padding[0],
    );
    return tableOf({ caption, columns: shown, rows: rows.map(({ cells }) => ({ cells: cut(cells) })) }, look, widths);
  });
}
