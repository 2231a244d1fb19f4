import { type CSSProperties, type ReactNode, useEffect } from 'react';
import type { Action } from '../../core/api/play-settings.ts';
import { KITS } from '../../core/kit.ts';
import { useLink } from '../link.ts';
import type { ShownControls } from '../received.ts';
import { padText, controllerText as t } from '../texts.ts';
import styles from './controller.module.css';
import { play, useSeat } from './seat.ts';
import { Dives, DragZone, PullZone, press, ShapeZone } from './zones.tsx';

const BUZZ_MS = 60;

function tap(action: Action): void {
  press(action, true);
  press(action, false);
}

function Controls({ isPaused, drag, mayKick, mayShape, dives, buttons }: ShownControls): ReactNode {
  if (isPaused) {
    return (
      <main>
        <button type="button" className={styles.whole} onClick={() => play({ kind: 'pause', isPaused: false })}>
          {t('resume')}
        </button>
      </main>
    );
  }
  const hasZones = drag !== null || mayKick || dives !== null;
  return (
    <main>
      {hasZones && (
        <div className={styles.zones}>
          {mayShape && <ShapeZone />}
          {mayKick && <PullZone />}
          {drag && <DragZone label={drag} />}
          {dives && <Dives line={dives} />}
        </div>
      )}
      <div className={styles.buttons} data-alone={!hasZones}>
        {buttons.map(({ action, label }) => (
          // Browsers fire no click while another finger is down.
          <button key={action} type="button" data-action={action} onPointerDown={() => tap(action)}>
            {label}
          </button>
        ))}
      </div>
    </main>
  );
}

/** The whole screen takes the kit's colour on the player's turn, which shows in the corner of the eye. */
export function Controller(): ReactNode {
  const { seat } = useSeat();
  const { isOffline, shutOut } = useLink();
  const controls = isOffline || shutOut ? null : seat?.controls;
  const isOnTurn = controls?.isOnTurn ?? false;
  useEffect(() => {
    // iOS has no `vibrate`.
    if (isOnTurn) navigator.vibrate?.(BUZZ_MS);
  }, [isOnTurn]);
  const kit = seat && KITS[seat.kit];
  const waiting = shutOut ?? t(isOffline ? 'offline' : seat ? 'connected' : 'connecting');
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a held finger from opening the browser's menu
    <div
      className={styles.page}
      data-on-turn={isOnTurn}
      style={{ '--shirt': kit?.shirt, '--ink': kit?.ink } as CSSProperties}
      onContextMenu={(event) => event.preventDefault()}
    >
      <header>
        <h1>{seat?.name ?? 'Tipp Club'}</h1>
        <b>{seat?.controls?.score}</b>
        {controls?.score && !controls.isPaused && (
          <button type="button" onClick={() => play({ kind: 'pause', isPaused: true })}>
            {t('pause')}
          </button>
        )}
      </header>
      <p role="status">{controls ? controls.prompt : waiting}</p>
      {controls && <Controls {...controls} />}
      {seat && !seat.controls && !shutOut && <small>{padText('autoLock')}</small>}
    </div>
  );
}
