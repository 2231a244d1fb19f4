import { Keyboard, Maximize, Minimize, Play, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SEAT_IDS, type SeatId } from '../../../../core/api/seats.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { openDialog } from '../../../ui/dialogs.tsx';
import { toggleFullscreen, useIsFullscreen } from '../../../ui/fullscreen.ts';
import { Grid } from '../../../ui/layout.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { BindingsEditor } from '../../input/bindings-editor.tsx';
import { useStartButton } from '../../input/use-start-button.ts';
import { SceneSettingsForm } from '../../scene/scene-settings-form.tsx';
import { SeatCodes } from '../controllers/seat-codes.tsx';
import { useMissingPhones } from '../controllers/seat-rights.ts';
import { useHud, useLive } from '../live/live-state.ts';
import type { PauseReason } from '../live/pauses.ts';
import { type Devices, devicesOf, personAt, phoneSeatsOf } from '../live/seating.ts';
import { DevicePicker, useAbsentGamepads } from '../setup/device-picker.tsx';
import { withDevice } from '../setup/seat-controls.ts';
import { TableDialog } from './table-dialog.tsx';

interface Props {
  onDevices?(devices: Devices): void;
  matchKey?: string;
  /** The ways out of the match. */
  children: ReactNode;
}

function DevicePickers({
  onDevices,
  hasPhones,
}: Required<Pick<Props, 'onDevices'>> & { hasPhones: boolean }): ReactNode {
  const { seats } = useLive();
  const devices = devicesOf(seats);
  const picker = (seat: SeatId): ReactNode =>
    devices[seat] && (
      <DevicePicker
        key={seat}
        label={personAt(seats, seat)?.name ?? ''}
        value={devices[seat]}
        hasPhones={hasPhones}
        onChange={(device) => onDevices(withDevice(devices, seat, device))}
      />
    );
  return <Grid column={12}>{SEAT_IDS.map(picker)}</Grid>;
}

const openPage = (title: string, page: ReactNode): void =>
  openDialog(
    <Dialog wide title={title}>
      {page}
    </Dialog>,
  );

function Menu({ reason, onDevices, matchKey = '', children }: Props & { reason: PauseReason }): ReactNode {
  const { t } = useTranslation(['menus', 'controls', 'play']);
  const { live, seats } = useLive();
  const fullscreen = useIsFullscreen();
  const absent = useAbsentGamepads();
  const padless = SEAT_IDS.map((seat) => personAt(seats, seat)).find(
    (person) => person?.device && absent.includes(person.device),
  );
  const phones = phoneSeatsOf(seats);
  const [phoneless] = useMissingPhones(matchKey, phones);
  const resume = (): void => void (phoneless || live.resume());
  useStartButton(resume);

  return (
    <TableDialog title={t('pause.title')} onClose={resume}>
      {padless && <Notice tone="warning">{t('pause.gamepad', { name: padless.name })}</Notice>}
      {phoneless && <Notice tone="warning">{t('pause.phone', { name: phoneless.name })}</Notice>}
      {reason !== 'asked' && reason !== 'gamepad' && reason !== 'phone' && <Notice>{t(`pause.${reason}`)}</Notice>}
      <SeatCodes matchKey={matchKey} seats={phones} />
      <Button
        autoFocus
        variant="primary"
        size="large"
        icon={Play}
        isDisabled={phoneless !== undefined}
        onPress={resume}
      >
        {t('pause.resume')}
      </Button>
      {onDevices && <DevicePickers onDevices={onDevices} hasPhones={matchKey !== ''} />}
      <Button icon={Keyboard} onPress={() => openPage(t('controls:title'), <BindingsEditor />)}>
        {t('controls:title')}
      </Button>
      <Button icon={SlidersHorizontal} onPress={() => openPage(t('pause.scene'), <SceneSettingsForm />)}>
        {t('pause.scene')}
      </Button>
      <Button icon={fullscreen ? Minimize : Maximize} onPress={toggleFullscreen}>
        {t(fullscreen ? 'play:hud.window' : 'play:hud.fullscreen')}
      </Button>
      {children}
    </TableDialog>
  );
}

export function PauseMenu(props: Props): ReactNode {
  const reason = useHud(({ pause }) => pause);
  return reason && <Menu reason={reason} {...props} />;
}
