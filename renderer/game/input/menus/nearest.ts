export type Direction = 'up' | 'down' | 'left' | 'right';

type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** How much sideways distance counts against distance ahead: much in a row, little in a column so no row is skipped. */
const ASIDE = { row: 8, column: 0.5 };

/** The index of the box that lies next in a direction, or -1. */
export function nearestTowards(direction: Direction, from: Box, boxes: readonly Box[]): number {
  const inRow = direction === 'left' || direction === 'right';
  const [start, end] = inRow ? (['top', 'bottom'] as const) : (['left', 'right'] as const);
  const costs = boxes.map((box) => {
    const ahead = {
      up: from.top - box.bottom,
      down: box.top - from.bottom,
      left: from.left - box.right,
      right: box.left - from.right,
    }[direction];
    // Neighbours may share a border.
    if (ahead < -2) return Infinity;
    const aside = Math.max(0, box[start] - from[end], from[start] - box[end]);
    return ahead + aside * (inRow ? ASIDE.row : ASIDE.column) + Math.abs(box[start] - from[start]) / 100;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}
