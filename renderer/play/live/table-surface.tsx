import { type PointerEvent, type ReactNode, useRef } from 'react';
import type { Spot } from '../../../core/table/space.ts';
import { SIDES } from '../../../core/vocabulary.ts';
import { type Grip, gripAt } from '../../input/table-grips.ts';
import styles from './live.module.css';
import { useLive } from './live-state.ts';

interface Props {
  toTable(clientX: number, clientY: number): Spot | null;
  /** Answers true to keep a press from the players. */
  onPress?(spot: Spot): boolean;
}

/** Lies over the scene and gives each finger, and the mouse, a grip of its own. */
export function TableSurface({ toTable, onPress }: Props): ReactNode {
  const { live, seats } = useLive();
  const grips = useRef(new Map<number, Grip>()).current;
  const players = SIDES.filter((side) => seats[side].device === 'pointer').map((side) => live.hands[side]);

  const move = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    const grip = grips.get(pointerId);
    const spot = grip && toTable(clientX, clientY);
    if (spot) grip.moveTo(spot);
  };
  const take = (event: PointerEvent): void => {
    live.skipReplay();
    const spot = event.button === 0 ? toTable(event.clientX, event.clientY) : null;
    const grip = spot && !onPress?.(spot) && gripAt(spot, players);
    if (!grip) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grips.set(event.pointerId, grip);
    move(event);
  };
  const letGo = ({ pointerId }: PointerEvent): void => {
    grips.get(pointerId)?.letGo();
    grips.delete(pointerId);
  };

  return (
    <div
      data-testid="table"
      data-pointer={players.length > 0 || onPress !== undefined}
      className={styles.surface}
      onPointerDown={take}
      onPointerMove={move}
      onLostPointerCapture={letGo}
    />
  );
}
