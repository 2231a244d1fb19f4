import { type CSSProperties, type ReactNode, useEffect, useState } from 'react';
import type { Action } from '../../core/api/play-settings.ts';
import { type PullLengths, pullOf, shapingOf, type Way } from '../../core/game/match/pull.ts';
import type { ShownControls } from '../received.ts';
import { controllerText as t } from '../texts.ts';
import styles from './controller.module.css';
import { play } from './seat.ts';
import { type Pixels, useDrag } from './use-drag.ts';

/** In widths of the phone. A shorter pull than the slack kicks nothing, so a tap or a late dive never gives the ball away. */
const PULL: PullLengths = { slack: 0.06, full: 0.55 };
/** A thumb on the phone goes this many times as far for loft and curl as a finger on the table. */
const SHAPE_SCALE = 2;

/** A finger that lands this soon after the turn has changed was meant for the keeper. */
const LATE_TOUCH_MS = 500;

const inWidths = ({ right, down }: Pixels, scale = 1): Way => {
  const width = scale * Math.min(innerWidth, innerHeight);
  return { right: right / width, up: -down / width };
};

export const press = (action: Action, isDown: boolean): void => play({ kind: 'press', action, isDown });

export function DragZone({ label }: { label: string }): ReactNode {
  const drag = useDrag({ onMove: (step) => play({ kind: 'drag', ...inWidths(step) }) });
  return (
    <div className={styles.drag} {...drag}>
      {label}
    </div>
  );
}

/** Up is loft and sideways is curl. */
export function ShapeZone(): ReactNode {
  const drag = useDrag({
    onMove(step, whole) {
      const before = { right: whole.right - step.right, down: whole.down - step.down };
      play({ kind: 'shape', ...shapingOf(inWidths(before, SHAPE_SCALE), inWidths(whole, SHAPE_SCALE)) });
    },
  });
  return (
    <div className={styles.shape} {...drag}>
      <span>↕ {t('loft')}</span>
      <span>↔ {t('curl')}</span>
    </div>
  );
}

/** The ball is wherever the finger comes down. It is kicked away from where the finger lifts, as the big screen lies. */
export function PullZone(): ReactNode {
  const [pulled, setPulled] = useState<Pixels | null>(null);
  const [isAwake, setAwake] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setAwake(true), LATE_TOUCH_MS);
    return () => clearTimeout(timer);
  }, []);
  const pullTo = (whole: Pixels): void => play({ kind: 'pull', ...pullOf(inWidths(whole), PULL) });
  const drag = useDrag({
    onMove(_, whole) {
      setPulled(whole);
      pullTo(whole);
    },
    onEnd(whole) {
      const share = whole && pullOf(inWidths(whole), PULL).share;
      setPulled(null);
      if (whole && share !== null) pullTo(whole);
      play(share === null ? { kind: 'pull', share } : { kind: 'kick', share });
    },
  });
  const { right, down } = pulled ?? { right: 0, down: 0 };
  const band = { '--length': `${Math.hypot(right, down)}px`, '--angle': `${Math.atan2(down, right)}rad` };
  return (
    <div className={styles.pull} style={band as CSSProperties} {...(isAwake && drag)}>
      <span className={styles.band} />
      {t('pull')}
    </div>
  );
}

const ARROWS = { up: '↑', down: '↓', left: '←', right: '→' } as const;

function DiveButton({ action, towards }: { action: Action; towards: keyof typeof ARROWS }): ReactNode {
  // The button may disappear while it is held, and must be released then.
  useEffect(() => () => press(action, false), [action]);
  return (
    <button
      type="button"
      onPointerDown={() => press(action, true)}
      onPointerUp={() => press(action, false)}
      onPointerCancel={() => press(action, false)}
    >
      <b aria-hidden>{ARROWS[towards]}</b>
      {t(`dive.${towards}`)}
    </button>
  );
}

export function Dives({ line }: { line: NonNullable<ShownControls['dives']> }): ReactNode {
  return (
    <div className={styles.dives} data-line={line}>
      <DiveButton action="tilt-left" towards={line === 'upright' ? 'up' : 'left'} />
      <DiveButton action="tilt-right" towards={line === 'upright' ? 'down' : 'right'} />
    </div>
  );
}
