import { clamp } from '../table/space.ts';

/** A movement or direction on a screen. A movement is measured in lengths of the screen's shorter side. */
export interface Way {
  readonly right: number;
  readonly up: number;
}

/** A pull back from the ball. `share` is its place on the power gauge, and `towards` the kick's direction. */
export interface Pull {
  readonly share: number | null;
  readonly towards?: Way;
}

/** A pull shorter than `slack` kicks nothing, and one that is `full` longer than that has full power. */
export interface PullLengths {
  readonly slack: number;
  readonly full: number;
}

/** The pull that a finger makes by moving that way. Back where it began, it has no share. */
export function pullOf({ right, up }: Way, { slack, full }: PullLengths): Pull {
  const length = Math.hypot(right, up);
  if (length < slack) return { share: null };
  return { share: Math.min(1, (length - slack) / full), towards: { right: -right / length, up: -up / length } };
}

/** A change of loft and curl, as shares of the most that there can be. A curl to the right is positive. */
export interface Shaping {
  readonly loft: number;
  readonly curl: number;
}

/** How far a second finger goes for all the loft and all the curl. Within `straight` of its line, it adds no curl. */
export const SHAPING = { loft: 0.2, curl: 0.1, straight: 0.03 } as const;

/** What a second finger adds by moving from one place to another, both measured from where it came down. */
export function shapingOf(from: Way, to: Way): Shaping {
  const aside = ({ right }: Way): number => right - clamp(right, -SHAPING.straight, SHAPING.straight);
  return { loft: (to.up - from.up) / SHAPING.loft, curl: (aside(to) - aside(from)) / SHAPING.curl };
}
