import { Footprints } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { MAX_GAP, MAX_OFFSET } from '../../../../core/game/table/stance.ts';
import type { Side } from '../../../../core/vocabulary.ts';
import { KeyCaps } from '../../input/key-caps.tsx';
import { useHud, useLive } from '../live/live-state.ts';
import styles from './gauges.module.css';
import { ActionButton } from './pointer-buttons.tsx';
import { PowerGauge } from './power-gauge.tsx';

const DIALS = {
  gap: { min: 0, max: MAX_GAP, steps: 24, actions: ['lower', 'raise'] },
  offset: { min: -MAX_OFFSET, max: MAX_OFFSET, steps: 16, actions: ['tilt-left', 'tilt-right'] },
} as const;

function Dial({ side, part }: { side: Side; part: keyof typeof DIALS }): ReactNode {
  const { t } = useTranslation('play');
  const { live, seats } = useLive();
  const { device } = seats[side];
  const { min, max, steps, actions } = DIALS[part];
  const shareOf = (amount: number): number => (amount - min) / (max - min);
  const share = useHud(({ view }) => shareOf(view.sides[side].stance[part]));
  const fill = { '--from': Math.min(shareOf(0), share), '--to': Math.max(shareOf(0), share) } as CSSProperties;
  return (
    <Aria.Slider
      className={styles.dial}
      isDisabled={device !== 'pointer'}
      maxValue={steps}
      value={Math.round(share * steps)}
      onChange={(step) => live.hands[side].seat.changeStance({ [part]: min + ((max - min) * step) / steps })}
    >
      {device && <KeyCaps device={device} actions={actions} />}
      <Aria.Label>{t(`gauges.${part}`)}</Aria.Label>
      <Aria.SliderTrack className={styles.rail} style={fill}>
        <Aria.SliderThumb className={styles.knob} />
      </Aria.SliderTrack>
    </Aria.Slider>
  );
}

function FootChoice({ side }: { side: Side }): ReactNode {
  const { t } = useTranslation('play');
  const { device } = useLive().seats[side];
  const foot = t(`feet.${useHud(({ view }) => view.sides[side].stance.foot)}`);
  const name = (
    <>
      <Footprints role="img" aria-label={t('gauges.foot')} />
      {foot}
    </>
  );
  return (
    <span className={styles.foot}>
      {device === 'pointer' ? (
        <ActionButton side={side} action="switch">
          {name}
        </ActionButton>
      ) : (
        <>
          {device && <KeyCaps device={device} actions={['switch']} />}
          {name}
        </>
      )}
    </span>
  );
}

/** Power, loft, spin and foot. For someone who plays by pointer they are also the controls. */
export function Gauges({ side, powerOnly }: { side: Side; powerOnly?: boolean }): ReactNode {
  return (
    <>
      <PowerGauge side={side} />
      {!powerOnly && (
        <div className={styles.stance}>
          <Dial side={side} part="gap" />
          <Dial side={side} part="offset" />
          <FootChoice side={side} />
        </div>
      )}
    </>
  );
}
