import { Canvas, type RootState } from '@react-three/fiber';
import { MonitorX, RefreshCw } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SceneSettings } from '../../../core/api/scene-settings.ts';
import type { KitName } from '../../../core/kit.ts';
import type { BySide } from '../../../core/vocabulary.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { useTableSound } from '../sound/use-table-sound.ts';
import { CameraOperator } from './camera/camera-operator.tsx';
import type { CloseUpPlace } from './camera/close-up.ts';
import type { Margins } from './camera/framing.ts';
import { qualityBelow } from './drawing/frame-rate.ts';
import { probeGraphics } from './drawing/graphics-card.ts';
import { Painter } from './drawing/painter.tsx';
import { DETAILS, firstQuality } from './drawing/quality.ts';
import { usePixelRatio } from './drawing/use-pixel-ratio.ts';
import { SceneContext } from './scene-context.ts';
import type { SceneModel } from './scene-model.ts';
import { TableContents } from './table-contents.tsx';
import styles from './table-scene.module.css';
import { useCalm } from './use-calm.ts';

type Availability = 'ready' | 'lost' | 'missing';

export interface TableProps {
  readonly model: SceneModel;
  readonly kits: BySide<KitName>;
  readonly settings: SceneSettings;
  readonly margins: Margins;
  /** Whether the ball's close-up is shown. */
  readonly closeUp?: boolean;

  readonly onAvailability?: (availability: Availability) => void;
  readonly children?: ReactNode;
}

function CloseUpRim({ side, inset, top, diameter }: CloseUpPlace): ReactElement {
  const height = (share: number): string => `${100 * share}cqh`;
  return (
    <div className={styles.closeUp} style={{ top: height(top), [side]: height(inset), width: height(diameter) }} />
  );
}

function NoPicture({ reason }: { readonly reason: Exclude<Availability, 'ready'> }): ReactElement {
  const { t } = useTranslation('scene');
  return (
    <div role="alert" className={styles.message}>
      <EmptyState
        icon={reason === 'lost' ? RefreshCw : MonitorX}
        title={t(`${reason}.title`)}
        text={t(`${reason}.text`)}
      />
    </div>
  );
}

/** The table's picture and sound, without any physics. It fills its positioned parent. */
export function TableCanvas(props: TableProps): ReactElement {
  const { model, kits, settings, margins, closeUp = true, onAvailability, children } = props;
  const { t } = useTranslation('scene');
  const [graphics] = useState(probeGraphics);
  const [availability, setAvailability] = useState<Availability>(graphics === 'missing' ? 'missing' : 'ready');
  const [automatic, setAutomatic] = useState(firstQuality(graphics));
  const quality = settings.quality === 'auto' ? automatic : settings.quality;
  const calm = useCalm(settings.motion);
  const { place, host } = settings;
  const scene = useMemo(
    () => ({ model, detail: DETAILS[quality], place, host, calm }),
    [model, quality, place, host, calm],
  );
  const [measured, pixelRatio] = usePixelRatio(scene.detail);
  // A canvas's antialiasing cannot be changed once it is made.
  const [context] = useState({ antialias: scene.detail.antialias, alpha: false });
  const [side, setSide] = useState<CloseUpPlace['side']>('right');
  const inset = closeUp ? { side, inset: 0.022, top: margins.top + 0.012, diameter: 0.17 } : null;

  useTableSound(model, settings);
  const report = useEffectEvent((now: Availability) => onAvailability?.(now));
  useEffect(() => {
    report(availability);
  }, [availability]);

  function watchContext({ gl }: RootState): void {
    gl.domElement.addEventListener('webglcontextlost', () => setAvailability('lost'));
    gl.domElement.addEventListener('webglcontextrestored', () => setAvailability('ready'));
  }

  const lowerQuality = settings.quality === 'auto' && quality !== 'low' ? () => setAutomatic(qualityBelow) : undefined;

  return (
    <div ref={measured} className={styles.scene} data-theme="dark" data-quality={quality}>
      {availability !== 'missing' && (
        <Canvas role="img" aria-label={t('table')} gl={context} dpr={pixelRatio} onCreated={watchContext}>
          <SceneContext value={scene}>
            <TableContents {...kits} ball={settings.ballColours} />
            <CameraOperator camera={settings.camera} margins={margins} />
            <Painter closeUp={inset} onCloseUpSide={setSide} onTooSlow={lowerQuality} />
          </SceneContext>
          {children}
        </Canvas>
      )}
      {availability === 'ready' ? inset && <CloseUpRim {...inset} /> : <NoPicture reason={availability} />}
    </div>
  );
}
