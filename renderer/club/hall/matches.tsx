import { createContext, type ReactNode, use } from 'react';
import { useTranslation } from 'react-i18next';
import type { FixtureView, HallTableView } from '../../../core/club/competitions/views/types.ts';
import { sideLabel } from '../../../core/club/competitions/wording.ts';
import { type BySide, SIDES, type Side } from '../../../core/vocabulary.ts';
import { useRead } from '../../api/hooks.ts';
import { useSay } from '../../locales/language.ts';
import { classes } from '../../ui/classes.ts';
import { shortNames } from '../competitions/event/names.ts';
import { FittedName } from './fitted-name.tsx';
import styles from './matches.module.css';

/** The competitions of an event. It is empty for one that stands alone, whose matches need no such name. */
export const CompetitionNames = createContext<readonly { readonly id: number; readonly name: string }[]>([]);

export function useCompetitionName(): (of: { readonly competitionId: number }) => string | undefined {
  const all = use(CompetitionNames);
  const names = shortNames(all.map(({ name }) => name));
  return ({ competitionId }) => names[all.findIndex(({ id }) => id === competitionId)];
}

function useTitle(): (fixture: FixtureView) => string {
  const [say, nameOf] = [useSay(), useCompetitionName()];
  return (fixture) => [nameOf(fixture), say(fixture.title)].filter(Boolean).join(' · ');
}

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

/** By fixture, the goals that the pads have counted so far in the hall of this one. */
const useRunningScores = (one?: FixtureView | null): Readonly<Record<number, BySide<number>>> =>
  useRead('pads.scores', one ? { competitionId: one.competitionId } : null).data ?? {};

function Referee({ fixture: { referee, scoreText }, isShort }: { fixture: FixtureView; isShort?: boolean }): ReactNode {
  const { t } = useTranslation('hall');
  if (!referee || scoreText) return null;
  return (
    <span className={styles.referee}>
      {t(isShort ? 'board.ref' : 'board.referee')} <FittedName name={referee.name} />
    </span>
  );
}

export function TableCards({ tables }: { tables: readonly HallTableView[] }): ReactNode {
  const { t } = useTranslation('hall');
  const titleOf = useTitle();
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
                <span>{titleOf(fixture)}</span>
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

/** For a hall with many tables: two columns, to be read downwards. */
export function CallGrid({ fixtures }: { fixtures: readonly FixtureView[] }): ReactNode {
  const { t } = useTranslation('hall');
  const [say, nameOf] = [useSay(), useCompetitionName()];
  const running = useRunningScores(fixtures[0]);
  return (
    <ol
      className={styles.grid}
      style={{ gridTemplateRows: `repeat(${Math.ceil(fixtures.length / 2)}, minmax(0, 4.5rem))` }}
    >
      {fixtures.map((fixture) => (
        <li key={fixture.id}>
          <b title={t('board.table')} className={styles.table}>
            {fixture.table}
          </b>
          <div>
            {SIDES.map((side) => (
              <div key={side} className={styles.line}>
                <Name fixture={fixture} side={side} />
                {running[fixture.id] && <b>{running[fixture.id]?.[side]}</b>}
              </div>
            ))}
          </div>
          <div className={styles.about}>
            <FittedName name={nameOf(fixture) ?? say(fixture.title)} />
            <Referee fixture={fixture} isShort />
          </div>
        </li>
      ))}
    </ol>
  );
}

export function MatchList({ fixtures }: { fixtures: readonly FixtureView[] }): ReactNode {
  const { t } = useTranslation('hall');
  const [say, nameOf] = [useSay(), useCompetitionName()];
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
              {nameOf(fixture) && <FittedName name={nameOf(fixture) ?? ''} className={styles.competition} />}
            </span>
          ) : (
            <span className={styles.round}>
              {nameOf(fixture) && <FittedName name={nameOf(fixture) ?? ''} className={styles.competition} />}
              {say(fixture.title)}
            </span>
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
