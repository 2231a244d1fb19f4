// The self-contained build: the one for Node looks its Unicode tables up beside its source, which a bundle lacks.
import pdfMake from 'pdfmake/build/pdfmake.js';
import fontFiles from 'pdfmake/build/vfs_fonts.js';
import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces.js';
import { type Language, LOCALES } from '../../../core/language.ts';
import { refusal } from '../../../core/refusal.ts';
import { translate } from '../../../core/text/translate.ts';
import type { Block, ExportDocument } from '../document.ts';
import { drawBracket } from './bracket-drawing.ts';
import { COLOURS } from './colours.ts';
import { certificatePages } from './pdf-certificates.ts';
import { groupSheetPage } from './pdf-group-sheet.ts';
import { slipTable } from './pdf-slips.ts';
import { fixtureTable, gridTables, MOST_UNBROKEN_ROWS, rankingTable, TEXT_WIDTH } from './pdf-tables.ts';

const MARGIN = 40;

/** About 250 pages, and nobody pins up more. */
const MOST_ROWS = 10_000;

/** A document with its blocks worked out. */
interface Printable extends Pick<ExportDocument, 'title' | 'subtitle' | 'imprint' | 'language'> {
  readonly parts: readonly { readonly title: string; readonly blocks: readonly Block[] }[];
}

// Roboto, which covers Latin Extended, Greek and Cyrillic.
pdfMake.addVirtualFileSystem(fontFiles);
pdfMake.setUrlAccessPolicy(() => false);

function contentOf(block: Block, isFirst: boolean, language: Language): Content[] {
  switch (block.kind) {
    case 'table':
      return [rankingTable(block.table)];
    case 'grid':
      return gridTables(block.table);
    case 'fixtures':
      return block.tables.flatMap(fixtureTable);
    case 'notes':
      return block.lines.map((text) => ({ text, style: 'note' }));
    case 'totals':
      return [{ stack: [...block.lines], fontSize: 10.5, lineHeight: 1.25, margin: [0, 0, 0, 6] }];
    case 'prose':
      return block.lines.map((text, at) => ({
        // The font has no glyph for a direction mark.
        text: text.replace(/[\u200e\u2066-\u2069]/g, ''),
        fontSize: at === 0 && block.lines.length > 1 ? 16 : 11.5,
        bold: at === 0 && block.lines.length > 1,
        lineHeight: 1.3,
        margin: [0, 4, 0, 6],
      }));
    case 'group-sheet':
      return groupSheetPage(block, isFirst);
    case 'bracket':
      return drawBracket(block.caption, block.rounds, language).map(({ caption, svg, width, height }) => ({
        stack: [
          { text: caption, style: 'caption', margin: [0, 6, 0, 4] },
          { svg, width, height, font: 'Roboto' },
        ],
        unbreakable: true,
      }));
    case 'slips':
      return [
        {
          text: block.caption,
          fontSize: 16,
          bold: true,
          color: COLOURS.felt,
          pageBreak: isFirst ? undefined : 'before',
        },
        ...block.slips.map((slip) => slipTable(slip, language)),
      ];
  }
}

function masthead({ title, subtitle, parts }: Printable): Content[] {
  const line = [...(parts.length === 1 ? parts.map((part) => part.title) : []), subtitle]
    .filter((text) => text !== title)
    .join(' · ');
  return [
    { text: title, fontSize: title.length > 36 ? 18 : 24, bold: true },
    { text: line, color: COLOURS.soft, fontSize: 11, margin: [0, 2, 0, 6] },
    { canvas: [{ type: 'rect', x: 0, y: 0, w: TEXT_WIDTH, h: 3, color: COLOURS.felt }], margin: [0, 0, 0, 10] },
  ];
}

/** A heading stays with whatever follows it. Unless there is room, it takes a long table to a new page with it. */
function headed(
  title: string,
  [first = '', ...rest]: readonly Content[],
  isFirst: boolean,
  hasRoom: boolean,
): Content[] {
  const heading: Content = { text: title, fontSize: 15, bold: true, margin: [0, isFirst ? 0 : 16, 0, 2] };
  const isShort = typeof first === 'object' && 'unbreakable' in first && first.unbreakable;
  if (isShort) return [{ stack: [heading, first], unbreakable: true }, ...rest];
  return [{ ...heading, pageBreak: isFirst || hasRoom ? undefined : 'before' }, first, ...rest];
}

const rowsIn = (block: Block): number =>
  ('tables' in block ? block.tables : 'table' in block ? [block.table] : 'order' in block ? [block.order] : []).reduce(
    (sum, { rows }) => sum + rows.length,
    0,
  );

function sheetPages(document: ExportDocument): TDocumentDefinitions {
  const { title, imprint, language } = document;
  const parts = document.parts.map((part) => ({ title: part.title, blocks: part.blocks?.() ?? [] }));
  if (parts.flatMap(({ blocks }) => blocks).reduce((sum, block) => sum + rowsIn(block), 0) > MOST_ROWS)
    throw refusal('too-long-for-pdf', { most: MOST_ROWS });
  const opensBriefly =
    parts[0]?.blocks.every((block) => block.kind === 'table' && rowsIn(block) <= MOST_UNBROKEN_ROWS) ?? false;
  const body = parts.flatMap((part, index) => {
    const content = part.blocks.flatMap((block, at) => contentOf(block, at === 0, language));
    return parts.length > 1 ? headed(part.title, content, index === 0, index === 1 && opensBriefly) : content;
  });
  const hasOwnHeads = parts[0]?.blocks[0]?.kind === 'group-sheet';
  return {
    pageMargins: [MARGIN, MARGIN, MARGIN, MARGIN + 8],
    styles: {
      caption: { bold: true, fontSize: 11.5, color: COLOURS.felt },
      note: { fontSize: 8.5, color: COLOURS.soft, margin: [3, 0, 0, 4] },
    },
    content: [...(hasOwnHeads ? [] : masthead({ ...document, parts })), ...body],
    footer: (page, pages) => ({
      columns: [
        { text: `${title} · ${imprint}` },
        { text: translate(language, 'sheets:page', { page, pages }), alignment: 'right', width: 80 },
      ],
      fontSize: 8,
      color: COLOURS.soft,
      margin: [MARGIN, 14, MARGIN, 0],
    }),
  };
}

export async function pdfBytes(document: ExportDocument): Promise<Uint8Array> {
  const { title, language, parts } = document;
  const certificates = parts[0]?.certificates?.();
  const definition: TDocumentDefinitions = {
    pageSize: 'A4',
    info: { title, creator: 'Tipp Club' },
    language: LOCALES[language],
    defaultStyle: { color: COLOURS.ink },
    ...(certificates ? certificatePages(certificates, title, language) : sheetPages(document)),
  };
  return new Uint8Array(await pdfMake.createPdf(definition).getBuffer());
}
