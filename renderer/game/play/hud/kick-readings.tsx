import { Footprints } from 'lucide-react';
import type { ReactNode } from 'react';
import { VisuallyHidden } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { MAX_GAP, MAX_OFFSET } from '../../../../core/game/table/stance.ts';
import type { Side } from '../../../../core/vocabulary.ts';
import { KeyCaps } from '../../input/key-caps.tsx';
import { useHud, useLive } from '../live/live-state.ts';
import styles from './panel.module.css';
import { ActionButton } from './pointer-buttons.tsx';

/** The foot in use, with the way to change it. A beginner's is chosen for him. */
export function FootChoice({ side }: { side: Side }): ReactNode {
  const { t } = useTranslation('play');
  const { device } = useLive().seats[side];
  const foot = useHud(({ view, players }) => !players[side].isLoftChosen && view.sides[side].stance.foot);
  if (!foot) return null;
  const name = (
    <>
      <Footprints role="img" aria-label={t('gauges.foot')} />
      {t(`feet.${foot}`)}
    </>
  );
  return device === 'pointer' ? (
    <ActionButton side={side} action="switch">
      {name}
    </ActionButton>
  ) : (
    <span className={styles.foot}>
      {device && <KeyCaps device={device} actions={['switch']} />}
      {name}
    </span>
  );
}

/** Power, loft and curl are drawn at the ball. A screen reader gets them from here. */
export function KickReadings({ side }: { side: Side }): ReactNode {
  const { t } = useTranslation('play');
  const percents = useHud(({ view, players }) => ({
    power: Math.round(100 * (players[side].share ?? 0)),
    loft: Math.round((100 * view.sides[side].stance.gap) / MAX_GAP),
    curl: Math.round((100 * view.sides[side].stance.offset) / MAX_OFFSET),
  }));
  return (
    <VisuallyHidden>
      {(['power', 'loft', 'curl'] as const).map((part) => (
        <meter
          key={part}
          aria-label={t(`gauges.${part}`)}
          min={part === 'curl' ? -100 : 0}
          max={100}
          value={percents[part]}
        />
      ))}
    </VisuallyHidden>
  );
}
