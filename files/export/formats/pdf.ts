// This is the self-contained build. The one for Node reads Unicode tables from files that our bundle does not have.
import pdfMake from 'pdfmake/build/pdfmake.js';
import fontFiles from 'pdfmake/build/vfs_fonts.js';
import type { Content, TDocumentDefinitions, TFontDictionary } from 'pdfmake/interfaces.js';
import { MAX_NAME_LENGTH } from '../../../core/club/people/player.ts';
import { type Language, LOCALES } from '../../../core/language.ts';
import { type Refusal, refusal } from '../../../core/refusal.ts';
import { translate } from '../../../core/text/translate.ts';
import type { Block, ExportDocument } from '../document.ts';
import { isPlain } from '../fonts/plain-text.ts';
import { drawBracket, type Label } from './bracket-drawing.ts';
import { COLOURS } from './colours.ts';
import { certificatePages } from './pdf-certificates.ts';
import { groupSheetPage } from './pdf-group-sheet.ts';
import { slipTable } from './pdf-slips.ts';
import { fixtureTable, gridTables, MOST_UNBROKEN_ROWS, rankingTable, TEXT_WIDTH } from './pdf-tables.ts';

const MARGIN = 40;

/** About 250 pages, and nobody pins up more. */
const MOST_ROWS = 10_000;
const MOST_SIGNS_NAMED = 8;

// Roboto, which covers Latin Extended, Greek and Cyrillic.
pdfMake.addVirtualFileSystem(fontFiles);
pdfMake.setUrlAccessPolicy(() => false);

/** Roboto's height above the baseline, in ems. */
const ASCENT = 0.93;

/** pdfmake misplaces the dots and vowels of Arabic and Hebrew in an SVG, so such a label is drawn over the SVG instead. */
const overDrawing = ({ text, x, y, size, tone }: Label, height: number): Content => ({
  text,
  fontSize: size,
  bold: tone === 'strong',
  color: tone === 'soft' ? COLOURS.soft : COLOURS.ink,
  relativePosition: { x, y: y - height - ASCENT * size },
});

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
        text,
        fontSize: at === 0 && block.lines.length > 1 ? 16 : 11.5,
        bold: at === 0 && block.lines.length > 1,
        lineHeight: 1.3,
        margin: [0, 4, 0, 6],
      }));
    case 'group-sheet':
      return groupSheetPage(block, isFirst);
    case 'bracket':
      return drawBracket(block.caption, block.rounds, language, isPlain).map(
        ({ caption, svg, labels, width, height }) => ({
          stack: [
            { text: caption, style: 'caption', margin: [0, 6, 0, 4] },
            { svg, width, height, font: 'Roboto' },
            ...labels.map((label) => overDrawing(label, height)),
          ],
          unbreakable: true,
        }),
      );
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

function masthead({ title, subtitle, parts }: ExportDocument): Content[] {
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
    content: [...(hasOwnHeads ? [] : masthead(document)), ...body],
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

function unprintable(missing: ReadonlyMap<string, string>): Refusal {
  const codeOf = (one: string): string => `U+${one.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  const named = [...missing.keys()].map((sign) => `${sign} (${[...sign].map(codeOf).join(' ')})`);
  const characters = [...named.slice(0, MOST_SIGNS_NAMED), ...(named.length > MOST_SIGNS_NAMED ? ['…'] : [])];
  const [text = ''] = missing.values();
  return refusal('unprintable', {
    characters: characters.join(', '),
    text: [...text].slice(0, MAX_NAME_LENGTH).join(''),
  });
}

/** The fonts of other scripts, and the code that sets them, are loaded only for a document that has such a text. */
async function inOtherScripts(definition: TDocumentDefinitions, allowsBoxes: boolean): Promise<TDocumentDefinitions> {
  const { Typesetter } = await import('../fonts/typesetter.ts');
  const typesetter = new Typesetter(definition, TEXT_WIDTH);
  const document = typesetter.document();
  if (typesetter.missing.size > 0 && !allowsBoxes) throw unprintable(typesetter.missing);
  for (const face of typesetter.faces) {
    // pdfkit takes an opened font in place of a file, which pdfmake's types do not say.
    const fonts = { [face.name]: { normal: face.font(false), bold: face.font(true) } };
    pdfMake.addFonts(fonts as unknown as TFontDictionary);
  }
  return document;
}

export async function pdfBytes(document: ExportDocument, allowsBoxes = false): Promise<Uint8Array> {
  const { title, language, parts } = document;
  const certificates = parts[0]?.certificates?.();
  const definition: TDocumentDefinitions = {
    pageSize: 'A4',
    info: { title, creator: 'Tipp Club' },
    language: LOCALES[language],
    defaultStyle: { color: COLOURS.ink },
    ...(certificates ? certificatePages(certificates, title, language) : sheetPages(document)),
  };
  const printable = isPlain(definition) ? definition : await inOtherScripts(definition, allowsBoxes);
  return new Uint8Array(await pdfMake.createPdf(printable).getBuffer());
}
