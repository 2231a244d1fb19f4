import type { CSSProperties, PointerEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Side } from '../../../../core/vocabulary.ts';
import { SOFT_SHARE } from '../../input/power.ts';
import { useHud, useLive } from '../live/live-state.ts';
import styles from './gauges.module.css';

/** Letting go this many gauge heights above or below the gauge calls the kick off. */
const STRAY_HEIGHTS = 3;

function shareUnder({ clientX, clientY, currentTarget }: PointerEvent): number {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  const strayed = Math.abs(clientY - top - height / 2) > STRAY_HEIGHTS * height;
  return strayed ? -1 : (clientX - left) / width;
}

/** Marks on the gauge how each power would turn out, and labels its two zones to explain the marks. */
function Markings({ side }: { side: Side }): ReactNode {
  const { t } = useTranslation('play');
  const outlooks = useHud(({ players }) => players[side].outlooks);
  const mustShoot = useHud(({ view }) => Boolean(view.turn?.mustShoot));
  // Stripes (too weak a kick) cover the gauge's start, so their label goes in the second zone.
  const hasStripes = outlooks.includes('short');
  const demand = mustShoot && outlooks.at(-1) === 'short' ? 'noShot' : 'short';
  const shooting = outlooks.includes('goal') ? 'goal' : 'shoot';
  return (
    <>
      <span className={styles.outlooks}>
        {outlooks.map((outlook, cell) => (
          <span key={cell} data-outlook={outlook} />
        ))}
      </span>
      <span className={styles.zone}>
        {!hasStripes && <span>{t(outlooks.includes('kept') ? 'gauges.kept' : 'gauges.place')}</span>}
      </span>
      <span className={styles.zone}>
        <span>{t(`gauges.${hasStripes ? demand : shooting}`)}</span>
      </span>
    </>
  );
}

/** Fills while the kick key is held. By pointer, the red button is pulled along it and let go. */
export function PowerGauge({ side }: { side: Side }): ReactNode {
  const { t } = useTranslation('play');
  const { live, seats } = useLive();
  const { kickButton } = live.hands[side];
  const { share, lastShare } = useHud(({ players }) => ({
    share: players[side].share,
    lastShare: players[side].lastShare,
  }));
  const isHeld = (event: PointerEvent): boolean => event.currentTarget.hasPointerCapture(event.pointerId);
  const pulling = seats[side].device === 'pointer' && {
    'data-pull': true,
    onPointerDown: (event: PointerEvent) => {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      kickButton.draw(shareUnder(event));
    },
    onPointerMove: (event: PointerEvent) => isHeld(event) && kickButton.draw(shareUnder(event)),
    onPointerUp: (event: PointerEvent) => {
      if (isHeld(event) && kickButton.share !== null) kickButton.release();
      else kickButton.cancel();
    },
    onPointerCancel: () => kickButton.cancel(),
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a meter element cannot hold the zones and marks
    <div
      role="meter"
      aria-label={t('gauges.power')}
      aria-valuenow={Math.round((share ?? 0) * 100)}
      className={styles.power}
      style={{ '--share': share ?? 0, '--soft': SOFT_SHARE, '--last': lastShare ?? 0 } as CSSProperties}
      {...pulling}
    >
      <span className={styles.charge} />
      <Markings side={side} />
      {lastShare !== null && <span className={styles.last} />}
      <span className={styles.button} />
    </div>
  );
}
