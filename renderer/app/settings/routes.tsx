import { DatabaseBackup, Gamepad2, Monitor, Shield, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '../../api/hooks.ts';
import { Backups } from '../../club/safety/backups.tsx';
import { PlaySettingsForm } from '../../game/play/play-settings-form.tsx';
import { SceneSettingsForm } from '../../game/scene/scene-settings-form.tsx';
import { Card, Page } from '../../ui/layout.tsx';
import { navigate, useRoutePath } from '../../ui/navigation.ts';
import { Loaded } from '../../ui/progress.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { ClubSettings } from './club-settings.tsx';
import { GeneralSettings } from './general-settings.tsx';

function BackupSettings(): ReactNode {
  return <Loaded query={useRead('safety.status', {})}>{(status) => <Backups status={status} />}</Loaded>;
}

const TABS = [
  { value: 'general', icon: SlidersHorizontal, content: <GeneralSettings /> },
  { value: 'club', icon: Shield, content: <ClubSettings /> },
  {
    value: 'play',
    icon: Gamepad2,
    content: (
      <Card>
        <PlaySettingsForm />
      </Card>
    ),
  },
  {
    value: 'scene',
    icon: Monitor,
    content: (
      <Card>
        <SceneSettingsForm />
      </Card>
    ),
  },
  { value: 'backups', icon: DatabaseBackup, content: <BackupSettings /> },
] as const;

export default function SettingsScreen(): ReactNode {
  const { t } = useTranslation('settings');
  const path = useRoutePath();
  const tab = TABS.find(({ value }) => path === `/settings/${value}`) ?? TABS[0];
  return (
    <Page title={t('title')}>
      <Tabs
        label={t('title')}
        tabs={TABS.map(({ value, icon }) => ({ value, icon, label: t(`tabs.${value}`) }))}
        value={tab.value}
        onChange={(value) => navigate(`/settings/${value}`, { replace: true })}
      >
        {tab.content}
      </Tabs>
    </Page>
  );
}
