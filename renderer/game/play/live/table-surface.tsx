import { type PointerEvent, type ReactNode, useEffect, useMemo } from 'react';
import { SEAT_IDS } from '../../../../core/api/seats.ts';
import type { Spot } from '../../../../core/game/table/space.ts';
import { SIDES } from '../../../../core/vocabulary.ts';
import { PULL } from '../../input/pointer-strokes.ts';
import { TablePointers } from '../../input/table-pointers.ts';
import type { SceneModel } from '../../scene/scene-model.ts';
import styles from './live.module.css';
import { useHud, useLive } from './live-state.ts';
import { devicesOf } from './seating.ts';

const MIDDLE_BUTTON = 1;

interface Props {
  model: SceneModel;
  /** Answers true to keep a press from the players. */
  onPress?(spot: Spot): boolean;
  /** The table was pressed although nobody plays by pointer. */
  onStrayPress(): void;
}

/** Lies over the scene, and passes on what the mouse and the fingers do there. */
export function TableSurface({ model, onPress, onStrayPress }: Props): ReactNode {
  const { live, seats } = useLive();
  const pointers = useMemo(
    () =>
      new TablePointers(model.projection, (hands, gesture) => {
        for (const seat of SEAT_IDS) if (live.hands[seat] === hands) live.press(seat, gesture);
      }),
    [live, model],
  );
  const players = SEAT_IDS.filter((seat) => devicesOf(seats)[seat] === 'pointer');
  pointers.players = players.map((seat) => live.hands[seat]);
  const isPulling = useHud((state) => players.some((seat) => state.players[seat].share !== null));
  // Between two people, the cursor would show where the shot goes.
  const pullCursor = SIDES.every((side) => seats[side].device) ? 'hidden' : 'pulling';

  const start = isPulling && pointers.pullStart;

  // A finger left on the table from the last turn would keep the camera from showing the next.
  useEffect(
    () =>
      live.store.subscribe((now, before) => {
        if (now.subject === before.subject && now.pause === before.pause) return;
        pointers.dropAll(performance.now());
        model.isUnderPointer = false;
      }),
    [live, model, pointers],
  );
  const take = (event: PointerEvent): void => {
    if (live.takesAsSkip(event.timeStamp)) return;
    if (players.length === 0 && !onPress) onStrayPress();
    const spot = event.button === 0 && model.projection.pointerToTable(event.clientX, event.clientY);
    if ((spot && onPress?.(spot)) || event.button === MIDDLE_BUTTON || !pointers.down(event)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    model.isUnderPointer = true;
  };
  const letGo = (event: PointerEvent): void => {
    pointers.up(event, event.type === 'pointerup');
    model.isUnderPointer = pointers.isDown;
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys play the same match, and are heard on the window
    <div
      data-testid="table"
      data-cursor={isPulling ? pullCursor : players.length > 0 || onPress ? 'pointing' : undefined}
      className={styles.surface}
      onPointerDown={take}
      onPointerMove={(event) => pointers.move(event)}
      onPointerUp={letGo}
      onLostPointerCapture={letGo}
      onWheel={(event) => pointers.scroll(event)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {start && (
        <span
          className={styles.pullStart}
          style={{ left: start.clientX, top: start.clientY, width: `${200 * PULL.slack}vmin` }}
        />
      )}
    </div>
  );
}
