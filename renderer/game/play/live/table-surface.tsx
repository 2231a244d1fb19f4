import { type PointerEvent, type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { SEAT_IDS } from '../../../../core/api/seats.ts';
import { FIGURE_HEIGHT } from '../../../../core/game/table/dimensions.ts';
import type { Spot } from '../../../../core/game/table/space.ts';
import { type Grip, gripAt } from '../../input/table-grips.ts';
import type { SceneModel } from '../../scene/scene-model.ts';
import styles from './live.module.css';
import { useLive } from './live-state.ts';
import { devicesOf } from './seating.ts';

interface Props {
  model: SceneModel;
  /** Answers true to keep a press from the players. */
  onPress?(spot: Spot): boolean;
  /** The table was pressed although nobody plays by pointer. */
  onStrayPress(): void;
}

/** Lies over the scene and gives each finger, and the mouse, a grip of its own. */
export function TableSurface({ model, onPress, onStrayPress }: Props): ReactNode {
  const { live, seats } = useLive();
  const grips = useRef(new Map<number, Grip>()).current;
  const toTable = (x: number, y: number): Spot | null => model.projection.pointerToTable(x, y);
  const letGo = (pointerId: number): void => {
    grips.get(pointerId)?.letGo();
    grips.delete(pointerId);
    model.isUnderPointer = grips.size > 0;
  };
  // A finger left on the table from the last turn would keep the camera from showing the next.
  const letAllGo = useEffectEvent(() => [...grips.keys()].forEach(letGo));
  useEffect(() => live.store.subscribe((now, before) => now.subject !== before.subject && letAllGo()), [live]);
  const players = SEAT_IDS.filter((seat) => devicesOf(seats)[seat] === 'pointer').map((seat) => live.hands[seat]);

  const move = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    const grip = grips.get(pointerId);
    const spot = grip && toTable(clientX, clientY);
    if (spot) grip.moveTo(spot);
  };
  const take = (event: PointerEvent): void => {
    if (live.store.getState().replaying) {
      live.skipReplay();
      return;
    }
    if (players.length === 0 && !onPress) onStrayPress();
    const spot = event.button === 0 ? toTable(event.clientX, event.clientY) : null;
    const atHeadHeight = model.projection.pointerToTable(event.clientX, event.clientY, FIGURE_HEIGHT);
    const grip = spot && !onPress?.(spot) && gripAt(spot, players, atHeadHeight ?? spot);
    if (!grip) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grips.set(event.pointerId, grip);
    model.isUnderPointer = true;
    move(event);
  };

  return (
    <div
      data-testid="table"
      data-pointer={players.length > 0 || onPress !== undefined}
      className={styles.surface}
      onPointerDown={take}
      onPointerMove={move}
      onLostPointerCapture={({ pointerId }) => letGo(pointerId)}
    />
  );
}
