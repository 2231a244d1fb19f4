import { ChevronLeft, ChevronRight, Maximize, Pause, Play, Video, VideoOff } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../ui/button.tsx';
import { toggleFullscreen } from '../../ui/fullscreen.ts';
import styles from './board.module.css';
import type { BestGoals } from './use-best-goals.ts';
import type { Rotation } from './use-rotation.ts';

const IDLE_MS = 4_000;

/** True for a moment after the window opens or the pointer moves. */
function usePointerActivity(): boolean {
  const [isActive, setActive] = useState(true);
  useEffect(() => {
    let timer: number | undefined;
    const wake = (): void => {
      setActive(true);
      clearTimeout(timer);
      timer = window.setTimeout(() => setActive(false), IDLE_MS);
    };
    wake();
    addEventListener('pointermove', wake);
    return () => {
      clearTimeout(timer);
      removeEventListener('pointermove', wake);
    };
  }, []);
  return isActive;
}

export function BoardControls({ rotation, bestGoals }: { rotation: Rotation; bestGoals: BestGoals }): ReactNode {
  const { turn, toggleHold, isHeld } = rotation;
  const { goals, isWanted, toggle } = bestGoals;
  const { t } = useTranslation('hall');
  const isActive = usePointerActivity();
  const onKey = useEffectEvent(({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent) => {
    if (ctrlKey || metaKey || altKey) return;
    // A presenter's remote sends the page keys.
    if (key === 'ArrowRight' || key === 'PageDown') turn(1);
    if (key === 'ArrowLeft' || key === 'PageUp') turn(-1);
    if (key === ' ' && !(target instanceof HTMLButtonElement)) toggleHold();
    if (key.toLowerCase() === 'f') toggleFullscreen();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
  return (
    <div data-idle={!isActive || undefined} className={styles.controls}>
      <IconButton icon={ChevronLeft} label={t('board.previousPage')} onPress={() => turn(-1)} />
      <IconButton icon={isHeld ? Play : Pause} label={t(isHeld ? 'board.resume' : 'board.hold')} onPress={toggleHold} />
      <IconButton icon={ChevronRight} label={t('board.nextPage')} onPress={() => turn(1)} />
      {(goals.length > 0 || !isWanted) && (
        <IconButton
          icon={isWanted ? VideoOff : Video}
          label={t(isWanted ? 'board.hideGoals' : 'board.showGoals')}
          onPress={toggle}
        />
      )}
      <IconButton icon={Maximize} label={t('board.fullscreen')} onPress={toggleFullscreen} />
    </div>
  );
}
