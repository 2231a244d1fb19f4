import type { Rectangle } from 'electron';
import { clamp } from '../../../core/game/table/space.ts';

const FIRST_SIZE = { width: 1366, height: 820 };
export const SMALLEST_SIZE = { width: 960, height: 600 };

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

export function centredIn(area: Rectangle, size: Pick<Rectangle, 'width' | 'height'> = FIRST_SIZE): Rectangle {
  const width = Math.min(size.width, area.width);
  const height = Math.min(size.height, area.height);
  return {
    x: area.x + Math.floor((area.width - width) / 2),
    y: area.y + Math.floor((area.height - height) / 2),
    width,
    height,
  };
}

/** Where the window was last time, but wholly on a display that is still there. */
export function restoredBounds(
  last: Rectangle | undefined,
  primary: Rectangle,
  areas: readonly Rectangle[],
): Rectangle {
  const [area] = last ? areas.toSorted((a, b) => overlap(last, b) - overlap(last, a)) : [];
  if (!last || !area || overlap(last, area) === 0) return centredIn(primary, last);
  const { width, height } = centredIn(area, last);
  return {
    x: clamp(last.x, area.x, area.x + area.width - width),
    y: clamp(last.y, area.y, area.y + area.height - height),
    width,
    height,
  };
}
