import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FixtureView, HallTableView } from '../../core/tournament/views/types.ts';
import type { Side } from '../../core/vocabulary.ts';
import { useLanguage } from '../locales/language.ts';
import { classes } from '../ui/classes.ts';
import { FittedName } from './fitted-name.tsx';
import styles from './matches.module.css';

function Name({ fixture, side }: { fixture: FixtureView; side: Side }): ReactNode {
  const { label, player } = fixture[side];
  const name = label[useLanguage()];
  const hasLost = fixture.winner !== null && fixture.winner !== side;
  return (
    <FittedName name={name} kit={player?.kit} className={classes(styles.name, styles[side], hasLost && styles.lost)} />
  );
}

function Referee({ fixture: { referee, scoreText } }: { fixture: FixtureView }): ReactNode {
  const { t } = useTranslation('hall');
  if (!referee || scoreText) return null;
  return (
    <span className={styles.referee}>
      {t('board.referee')} <b>{referee.name}</b>
    </span>
  );
}

export function TableCards({ tables }: { tables: readonly HallTableView[] }): ReactNode {
  const { t } = useTranslation('hall');
  const language = useLanguage();
  return (
    <ul data-count={tables.length} className={styles.cards}>
      {tables.map(({ number, fixture }) => (
        <li key={`${number} ${fixture?.id}`} className={classes(styles.card, !fixture && styles.free)}>
          <div className={styles.number}>
            <span>{t('board.table')}</span> <b>{number}</b>
          </div>
          {fixture ? (
            <div className={styles.pairing}>
              <Name fixture={fixture} side="home" />
              <Name fixture={fixture} side="away" />
              <div className={styles.facts}>
                <Referee fixture={fixture} />
                <span>{fixture.title[language]}</span>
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
  const language = useLanguage();
  return (
    <ol className={styles.list}>
      {fixtures.map((fixture) => (
        <li key={fixture.id}>
          {fixture.status === 'called' ? (
            <span className={styles.table}>
              {t('board.table')} {fixture.table}
            </span>
          ) : (
            <span className={styles.round}>{fixture.title[language]}</span>
          )}
          <Name fixture={fixture} side="home" />
          <span className={fixture.scoreText ? styles.score : styles.versus}>
            {fixture.scoreText?.[language] ?? t('board.versus')}
          </span>
          <Name fixture={fixture} side="away" />
          <Referee fixture={fixture} />
        </li>
      ))}
    </ol>
  );
}
