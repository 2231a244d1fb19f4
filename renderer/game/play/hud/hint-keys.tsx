import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Device } from '../../../../core/api/play-settings.ts';
import { Kbd } from '../../../ui/notice.tsx';
import { TRIGGER } from '../../input/bindings.ts';
import { hasTrigger } from '../../input/gamepads.ts';
import { KeyCaps } from '../../input/key-caps.tsx';
import { buttonLabel } from '../../input/key-labels.ts';
import { HINTS, type Hint } from './prompts.ts';

/** A hint with its keys, as an item of a list. A gamepad of the standard layout kicks with its trigger. */
export function HintKeys({ device, hint }: { device: Device; hint: Hint }): ReactNode {
  const { t } = useTranslation('play');
  const isTrigger = hasTrigger(device) && (hint === 'kick' || hint === 'keeperKick');
  return (
    <li>
      {isTrigger ? <Kbd>{buttonLabel(TRIGGER)}</Kbd> : <KeyCaps device={device} actions={HINTS[hint]} />}{' '}
      {t(`hints.${isTrigger ? 'trigger' : hint}`)}
    </li>
  );
}
