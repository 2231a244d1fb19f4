import { Clapperboard } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PartyGame } from '../../../core/game/party/game.ts';
import { bestMomentOf } from '../../../core/game/party/results.ts';
import { bySide } from '../../../core/vocabulary.ts';
import { useSettings } from '../../api/settings.ts';
import { Button } from '../../ui/button.tsx';
import { useDialogCount } from '../../ui/dialogs.tsx';
import { Playback } from '../scene/replay/playback.ts';
import { useSceneModel } from '../scene/scene-model.ts';
import { TableCanvas } from '../scene/table-canvas.tsx';
import { MomentCaption } from '../show/moment-caption.tsx';
import { openViewer } from '../viewer/open-viewer.tsx';
import { useParty } from './party.ts';
import styles from './podium.module.css';
import { teamsOf } from './turn-seats.ts';

const MARGINS = { top: 0.1, bottom: 0.2 };

/** Plays over and over, with its sound only the first time. */
export function BestMoment({ best }: { best: NonNullable<PartyGame['best']> }): ReactNode {
  const { t } = useTranslation('party');
  const model = useSceneModel();
  const [settings] = useSettings('scene');
  const teams = teamsOf(useParty(), best.turn, t('keeper'));
  const moment = useMemo(() => bestMomentOf(best), [best]);
  const [showings, setShowings] = useState(0);
  const isCovered = useDialogCount() > 0;
  useEffect(() => {
    if (moment && !isCovered) model.playReplay(new Playback([moment]), () => setShowings(showings + 1));
  }, [model, moment, isCovered, showings]);
  if (!moment) return null;
  return (
    <section aria-label={t('podium.best')} className={styles.best}>
      {!isCovered && (
        <TableCanvas
          model={model}
          kits={bySide((side) => teams[side].kit)}
          settings={{ ...settings, muted: settings.muted || showings > 0 }}
          margins={MARGINS}
          closeUp={false}
        />
      )}
      <header>
        <h2>{t('podium.best')}</h2>
        <Button icon={Clapperboard} onPress={() => openViewer({ moments: [moment], teams })}>
          {t('podium.watch')}
        </Button>
      </header>
      <MomentCaption moment={moment} teams={teams} />
    </section>
  );
}
