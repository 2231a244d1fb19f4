import { Monitor } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { HallTableView } from '../../../../core/club/competitions/views/types.ts';
import { useFormat } from '../../../locales/format.ts';
import { classes } from '../../../ui/classes.ts';
import { PlayerName } from '../../../ui/kit.tsx';
import { SendToBoard } from '../../hall/send-to-board.tsx';
import { FixtureLink, FixtureMenu } from '../fixtures/fixture-actions.tsx';
import { SideName } from '../fixtures/side-name.tsx';
import { playRoute } from '../results/fixture-state.ts';
import { ScoreField } from '../results/score-field.tsx';
import { pairingKey } from '../results/score-focus.tsx';
import { useTexts } from '../texts.ts';
import styles from './table-card.module.css';

interface Props {
  table: HallTableView;
  title: string;
  /** The name of the match's competition, unless that is the open one. */
  competition?: string;
  isSmall: boolean;
  /** Why a free table stays free. */
  idleText: string;
  /** See `ScoreField`. */
  onDone(): boolean;
}

/** Memoised: in a hall of 64 tables a result changes only one or two. */
export const TableCard = memo(function TableCard({
  table: { number, kind, fixture, calledAt },
  title,
  competition,
  isSmall,
  idleText,
  onDone,
}: Props): ReactNode {
  const { t } = useTexts();
  const format = useFormat();
  const name = t('matchDay.table', { number });
  const onScreen = kind === 'screen';
  return (
    <div className={classes(styles.card, !fixture && styles.free)}>
      <div className={styles.head}>
        <h2>{name}</h2>
        {onScreen && <Monitor role="img" aria-label={t('matchDay.onScreen')} />}
        <span className={styles.title} title={[competition, title].filter(Boolean).join(' · ')}>
          {competition && <b>{competition}</b>}
          {title}
        </span>
        {calledAt !== null && <span title={t('matchDay.calledAt')}>{format.time(calledAt)}</span>}
      </div>
      {fixture ? (
        <div key={pairingKey(fixture)} className={styles.match}>
          <div className={styles.sides}>
            <SideName fixture={fixture} side="home" />
            <SideName fixture={fixture} side="away" />
          </div>
          <ScoreField fixture={fixture} onDone={onDone} />
          <div className={styles.foot}>
            <span className={styles.referee}>
              {fixture.referee ? (
                <>
                  <abbr title={t('matchDay.referee')}>{t('matchDay.refereeShort')}</abbr>
                  <PlayerName name={fixture.referee.name} />
                </>
              ) : (
                t(onScreen ? 'matchDay.onScreen' : 'matchDay.noReferee')
              )}
            </span>
            {(onScreen || !isSmall) && <FixtureLink fixture={fixture} isMain={onScreen} />}
            {onScreen && <SendToBoard competitionId={fixture.competitionId} route={playRoute(fixture)} />}
            <FixtureMenu fixture={fixture} />
          </div>
        </div>
      ) : (
        <p className={styles.idle}>{idleText}</p>
      )}
    </div>
  );
});
