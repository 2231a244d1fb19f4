import { type LucideIcon, Maximize, Minimize, Pause, Video, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CAMERAS } from '../../../../core/api/scene-settings.ts';
import { SIDES } from '../../../../core/vocabulary.ts';
import { useSettings } from '../../../api/settings.ts';
import { toggleFullscreen, useIsFullscreen } from '../../../ui/fullscreen.ts';
import { isGamepad } from '../../input/gamepads.ts';
import { useHud, useLive } from '../live/live-state.ts';
import { devicesOf } from '../live/seating.ts';
import { useDevices } from '../live/use-devices.ts';
import { Banner } from './banner.tsx';
import styles from './hud.module.css';
import { InterludeSigns } from './interlude-signs.tsx';
import { PauseSigns } from './pause-signs.tsx';
import { PlayerPanel } from './player-panel.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { useEscapeInFullscreen } from './use-escape-in-fullscreen.ts';

function Tool({ label, icon: Icon, onPress }: { label: string; icon: LucideIcon; onPress(): void }): ReactNode {
  return (
    <button type="button" aria-label={label} title={label} onClick={onPress}>
      <Icon aria-hidden />
    </button>
  );
}

function Tools(): ReactNode {
  const { t } = useTranslation('play');
  const { live, seats } = useLive();
  const [{ camera, muted }, change] = useSettings('scene');
  const fullscreen = useIsFullscreen();
  const nextCamera = CAMERAS[(CAMERAS.indexOf(camera) + 1) % CAMERAS.length];
  return (
    <div className={styles.tools}>
      <div>
        <Tool label={t('hud.camera')} icon={Video} onPress={() => change({ camera: nextCamera })} />
        <Tool
          label={t(muted ? 'hud.unmute' : 'hud.mute')}
          icon={muted ? VolumeX : Volume2}
          onPress={() => change({ muted: !muted })}
        />
        <Tool
          label={t(fullscreen ? 'hud.window' : 'hud.fullscreen')}
          icon={fullscreen ? Minimize : Maximize}
          onPress={toggleFullscreen}
        />
        <Tool label={t('hud.pause')} icon={Pause} onPress={() => live.pause('asked')} />
      </div>
      <span>{t(Object.values(devicesOf(seats)).some(isGamepad) ? 'hud.pauseButton' : 'hud.pauseKey')}</span>
    </div>
  );
}

export function Hud({ scoreboard, children }: { scoreboard: boolean; children: ReactNode }): ReactNode {
  useDevices();
  useEscapeInFullscreen();
  const { interlude, period, phase } = useHud(({ interlude, view }) => ({
    interlude,
    period: view.period,
    phase: view.phase,
  }));
  return (
    <div className={styles.hud} data-period={period} data-phase={phase} data-interlude={interlude?.kind}>
      {scoreboard && <Scoreboard />}
      <Banner />
      {children}
      {interlude ? (
        <InterludeSigns interlude={interlude} />
      ) : (
        <div className={styles.panels}>
          {SIDES.map((side) => (
            <PlayerPanel key={side} side={side} />
          ))}
        </div>
      )}
      <PauseSigns />
      <Tools />
    </div>
  );
}
