import { Keyboard, Maximize, Minimize, Play, SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Device } from '../../../core/api/play-settings.ts';
import { type BySide, bySide, SIDES } from '../../../core/vocabulary.ts';
import { BindingsEditor } from '../../input/bindings-editor.tsx';
import { useStartButton } from '../../input/use-start-button.ts';
import { SceneSettingsForm } from '../../scene/scene-settings-form.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { toggleFullscreen, useIsFullscreen } from '../../ui/fullscreen.ts';
import { Grid } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { type PauseReason, useLive, useLiveState } from '../live/live-state.ts';
import { DevicePicker, useAbsentGamepads, withDevice } from '../setup/device-picker.tsx';
import { Curtain } from './curtain.tsx';

interface Props {
  onDevices?(devices: BySide<Device | null>): void;
  /** The ways out of the match. */
  children: ReactNode;
}

function Devices({ onDevices }: Required<Pick<Props, 'onDevices'>>): ReactNode {
  const { seats } = useLive();
  const devices = bySide((side) => seats[side].device);
  const picker = (side: keyof typeof seats): ReactNode =>
    devices[side] && (
      <DevicePicker
        key={side}
        label={seats[side].name}
        value={devices[side]}
        onChange={(device) => onDevices(withDevice(devices, side, device))}
      />
    );
  return <Grid column={12}>{SIDES.map(picker)}</Grid>;
}

function Menu({ reason, onDevices, children }: Props & { reason: PauseReason }): ReactNode {
  const { t } = useTranslation(['play', 'controls']);
  const { live, seats } = useLive();
  const [page, setPage] = useState<'controls' | 'scene' | null>(null);
  const fullscreen = useIsFullscreen();
  const absent = useAbsentGamepads();
  const padless = SIDES.find((side) => absent.some((device) => device === seats[side].device));
  useStartButton(() => live.resume(), !page);

  return (
    <Curtain title={t('pause.title')} onClose={() => live.resume()}>
      {padless && <Notice tone="warning">{t('pause.gamepad', { name: seats[padless].name })}</Notice>}
      {reason !== 'asked' && reason !== 'gamepad' && <Notice>{t(`pause.${reason}`)}</Notice>}
      <Button autoFocus variant="primary" size="large" icon={Play} onPress={() => live.resume()}>
        {t('pause.resume')}
      </Button>
      {onDevices && <Devices onDevices={onDevices} />}
      <Button icon={Keyboard} onPress={() => setPage('controls')}>
        {t('controls:title')}
      </Button>
      <Button icon={SlidersHorizontal} onPress={() => setPage('scene')}>
        {t('pause.scene')}
      </Button>
      <Button icon={fullscreen ? Minimize : Maximize} onPress={toggleFullscreen}>
        {t(fullscreen ? 'hud.window' : 'hud.fullscreen')}
      </Button>
      {children}
      {page && (
        <Dialog wide title={t(page === 'scene' ? 'pause.scene' : 'controls:title')} onClose={() => setPage(null)}>
          {page === 'scene' ? <SceneSettingsForm /> : <BindingsEditor />}
        </Dialog>
      )}
    </Curtain>
  );
}

export function PauseMenu(props: Props): ReactNode {
  const reason = useLiveState(({ pause }) => pause);
  return reason && <Menu reason={reason} {...props} />;
}
