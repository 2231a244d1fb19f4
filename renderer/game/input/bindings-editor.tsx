import { RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  ACTIONS,
  type Action,
  DEFAULT_BINDINGS,
  type Device,
  KEYBOARD_HALVES,
} from '../../../core/api/play-settings.ts';
import { useSettings } from '../../api/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Row, Soft, Stack } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { isReservedKey, ownerOfKey, PAUSE_BUTTON, PAUSE_KEY, rebindButton, rebindKey, TRIGGER } from './bindings.ts';
import styles from './controls.module.css';
import { listenToButtons } from './gamepad-polling.ts';
import { buttonsOn, connectedGamepads, hasTrigger } from './gamepads.ts';
import { useControlLabel } from './key-caps.tsx';
import { claimGamepads } from './menus/use-gamepad-menus.ts';

const COLUMNS = [...KEYBOARD_HALVES, 'gamepad-1'] as const;

interface Slot {
  readonly device: (typeof COLUMNS)[number];
  readonly action: Action;
}

/** Binds the next key or button to the slot. If another slot had it, the two swap and `onDone` gets that slot. */
function useCapture(slot: Slot | null, onDone: (displaced?: Slot) => void, onReserved: () => void): void {
  const [{ bindings }, change] = useSettings('play');
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!slot || event.code === 'Tab') return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.repeat) return;
    if (event.code === PAUSE_KEY) return onDone();
    if (slot.device === 'gamepad-1') return;
    if (isReservedKey(event.code)) return onReserved();
    change({ bindings: rebindKey(bindings, { half: slot.device, action: slot.action }, event.code) });
    const holder = ownerOfKey(bindings, event.code);
    onDone(holder && { device: holder.half, action: holder.action });
  });
  const onButton = useEffectEvent((button: number, device: Device) => {
    if (slot?.device !== 'gamepad-1') return;
    if (button === PAUSE_BUTTON || (button === TRIGGER && hasTrigger(device))) return onReserved();
    const gamepad = buttonsOn(connectedGamepads().get(device), bindings.gamepad);
    change({ bindings: rebindButton({ ...bindings, gamepad }, slot.action, button) });
    const action = ACTIONS.find((other) => gamepad[other] === button);
    onDone(action && { device: slot.device, action });
  });
  useEffect(() => {
    if (!slot) return;
    const listening = new AbortController();
    window.addEventListener('keydown', (event) => onKey(event), { capture: true, signal: listening.signal });
    if (slot.device === 'gamepad-1') claimGamepads(listening.signal);
    listenToButtons((button, device) => onButton(button, device), listening.signal);
    return () => listening.abort();
  }, [slot]);
}

/** Every action with its two meanings and its keys; pressing a key's button rebinds it. */
export function BindingsEditor(): ReactNode {
  const { t } = useTranslation('controls');
  const [, change] = useSettings('play');
  const labelOf = useControlLabel();
  const [slot, setSlot] = useState<Slot | null>(null);
  const [reserved, setReserved] = useState(false);
  const [displaced, setDisplaced] = useState<Slot>();
  const choose = (next: Slot | null, other?: Slot): void => {
    setSlot(next);
    setDisplaced(other?.device === slot?.device && other?.action === slot?.action ? undefined : other);
    setReserved(false);
  };
  useCapture(
    slot,
    (other) => choose(null, other),
    () => setReserved(true),
  );
  const heading = (device: Slot['device']): string => t(device === 'gamepad-1' ? 'gamepad' : `devices.${device}`);
  const prompt = slot?.device === 'gamepad-1' ? 'rebind.pressButton' : 'rebind.pressKey';

  const cell = (device: Slot['device'], action: Action): ReactNode => {
    const waiting = slot?.device === device && slot.action === action;
    const key = labelOf(device, action);
    return (
      <td key={device}>
        <Button
          size="small"
          variant={waiting ? 'primary' : 'secondary'}
          className={styles.binding}
          aria-label={t('rebind.label', { device: heading(device), action: t(`actions.${action}.attack`), key })}
          onPress={() => choose({ device, action })}
          onBlur={() => waiting && choose(null)}
        >
          {waiting ? '…' : key}
        </Button>
      </td>
    );
  };

  return (
    <Stack gap={3}>
      <Row justify="space-between">
        <span role="status">{slot ? t(reserved ? 'rebind.reserved' : prompt) : <Soft>{t('rebind.hint')}</Soft>}</span>
        <Button size="small" icon={RotateCcw} onPress={() => change({ bindings: DEFAULT_BINDINGS })}>
          {t('rebind.reset')}
        </Button>
      </Row>
      {displaced && (
        <Notice tone="warning">
          {t('rebind.swapped', {
            device: heading(displaced.device),
            action: t(`actions.${displaced.action}.attack`),
            key: labelOf(displaced.device, displaced.action),
          })}
        </Notice>
      )}
      <table className={styles.bindings} aria-label={t('title')}>
        <thead>
          <tr>
            {[t('attacking'), t('defending'), ...COLUMNS.map(heading)].map((text) => (
              <th key={text} scope="col">
                {text}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ACTIONS.map((action) => (
            <tr key={action}>
              <th scope="row">{t(`actions.${action}.attack`)}</th>
              <td>{t(`actions.${action}.defend`)}</td>
              {COLUMNS.map((device) => cell(device, action))}
            </tr>
          ))}
        </tbody>
      </table>
      <Soft>
        {t('sticks')} {t('pointer')}
      </Soft>
    </Stack>
  );
}
