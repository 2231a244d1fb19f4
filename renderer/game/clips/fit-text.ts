export interface Fitted {
  readonly text: string;
  readonly size: number;
}

interface Space {
  readonly width: number;
  /** Font sizes in pixels. */
  readonly largest: number;
  readonly smallest: number;
}

const LETTERS = new Intl.Segmenter();

/** The text at the largest size that fits. What does not fit at the smallest is cut between two whole letters. */
export function fitText(text: string, space: Space, widthOf: (text: string, size: number) => number): Fitted {
  const { width, largest, smallest } = space;
  for (let size = largest; size >= smallest; size--) if (widthOf(text, size) <= width) return { text, size };
  const cuts = [...LETTERS.segment(text)].map(({ index }) => `${text.slice(0, index).trimEnd()}…`);
  return { text: cuts.findLast((cut) => widthOf(cut, smallest) <= width) ?? '…', size: smallest };
}
