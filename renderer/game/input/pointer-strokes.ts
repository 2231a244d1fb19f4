import { type Pull, type PullLengths, pullOf, shapingOf, type Way } from '../../../core/game/match/pull.ts';
import type { Movement } from './gestures.ts';

/** A finger or the mouse, from coming down to lifting. Its places are in lengths of the screen's shorter side. */
export interface PointerStroke {
  /** `isShaping` is true while the mouse's second button is down. */
  moveTo(place: Way, isShaping: boolean): void;
  /** `isMeant` is false if the system or the match has taken the pointer away. */
  end(isMeant: boolean): void;
}

/** In shares of the screen's shorter side. A full pull fits between the ball and the picture's lower edge. */
export const PULL: PullLengths = { slack: 0.035, full: 0.26 };

const less = (way: Way, other: Way): Way => ({ right: way.right - other.right, up: way.up - other.up });

/** Up is loft and sideways is curl. */
export function shapeStroke(start: Way, send: (motion: Movement) => void): PointerStroke {
  let last: Way = { right: 0, up: 0 };
  return {
    moveTo(place) {
      const now = less(place, start);
      send({ kind: 'shape', ...shapingOf(last, now) });
      last = now;
    },
    end() {},
  };
}

/** A pull back from `anchor`. It kicks as it was last shown, and `onTap` hears of one that never left its place. */
export function pullStroke(
  anchor: Way,
  start: Way,
  send: (motion: Movement) => void,
  onTap: () => void,
): PointerStroke {
  let pull: Pull = { share: null };
  let [last, from, hasPulled] = [start, anchor, false];
  let shaping: PointerStroke | null = null;
  return {
    moveTo(place, isShaping) {
      shaping = isShaping ? (shaping ?? shapeStroke(last, send)) : null;
      if (shaping) {
        // The pull keeps its aim and power while the mouse sets loft and curl.
        from = less(from, less(last, place));
        shaping.moveTo(place, true);
      } else {
        const isBack = pullOf(less(place, anchor), PULL).share === null;
        if (isBack) from = anchor;
        pull = pullOf(less(place, from), PULL);
        hasPulled ||= pull.share !== null;
        send({ kind: 'pull', ...pull });
      }
      last = place;
    },
    end(isMeant) {
      send(isMeant && pull.share !== null ? { kind: 'kick', share: pull.share } : { kind: 'pull', share: null });
      if (isMeant && !hasPulled) onTap();
    },
  };
}
