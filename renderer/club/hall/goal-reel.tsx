import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { BoardGoal } from '../../../core/api/hall.ts';
import { bySide } from '../../../core/vocabulary.ts';
import { useSettings } from '../../api/settings.ts';
import { Playback } from '../../game/scene/replay/playback.ts';
import { useSceneModel } from '../../game/scene/scene-model.ts';
import { TableCanvas } from '../../game/scene/table-canvas.tsx';
import { MomentCaption } from '../../game/show/moment-caption.tsx';
import { useSay } from '../../locales/language.ts';
import { FittedName } from './fitted-name.tsx';
import styles from './goal-reel.module.css';
import { GOAL_SECONDS } from './pages.ts';

/** The shares of the picture that the pairing and the caption cover. */
const MARGINS = { top: 0.11, bottom: 0.22 };

/** Counts the goals down to the best, without sound. Each one's last picture stays until its time is up. */
export function GoalReel({ goals }: { goals: readonly BoardGoal[] }): ReactNode {
  const { t } = useTranslation('hall');
  const say = useSay();
  const model = useSceneModel();
  const [settings] = useSettings('scene');
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((before) => before + 1), GOAL_SECONDS * 1000);
    return () => clearInterval(timer);
  }, []);
  const rank = goals.length - (turns % goals.length);
  const goal = goals[rank - 1];
  useEffect(() => {
    if (goal) model.playReplay(new Playback([goal]));
  }, [model, goal, turns]);
  if (!goal) return null;
  const { teams, title } = goal;
  return (
    <div className={styles.reel}>
      <TableCanvas
        model={model}
        kits={bySide((side) => teams[side].kit)}
        settings={{ ...settings, muted: true }}
        margins={MARGINS}
        closeUp={false}
      />
      <div className={styles.pairing}>
        {goals.length > 1 && <b>{t('board.rank', { rank })}</b>}
        <FittedName name={`${teams.home.name} ${t('board.versus')} ${teams.away.name}`} />
        <span className={styles.round}>{say(title)}</span>
      </div>
      <div className={styles.caption}>
        <MomentCaption moment={goal} teams={teams} isPast />
      </div>
    </div>
  );
}
