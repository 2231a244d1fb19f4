import type { CSSProperties, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { Screening } from './screening.ts';
import styles from './viewer.module.css';

/** In seconds: what an arrow key moves. */
const STEP = 0.05;
const SECONDS = { style: 'unit', unit: 'second', unitDisplay: 'long', maximumFractionDigits: 2 } as const;

/** The place in the reel, with a mark where each further moment begins. */
export function Scrubber({ screening }: { readonly screening: Screening }): ReactNode {
  const { t } = useTranslation('viewer');
  const elapsed = useStore(screening.store, (state) => state.elapsed);
  const { seconds, starts } = screening.playback;
  const along = (time: number): string => `${(100 * time) / seconds}%`;
  return (
    <Aria.Slider
      aria-label={t('position')}
      maxValue={Math.ceil(seconds / STEP) * STEP}
      step={STEP}
      formatOptions={SECONDS}
      value={elapsed}
      onChange={(time) => screening.scrub(time)}
    >
      <Aria.SliderTrack className={styles.track} style={{ '--played': along(elapsed) } as CSSProperties}>
        {starts.slice(1).map((start) => (
          <span key={start} className={styles.mark} style={{ left: along(start) }} />
        ))}
        <Aria.SliderThumb className={styles.thumb} />
      </Aria.SliderTrack>
    </Aria.Slider>
  );
}
