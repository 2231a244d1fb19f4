/** Estimates a text's width in ems. It errs on the wide side, since a web page may be shown in any font. */
export function widthOf(text: string): number {
  const emsOf = (letter: string): number => {
    if (/[ijlftrI.,:;'’!()\s-]/.test(letter)) return 0.34;
    if (/[mwMWЖШЩМЮжшщю@]/.test(letter)) return 0.95;
    if (/[\u2e80-\u{3ffff}]/u.test(letter)) return 1.12;
    return /\p{Lu}/u.test(letter) ? 0.72 : 0.6;
  };
  return [...text].reduce((sum, letter) => sum + emsOf(letter), 0);
}

export const LEADING = 1.1;
const SIZES = [9.5, 8.5, 7.5, 6.5, 5.5];

function wrapped(pieces: readonly string[], ems: number): string[] {
  const lines = [''];
  for (const piece of pieces) {
    const line = lines.pop() ?? '';
    lines.push(...(line === '' || widthOf((line + piece).trim()) <= ems ? [line + piece] : [line, piece]));
  }
  return lines.map((line) => line.trim());
}

/** The largest type in which a text fits a box. Breaking inside a word is the last resort, after which the end is cut. */
export function fitText(text: string, width: number, height: number): { lines: string[]; size: number } {
  const words = text.split(/(?<=[\s-])/);
  const attempts = [
    ...SIZES.slice(0, -1).map((size) => ({ size, pieces: words })),
    ...SIZES.slice(-3).map((size) => ({ size, pieces: [...text] })),
  ];
  for (const { size, pieces } of attempts) {
    const lines = wrapped(pieces, width / size);
    if (lines.length * size * LEADING <= height && lines.every((line) => widthOf(line) * size <= width))
      return { lines, size };
  }
  return fitText(`${[...text].slice(0, -2).join('')}…`, width, height);
}
