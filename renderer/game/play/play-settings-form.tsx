import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSettings } from '../../api/settings.ts';
import { Switch } from '../../ui/choice.tsx';
import { Soft, Stack } from '../../ui/layout.tsx';
import { BindingsEditor } from '../input/bindings-editor.tsx';
import { RulesFields } from './setup/rules-fields.tsx';

export function PlaySettingsForm(): ReactNode {
  const { t } = useTranslation(['menus', 'controls']);
  const [{ rules, replays }, change] = useSettings('play');
  return (
    <Stack>
      <Soft>{t('rules.forQuickMatches')}</Soft>
      <RulesFields rules={rules} onChange={(changes) => change({ rules: { ...rules, ...changes } })} />
      <Switch label={t('rules.replays')} isSelected={replays} onChange={(next) => change({ replays: next })} />
      <h3>{t('controls:title')}</h3>
      <BindingsEditor />
    </Stack>
  );
}
