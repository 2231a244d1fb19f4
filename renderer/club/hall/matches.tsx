import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FixtureView, HallTableView } from '../../../core/club/competitions/views/types.ts';
import { sideLabel } from '../../../core/club/competitions/wording.ts';
import { type BySide, SIDES, type Side } from '../../../core/vocabulary.ts';
import { useRead } from '../../api/hooks.ts';
import { useSay } from '../../locales/language.ts';
import { classes } from '../../ui/classes.ts';
import { FittedName } from './fitted-name.tsx';
import styles from './matches.module.css';

function Name({ fixture, side }: { fixture: FixtureView; side: Side }): ReactNode {
  const { players } = fixture[side];
  const say = useSay();
  const name = say(sideLabel(fixture, side));
  const hasLost = fixture.winner !== null && fixture.winner !== side;
  return (
    <FittedName
      name={name}
      kit={players[0]?.kit}
      className={classes(styles.name, styles[side], hasLost && styles.lost)}
    />
  );
}

/** By fixture, the goals that the pads have counted so far in the competition of this one. */
const useRunningScores = (one?: FixtureView | null): Readonly<Record<number, BySide<number>>> =>
  useRead('pads.scores', one ? { competitionId: one.competitionId } : null).data ?? {};

function Referee({ fixture: { referee, scoreText } }: { fixture: FixtureView }): ReactNode {
  const { t } = useTranslation('hall');
  if (!referee || scoreText) return null;
  return (
    <span className={styles.referee}>
      {t('board.referee')} <FittedName name={referee.name} />
    </span>
  );
}

export function TableCards({ tables }: { tables: readonly HallTableView[] }): ReactNode {
  const { t } = useTranslation('hall');
  const say = useSay();
  const running = useRunningScores(tables.find(({ fixture }) => fixture)?.fixture);
  return (
    <ul data-count={tables.length} className={styles.cards}>
      {tables.map(({ number, fixture }) => (
        <li key={`${number} ${fixture?.id}`} className={classes(styles.card, !fixture && styles.free)}>
          <div className={styles.number}>
            <span>{t('board.table')}</span> <b>{number}</b>
          </div>
          {fixture ? (
            <div className={styles.pairing}>
              {SIDES.map((side) => (
                <div key={side} className={styles.line}>
                  <Name fixture={fixture} side={side} />
                  {running[fixture.id] && <b>{running[fixture.id]?.[side]}</b>}
                </div>
              ))}
              <div className={styles.facts}>
                <Referee fixture={fixture} />
                <span>{say(fixture.title)}</span>
              </div>
            </div>
          ) : (
            <div className={styles.pairing}>{t('board.free')}</div>
          )}
        </li>
      ))}
    </ul>
  );
}

export function MatchList({ fixtures }: { fixtures: readonly FixtureView[] }): ReactNode {
  const { t } = useTranslation('hall');
  const say = useSay();
  const running = useRunningScores(fixtures[0]);
  const scoreOf = ({ id, scoreText }: FixtureView): string | undefined => {
    const goals = running[id];
    return say(scoreText) ?? (goals && `${goals.home}:${goals.away}`);
  };
  return (
    <ol className={styles.list}>
      {fixtures.map((fixture) => (
        <li key={fixture.id}>
          {fixture.status === 'called' ? (
            <span className={styles.table}>
              {t('board.table')} {fixture.table}
            </span>
          ) : (
            <span className={styles.round}>{say(fixture.title)}</span>
          )}
          <Name fixture={fixture} side="home" />
          <span className={scoreOf(fixture) ? styles.score : styles.versus}>
            {scoreOf(fixture) ?? t('board.versus')}
          </span>
          <Name fixture={fixture} side="away" />
          <Referee fixture={fixture} />
        </li>
      ))}
    </ol>
  );
}
