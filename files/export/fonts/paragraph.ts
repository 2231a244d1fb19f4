import bidiFactory, { type EmbeddingLevels } from 'bidi-js';
import { FACES, type Face, ROBOTO } from './faces.ts';

/** Text in one face and one direction. A right-to-left piece is one word in reading order, which the shaper reverses. */
export interface Piece {
  text: string;
  readonly face: Face;
  readonly isRightToLeft: boolean;
}

/** A letter with its marks. */
interface Sign {
  readonly at: number;
  readonly text: string;
  /** Undefined if no face has this sign. */
  readonly face: Face | undefined;
}

/** In signs, and more than fit on a page's line. It keeps a very long word from being measured whole for each line. */
const LONGEST_LINE = 300;

const bidi = bidiFactory();
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;
const SIGNS = /\P{M}[\p{M}\u200c\u200d]*|\p{M}+/gu;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu;
const INVISIBLE_BUT_JOINERS = /(?![\u200c\u200d])\p{Default_Ignorable_Code_Point}/gu;

/** Where the sheets join a name to another, to a score or to an amount of points. */
const JOINTS = / [–·] |: | (?=\d+[:–]\d|[+−]\d)/g;
const LEFT_TO_RIGHT_MARK = '\u200e';

/** In Arabic script, the joiners decide a letter's shape. */
const visible = (text: string): string =>
  text.replace(/\p{Script=Arabic}/u.test(text) ? INVISIBLE_BUT_JOINERS : INVISIBLE, '');

const faceOf = (text: string): Face | undefined => FACES.find((face) => face.has(text));

function signsOf(text: string): Sign[] {
  // The letters of one name keep to one face, if any has them all.
  const ideographs = text.match(/[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/gu)?.join('');
  const shared = ideographs ? faceOf(ideographs) : undefined;
  return [...text.matchAll(SIGNS)].flatMap(({ 0: typed, index: at }) => {
    const sign = visible(typed);
    return sign ? { at, text: sign, face: !ROBOTO.has(sign) && shared?.has(sign) ? shared : faceOf(sign) } : [];
  });
}

function piecesOf(signs: readonly (Sign & { readonly isTurned?: boolean })[]): Piece[] {
  const pieces: Piece[] = [];
  for (const { text: typed, face = ROBOTO, isTurned = false } of signs) {
    const text = (isTurned && bidi.getMirroredCharacter(typed)) || typed;
    const isRightToLeft = face !== ROBOTO && /[\p{Script_Extensions=Hebrew}\p{Script_Extensions=Arabic}]/u.test(text);
    const last = pieces.at(-1);
    // The shaper would turn Arabic digits too, which run from left to right, so each is a piece of its own.
    const isWord = isRightToLeft && isTurned;
    if (last?.face === face && last.isRightToLeft && isWord) last.text = text + last.text;
    else if (last?.face === face && !isRightToLeft && !RIGHT_TO_LEFT.test(last.text)) last.text += text;
    else pieces.push({ text, face, isRightToLeft: isWord });
  }
  return pieces;
}

/** A text without a line break, as the Unicode bidirectional algorithm orders it. */
export class Paragraph {
  readonly #text: string;
  readonly #signs: readonly Sign[];
  readonly #levels: EmbeddingLevels | undefined;

  constructor(typed: string) {
    const text = typed.replace(/[\t\u2028\u2029]/g, ' ').normalize('NFC');
    const isMixed = RIGHT_TO_LEFT.test(text);
    // Without the marks, "A – B 3:1" with two such names would be turned as a whole, and show the other side as the winner.
    this.#text = isMixed ? text.replace(JOINTS, `${LEFT_TO_RIGHT_MARK}$&`) : text;
    this.#signs = signsOf(this.#text);
    if (!isMixed) return;
    const isOneName = [...this.#text].every((one) => bidi.getBidiCharTypeName(one) !== 'L');
    this.#levels = bidi.getEmbeddingLevels(this.#text, isOneName ? 'auto' : 'ltr');
  }

  /** The signs that no face has. */
  get missing(): string[] {
    return this.#signs.flatMap(({ text, face }) => (face ? [] : text));
  }

  /**
   * Each line's pieces from left to right. A line must be broken before it is turned, or a name's last word would
   * come first. Text that runs from left to right is left in one line, for the PDF's writer to break.
   */
  lines(fits: (pieces: readonly Piece[]) => boolean): Piece[][] {
    const lines: Piece[][] = [];
    let rest = this.#signs;
    if (!this.#levels) return [piecesOf(rest)];
    while (rest.length > 0) {
      const count = this.#fitting(rest, fits);
      lines.push(this.#ordered(rest.slice(0, count)));
      rest = rest.slice(count + Number(rest[count]?.text === ' '));
    }
    return lines;
  }

  /** How many signs go on a line: whole words, unless the first is too long by itself. */
  #fitting(signs: readonly Sign[], fits: (pieces: readonly Piece[]) => boolean): number {
    const lastFitting = (mayEnd: (count: number) => boolean): number => {
      let best = 0;
      for (let count = 1; count <= Math.min(signs.length, LONGEST_LINE); count++) {
        if (!mayEnd(count)) continue;
        if (!fits(this.#ordered(signs.slice(0, count)))) break;
        best = count;
      }
      return best;
    };
    return lastFitting((count) => (signs[count]?.text ?? ' ') === ' ') || lastFitting(() => true) || 1;
  }

  #ordered(signs: readonly Sign[]): Piece[] {
    const [first, last, levels] = [signs[0], signs.at(-1), this.#levels];
    if (!first || !last || !levels) return [];
    const byPlace = new Map(signs.map((sign) => [sign.at, sign]));
    const places = Array.from({ length: last.at - first.at + 1 }, (_, step) => first.at + step);
    for (const [from = 0, to = 0] of bidi.getReorderSegments(this.#text, levels, first.at, last.at))
      places.splice(from - first.at, to - from + 1, ...places.slice(from - first.at, to - first.at + 1).reverse());
    return piecesOf(
      places.flatMap((at) => {
        const sign = byPlace.get(at);
        return sign ? { ...sign, isTurned: (levels.levels[at] ?? 0) % 2 === 1 } : [];
      }),
    );
  }
}
