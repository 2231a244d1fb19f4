import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Device } from '../../../../core/api/play-settings.ts';
import { Kbd } from '../../../ui/notice.tsx';
import { TRIGGER } from '../../input/bindings.ts';
import { hasTrigger } from '../../input/gamepads.ts';
import { KeyCaps } from '../../input/key-caps.tsx';
import { buttonLabel } from '../../input/key-labels.ts';
import { HINTS, type Hint } from './prompts.ts';

/** The hints for which a gamepad of the standard layout has its left stick or its trigger. */
const ON_GAMEPAD: Partial<Record<Hint, 'stick' | 'trigger'>> = {
  aim: 'stick',
  moveWall: 'stick',
  moveKeeper: 'stick',
  moveBall: 'stick',
  kick: 'trigger',
  keeperKick: 'trigger',
};

/** A hint with its keys, as an item of a list. */
export function HintKeys({ device, hint }: { device: Device; hint: Hint }): ReactNode {
  const { t } = useTranslation(['play', 'controls']);
  const part = hasTrigger(device) ? ON_GAMEPAD[hint] : undefined;
  const label = part && (part === 'trigger' ? buttonLabel(TRIGGER) : t('controls:stick'));
  return (
    <li>
      {label ? <Kbd>{label}</Kbd> : <KeyCaps device={device} actions={HINTS[hint]} />}{' '}
      {t(`hints.${part === 'trigger' ? part : hint}`)}
    </li>
  );
}
