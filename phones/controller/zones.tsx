import { type CSSProperties, type ReactNode, useEffect, useState } from 'react';
import type { Action } from '../../core/api/play-settings.ts';
import type { ShownControls } from '../received.ts';
import { controllerText as t } from '../texts.ts';
import styles from './controller.module.css';
import { play } from './seat.ts';
import { useDrag } from './use-drag.ts';

/** A shorter pull kicks nothing, so a tap or a late dive never gives the ball away. */
const SLACK_PX = 16;
/** The share of the screen's height over which the button is pulled to full power. */
const FULL_PULL = 0.45;

const inWidths = (pixels: number): number => pixels / Math.min(innerWidth, innerHeight);

const shareAfter = (down: number): number | null =>
  down < SLACK_PX ? null : Math.min(1, (down - SLACK_PX) / (FULL_PULL * innerHeight));

export const press = (action: Action, isDown: boolean): void => play({ kind: 'press', action, isDown });

export function DragZone({ label }: { label: string }): ReactNode {
  const drag = useDrag({
    onMove: ({ right, down }) => play({ kind: 'drag', right: inWidths(right), up: inWidths(-down) }),
  });
  return (
    <div className={styles.drag} {...drag}>
      {label}
    </div>
  );
}

export function DialZone({ part }: { part: 'gap' | 'offset' }): ReactNode {
  const drag = useDrag({ onMove: ({ right }) => play({ kind: 'dial', part, by: inWidths(right) }) });
  return (
    <div className={styles.dial} {...drag}>
      <span aria-hidden>‹</span>
      {t(part)}
      <span aria-hidden>›</span>
    </div>
  );
}

/** The red button. The kick's power is how far it has been pulled when the finger lifts. */
export function PullZone(): ReactNode {
  const [pulled, setPulled] = useState(0);
  const drag = useDrag({
    onMove(_, { down }) {
      setPulled(shareAfter(down) ?? 0);
      play({ kind: 'pull', share: shareAfter(down) });
    },
    onEnd(whole) {
      const share = whole && shareAfter(whole.down);
      setPulled(0);
      play(share === null ? { kind: 'pull', share } : { kind: 'kick', share });
    },
  });
  return (
    <div className={styles.pull} style={{ '--way': `${pulled * FULL_PULL * 100}dvh` } as CSSProperties} {...drag}>
      <span className={styles.knob} />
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
