import type { Movement } from './gestures.ts';

/** A trigger at rest may read a little above 0. */
const SLACK = 0.06;
/** A trigger that falls from where it was held to its rest within this time has been let go. */
const letGoMs = (share: number): number => 100 + 150 * share;
/** It counts as held while it is within `by` of its deepest reading over the last `ms`. */
const STEADY = { by: 0.02, ms: 50 } as const;
/** A trigger that was last held at a smaller share than this has been eased back. */
const LEAST_SHARE = 0.05;

export const shareAtDepth = (depth: number): number => (depth - SLACK) / (1 - SLACK);

/**
 * Turns a trigger's successive depths into a kick. The depth is the power. Letting go kicks with the power at which it
 * was held, and easing it back calls the kick off. A trigger that is down at the first reading is ignored until it rests.
 */
export function triggerReader(): (depth: number, time: number) => Movement[] {
  let recent: { readonly share: number; readonly time: number }[] = [];
  let held: (typeof recent)[number] | null = null;
  let hasRested = false;
  return (depth, time) => {
    const now = { share: Math.min(1, shareAtDepth(depth)), time };
    if (now.share > 0 && hasRested) {
      const hasMoved = recent.at(-1)?.share !== now.share;
      // On a slow machine readings are rare, so the one before always counts.
      recent = [...recent.filter((one) => time - one.time <= STEADY.ms || one === recent.at(-1)), now];
      if (recent.every(({ share }) => now.share >= share - STEADY.by)) held = now;
      return hasMoved ? [{ kind: 'pull', share: now.share }] : [];
    }
    const [last, lastDown] = [held, recent.at(-1)];
    [recent, held, hasRested] = [[], null, now.share <= 0];
    if (!last || !lastDown) return [];
    const isLetGo = lastDown.time - last.time <= letGoMs(last.share) && last.share >= LEAST_SHARE;
    return [isLetGo ? { kind: 'kick', share: last.share } : { kind: 'pull', share: null }];
  };
}
