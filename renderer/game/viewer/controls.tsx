import { Pause, Play, RotateCcw, SkipBack, SkipForward, Video, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Button, IconButton } from '../../ui/button.tsx';
import { Segmented } from '../../ui/choice.tsx';
import { useArrival } from '../input/menus/arrival.ts';
import { gamepadsInUse } from '../input/menus/use-gamepad-menus.ts';
import { type Screening, SPEEDS } from './screening.ts';
import { ZOOM_STEP } from './turning.ts';
import styles from './viewer.module.css';

interface Props {
  readonly screening: Screening;
}

const FRACTIONS = { 0.125: '⅛', 0.25: '¼', 0.5: '½', 1: '1' } as const;
const ICONS = { play: Play, pause: Pause, again: RotateCcw } as const;

/** `takesFocus` puts the focus on the play button. */
export function TimeControls({ screening, takesFocus }: Props & { readonly takesFocus: boolean }): ReactNode {
  const { t } = useTranslation('viewer');
  const { store, playback } = screening;
  const speed = useStore(store, (state) => state.speed);
  const index = useStore(store, () => playback.index);
  const action = useStore(store, ({ isPlaying }) => (isPlaying ? 'pause' : playback.finished ? 'again' : 'play'));
  const total = playback.starts.length;
  return (
    <>
      <Button
        autoFocus={takesFocus}
        variant="primary"
        icon={ICONS[action]}
        className={styles.play}
        onPress={() => screening.toggle()}
      >
        {t(action)}
      </Button>
      {total > 1 && (
        <>
          <IconButton icon={SkipBack} label={t('previous')} onPress={() => screening.skip(-1)} />
          <span className={styles.count}>{t('count', { number: index + 1, total })}</span>
          <IconButton icon={SkipForward} label={t('next')} onPress={() => screening.skip(1)} />
        </>
      )}
      <Segmented
        hideLabel
        label={t('speed')}
        options={SPEEDS.map((value) => ({ value, label: `${FRACTIONS[value]}×` }))}
        value={speed}
        onChange={(chosen) => screening.setSpeed(chosen)}
      />
    </>
  );
}

export function CameraControls({ screening }: Props): ReactNode {
  const { t } = useTranslation('viewer');
  const isFree = useStore(screening.store, ({ orbit }) => orbit !== null);
  const arrival = useArrival();
  return (
    <>
      <p className={styles.hint}>{t(`hints.${gamepadsInUse.size > 0 ? 'gamepad' : arrival}`)}</p>
      <IconButton icon={ZoomOut} label={t('further')} onPress={() => screening.turn({ closer: 1 / ZOOM_STEP })} />
      <IconButton icon={ZoomIn} label={t('closer')} onPress={() => screening.turn({ closer: ZOOM_STEP })} />
      {/* A disabled button would lose the focus that its own press gave it. */}
      <Button icon={Video} aria-disabled={!isFree} onPress={() => screening.direct()}>
        {t('directed')}
      </Button>
    </>
  );
}
