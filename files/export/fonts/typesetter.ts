import type { Content, Style, TDocumentDefinitions } from 'pdfmake/interfaces.js';
import { type Face, ROBOTO } from './faces.ts';
import { Paragraph, type Piece } from './paragraph.ts';
import { isPlain } from './plain-text.ts';

/** The parts of pdfmake's nodes that lead to a text, or decide its room. */
interface Node extends Pick<Style, 'fontSize' | 'bold' | 'noWrap'> {
  readonly text?: unknown;
  readonly stack?: unknown;
  readonly columns?: readonly Node[];
  readonly table?: { readonly widths: readonly number[]; readonly body: readonly (readonly Node[])[] };
  readonly style?: string;
  readonly width?: number;
  readonly colSpan?: number;
}

/** Lengths are in points. */
interface Room {
  readonly width: number;
  readonly fontSize: number;
  readonly bold: boolean;
}

/** Allows for a note's indent. */
const SPARE = 4;

/**
 * pdfmake sets a text in one font and from left to right. This rewrites a document's texts as pieces, each in a font
 * that has its letters, and in the order in which they stand on the page.
 */
export class Typesetter {
  /** The faces that the document needs besides Roboto. */
  readonly faces = new Set<Face>();
  /** Each sign that no face has, and the first text with it. */
  readonly missing = new Map<string, string>();
  readonly #definition: TDocumentDefinitions;
  readonly #room: Room;
  readonly #ems = new Map<string, number>();

  constructor(definition: TDocumentDefinitions, width: number) {
    this.#definition = definition;
    this.#room = { width, fontSize: 12, bold: false };
  }

  document(): TDocumentDefinitions {
    const { content, footer } = this.#definition;
    const set = (node: unknown): Content => this.#node(node, this.#room) as Content;
    const document = { ...this.#definition, content: set(content) };
    if (typeof footer !== 'function') return document;
    // The footer's faces must be known before the first page is laid out.
    set(footer(1, 1, { width: 0, height: 0, orientation: 'portrait' }));
    return { ...document, footer: (...page) => set(footer(...page)) };
  }

  #node(value: unknown, outer: Room): unknown {
    if (isPlain(value)) return value;
    if (Array.isArray(value)) return value.map((item) => this.#node(item, outer));
    const node: Node = typeof value === 'string' ? { text: value } : (value as Node);
    const style = { ...outer, ...this.#definition.styles?.[node.style ?? ''], ...node };
    const room = { width: node.noWrap ? Infinity : style.width, fontSize: style.fontSize, bold: style.bold };
    const { text, stack, columns, table } = node;
    if (typeof text === 'string') return { ...node, text: this.#inlines(text, room) };
    if (stack) return { ...node, stack: this.#node(stack, room) };
    if (columns) {
      const left = columns.reduce((rest, { width = 0 }) => rest - width, room.width);
      const width = left / columns.filter((column) => !column.width).length;
      return { ...node, columns: this.#node(columns, { ...room, width }) };
    }
    if (!table) return node;
    const cell = (content: Node, at: number): unknown => {
      const width = table.widths.slice(at, at + (content.colSpan ?? 1)).reduce((sum, one) => sum + one, 0);
      return this.#node(content, { ...room, width });
    };
    return { ...node, table: { ...table, body: table.body.map((row) => row.map(cell)) } };
  }

  #inlines(text: string, room: Room): Content[] {
    const lines = text.split('\n').flatMap((paragraph) => this.#lines(paragraph, room));
    return lines.flatMap((pieces, at) => [
      ...(at > 0 ? ['\n'] : []),
      ...pieces.map(({ text, face, isRightToLeft }) => ({
        text,
        font: face.name,
        ...(isRightToLeft && { noWrap: true }),
      })),
    ]);
  }

  #lines(text: string, { width, fontSize, bold }: Room): Piece[][] {
    const paragraph = new Paragraph(text);
    for (const sign of paragraph.missing) if (!this.missing.has(sign)) this.missing.set(sign, text);
    const lines = paragraph.lines(
      (pieces) => pieces.reduce((sum, piece) => sum + this.#emsOf(piece, bold), 0) * fontSize <= width - SPARE,
    );
    for (const { face } of lines.flat()) if (face !== ROBOTO) this.faces.add(face);
    return lines;
  }

  #emsOf({ text, face }: Piece, isBold: boolean): number {
    const key = `${face.name} ${isBold} ${text}`;
    const font = face.font(isBold);
    const ems = this.#ems.get(key) ?? font.layout(text).advanceWidth / font.unitsPerEm;
    this.#ems.set(key, ems);
    return ems;
  }
}
