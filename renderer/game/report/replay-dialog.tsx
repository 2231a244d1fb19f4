import { RotateCcw } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReplayedMoment } from '../../../core/game/show/moment.ts';
import type { KitName } from '../../../core/kit.ts';
import type { BySide } from '../../../core/vocabulary.ts';
import { useSettings } from '../../api/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { openDialog } from '../../ui/dialogs.tsx';
import { Loading } from '../../ui/progress.tsx';
import styles from './report.module.css';

const GoalReplay = lazy(async () => ({ default: (await import('../scene/goal-replay.tsx')).GoalReplay }));

interface Props {
  replay: readonly ReplayedMoment[];
  kits: BySide<KitName>;
}

function ReplayDialog({ replay, kits }: Props): ReactNode {
  const { t } = useTranslation('report');
  const [settings] = useSettings('scene');
  // A fresh copy starts the replay again without building the table anew.
  const [showing, setShowing] = useState(replay);
  const again = (
    <Button icon={RotateCcw} onPress={() => setShowing([...replay])}>
      {t('again')}
    </Button>
  );
  return (
    <Dialog wide title={t('replay')} actions={again}>
      <div className={styles.screen}>
        <Suspense fallback={<Loading />}>
          <GoalReplay replay={showing} kits={kits} settings={settings} />
        </Suspense>
      </div>
    </Dialog>
  );
}

export const openReplayDialog = (replay: readonly ReplayedMoment[], kits: Props['kits']): void =>
  openDialog(<ReplayDialog replay={replay} kits={kits} />);
