import { type DOMAttributes, type PointerEvent, useRef } from 'react';

/** Moves are sent at most this often, which keeps four fingers on a fast display within the listener's rate limit. */
const SHORTEST_GAP_MS = 14;
/** A smaller movement is ignored, so that a resting finger does not move the keeper at a penalty. */
const RESTING_PX = 4;

/** A movement in CSS pixels. */
export interface Pixels {
  readonly right: number;
  readonly down: number;
}

interface Handlers {
  /** `step` is the movement since the last call, and `whole` the movement since the finger came down. */
  onMove(step: Pixels, whole: Pixels): void;
  /** Null if the system has taken the touch away. */
  onEnd?(whole: Pixels | null): void;
}

type Moment = Pick<PointerEvent, 'pointerId' | 'clientX' | 'clientY' | 'timeStamp'>;

const wayBetween = (from: Moment, to: Moment): Pixels => ({
  right: to.clientX - from.clientX,
  down: to.clientY - from.clientY,
});

/** Follows one finger from wherever it comes down, so that nobody has to look for a handle. */
export function useDrag({ onMove, onEnd }: Handlers): DOMAttributes<HTMLElement> {
  const finger = useRef<{ readonly first: Moment; last: Moment } | null>(null);
  const end = (event: PointerEvent, isLetGo: boolean): void => {
    const held = finger.current;
    if (held?.first.pointerId !== event.pointerId) return;
    finger.current = null;
    onEnd?.(isLetGo ? wayBetween(held.first, event) : null);
  };
  return {
    onPointerDown(event) {
      if (finger.current) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      finger.current = { first: event, last: event };
    },
    onPointerMove(event) {
      const held = finger.current;
      if (held?.first.pointerId !== event.pointerId || event.timeStamp - held.last.timeStamp < SHORTEST_GAP_MS) return;
      const step = wayBetween(held.last, event);
      if (held.last === held.first && Math.hypot(step.right, step.down) < RESTING_PX) return;
      held.last = event;
      onMove(step, wayBetween(held.first, event));
    },
    onPointerUp: (event) => end(event, true),
    onPointerCancel: (event) => end(event, false),
  };
}
