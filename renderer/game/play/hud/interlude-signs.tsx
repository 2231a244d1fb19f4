import { SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SIDES } from '../../../../core/vocabulary.ts';
import type { Interlude } from '../../show/director.ts';
import { IntervalCard } from '../../show/interval-card.tsx';
import { MomentCaption } from '../../show/moment-caption.tsx';
import { useLive } from '../live/live-state.ts';
import banners from './banner.module.css';
import styles from './interlude-signs.module.css';
import { ActionKeys } from './player-panel.tsx';
import { useTeams, useWordingContext } from './use-wording.ts';
import { wordingOf } from './wording.ts';

/** What lies over an interlude, with the way to skip it. The opening's card is its match screen's. */
export function InterludeSigns({ interlude }: { interlude: Interlude }): ReactNode {
  const { t } = useTranslation(['play', 'show']);
  const { live } = useLive();
  const [teams, context] = [useTeams(), useWordingContext()];
  const isBest = interlude.kind === 'highlights' && interlude.isGoalOfTheMatch;
  const label = interlude.kind === 'replay' ? 'hud.replay' : isBest ? 'show:goalOfTheMatch' : 'show:highlights';
  return (
    <>
      {interlude.kind === 'interval' && (
        <IntervalCard {...wordingOf(interlude.verdict, context)} teams={teams} report={interlude.report} />
      )}
      {'moment' in interlude && (
        <strong data-best={isBest} className={styles.label}>
          {t(label)}
        </strong>
      )}
      <div className={styles.signs}>
        {'moment' in interlude && (
          <MomentCaption moment={interlude.moment} teams={teams} isPast={interlude.kind === 'highlights'} />
        )}
        <button type="button" className={banners.skip} onClick={() => live.skip()}>
          {SIDES.map((side) => (
            <ActionKeys key={side} side={side} actions={['kick']} />
          ))}
          {t('hud.skip')}
          <SkipForward aria-hidden />
        </button>
      </div>
    </>
  );
}
