import { useFrame } from '@react-three/fiber';
import { type ReactNode, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import type { SceneSettings } from '../../../core/api/scene-settings.ts';
import { bySide } from '../../../core/vocabulary.ts';
import { TableCanvas } from '../scene/table-canvas.tsx';
import { MomentCaption } from '../show/moment-caption.tsx';
import type { OrbitMove } from './orbit.ts';
import { MARGINS, type Reel } from './reel.ts';
import type { Screening } from './screening.ts';
import { listenToKeys, listenToPointers, listenToSticks } from './turning.ts';
import styles from './viewer.module.css';

interface Props {
  readonly reel: Reel;
  readonly screening: Screening;
  readonly settings: SceneSettings;
}

function KeepUp({ screening }: Pick<Props, 'screening'>): null {
  useFrame(() => screening.keepUp());
  return null;
}

/** The picture with its caption, and all that turns the camera. */
export function Stage({ reel: { teams }, screening, settings }: Props): ReactNode {
  const picture = useRef<HTMLDivElement>(null);
  const moment = useStore(screening.store, () => screening.playback.moment);

  useEffect(() => {
    const listening = new AbortController();
    const turn = (move: OrbitMove): void => screening.turn(move);
    if (picture.current) listenToPointers(picture.current, turn, listening.signal);
    listenToKeys(turn, () => screening.toggle(), listening.signal);
    listenToSticks(turn, listening.signal);
    return () => listening.abort();
  }, [screening]);

  return (
    <>
      <div ref={picture} className={styles.picture}>
        <TableCanvas
          model={screening.model}
          kits={bySide((side) => teams[side].kit)}
          settings={settings}
          margins={MARGINS}
          closeUp={false}
          onAvailability={(availability) => availability === 'ready' || screening.pause()}
        >
          <KeepUp screening={screening} />
        </TableCanvas>
      </div>
      <div role="status" className={styles.caption}>
        <MomentCaption isPast moment={moment} teams={teams} />
      </div>
    </>
  );
}
