// The self-contained build: the one for Node looks its Unicode tables up beside its source, which a bundle lacks.
import pdfMake from 'pdfmake/build/pdfmake.js';
import fontFiles from 'pdfmake/build/vfs_fonts.js';
import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces.js';
import { LOCALES } from '../../../../core/language.ts';
import type { Block, ExportDocument } from '../document.ts';
import { WORDS, type Words } from '../words.ts';
import { drawBracket } from './bracket-drawing.ts';
import { COLOURS } from './colours.ts';
import { slipTable } from './pdf-slips.ts';
import { fixtureTable, gridTables, rankingTable, TEXT_WIDTH } from './pdf-tables.ts';

const MARGIN = 40;

/** A document with its blocks worked out, so that it can be sent to a thread. */
export interface Printable extends Pick<ExportDocument, 'title' | 'subtitle' | 'imprint' | 'language'> {
  readonly parts: readonly { readonly title: string; readonly blocks: readonly Block[] }[];
}

// Roboto, which covers Latin Extended, Greek and Cyrillic.
pdfMake.addVirtualFileSystem(fontFiles);
pdfMake.setUrlAccessPolicy(() => false);

function contentOf(block: Block, isFirst: boolean, words: Words): Content[] {
  switch (block.kind) {
    case 'table':
      return [rankingTable(block.table)];
    case 'grid':
      return gridTables(block.table);
    case 'fixtures':
      return block.tables.flatMap(fixtureTable);
    case 'notes':
      return block.lines.map((text) => ({ text, style: 'note' }));
    case 'bracket':
      return drawBracket(block.caption, block.rounds, words.part).map(({ caption, svg, width, height }) => ({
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
        ...block.slips.map((slip) => slipTable(slip, words)),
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

/** A heading stays with whatever follows it, or takes a long table to a new page with it. */
function headed(title: string, [first = '', ...rest]: readonly Content[], isFirst: boolean): Content[] {
  const heading: Content = { text: title, fontSize: 15, bold: true, margin: [0, isFirst ? 0 : 16, 0, 2] };
  const isShort = typeof first === 'object' && 'unbreakable' in first && first.unbreakable;
  if (isShort) return [{ stack: [heading, first], unbreakable: true }, ...rest];
  return [{ ...heading, pageBreak: isFirst ? undefined : 'before' }, first, ...rest];
}

export async function drawPdf(document: Printable): Promise<Uint8Array> {
  const { title, imprint, language, parts } = document;
  const words = WORDS[language];
  const body = parts.flatMap((part, index) => {
    const content = part.blocks.flatMap((block, at) => contentOf(block, at === 0, words));
    return parts.length > 1 ? headed(part.title, content, index === 0) : content;
  });
  const definition: TDocumentDefinitions = {
    pageSize: 'A4',
    pageMargins: [MARGIN, MARGIN, MARGIN, MARGIN + 8],
    info: { title, creator: 'Tipp Club' },
    language: LOCALES[language],
    defaultStyle: { color: COLOURS.ink },
    styles: {
      caption: { bold: true, fontSize: 11.5, color: COLOURS.felt },
      note: { fontSize: 8.5, color: COLOURS.soft, margin: [3, 0, 0, 4] },
    },
    content: [...masthead(document), ...body],
    footer: (page, pages) => ({
      columns: [{ text: `${title} · ${imprint}` }, { text: words.page(page, pages), alignment: 'right', width: 80 }],
      fontSize: 8,
      color: COLOURS.soft,
      margin: [MARGIN, 14, MARGIN, 0],
    }),
  };
  return new Uint8Array(await pdfMake.createPdf(definition).getBuffer());
}
