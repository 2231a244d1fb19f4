import { SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { bySide, SIDES } from '../../../core/vocabulary.ts';
import { KeyCaps } from '../../input/key-caps.tsx';
import { useLanguage } from '../../locales/language.ts';
import { classes } from '../../ui/classes.ts';
import { isHeadline } from '../live/announcements.ts';
import { useLive, useLiveState } from '../live/live-state.ts';
import { useColourName } from './ball-chip.tsx';
import styles from './banner.module.css';
import { kitColours } from './kit-colours.ts';
import { wordingOf } from './wording.ts';

/** Each whistle with its reason. */
export function Banner(): ReactNode {
  const { t } = useTranslation('play');
  const { seats } = useLive();
  const words = { t, language: useLanguage(), names: bySide((side) => seats[side].name), colourName: useColourName() };
  const announcement = useLiveState((state) => (state.replaying ? null : state.announcement));
  return (
    <div role="log" aria-label={t('hud.referee')} className={styles.banners}>
      {announcement?.verdicts.map((verdict) => {
        const { title, reason, side } = wordingOf(verdict, words);
        return (
          <p
            key={announcement.until + title + reason}
            data-verdict={verdict.type}
            className={classes(styles.banner, isHeadline(verdict) && styles.headline)}
          >
            <strong style={side ? kitColours(seats[side].kit) : undefined}>{title}</strong> <span>{reason}</span>
          </p>
        );
      })}
    </div>
  );
}

export function ReplayCaption(): ReactNode {
  const { t } = useTranslation('play');
  const { live, seats } = useLive();
  return (
    <div className={styles.replay}>
      <strong>{t('hud.replay')}</strong>
      <button type="button" onClick={() => live.skipReplay()}>
        {SIDES.map((side) => {
          const { device } = seats[side];
          return device && <KeyCaps key={side} device={device} actions={['kick']} />;
        })}
        {t('hud.skip')}
        <SkipForward aria-hidden />
      </button>
    </div>
  );
}
