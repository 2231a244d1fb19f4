import type { ReactNode } from 'react';
import type { FixtureView, MatchDayView } from '../../../core/tournament/views/types.ts';
import { Card } from '../../ui/layout.tsx';
import { FixtureMenu } from '../fixtures/fixture-actions.tsx';
import { ScoreButton } from '../fixtures/fixture-row.tsx';
import { SideName } from '../fixtures/side-name.tsx';
import { useTexts } from '../texts.ts';
import styles from './match-day.module.css';

interface ListProps {
  title: string;
  fixtures: readonly FixtureView[];
  emptyText: string;
  control(fixture: FixtureView): ReactNode;
}

function MatchList({ title, fixtures, emptyText, control }: ListProps): ReactNode {
  const { say } = useTexts();
  return (
    <Card flush title={title} className={styles.list}>
      {fixtures.length === 0 ? (
        <p>{emptyText}</p>
      ) : (
        <ol>
          {fixtures.map((fixture) => (
            <li key={fixture.id} title={say(fixture.title)}>
              <SideName fixture={fixture} side="home" />
              <SideName fixture={fixture} side="away" />
              {control(fixture)}
            </li>
          ))}
        </ol>
      )}
    </Card>
  );
}

/** Who is next and what has just ended; the more tables, the longer both lists. */
export function MatchLists({ day: { next, recent, tables, remaining } }: { day: MatchDayView }): ReactNode {
  const { t } = useTexts();
  const length = Math.min(12, Math.max(4, tables.length));
  return (
    <div className={styles.lists}>
      {remaining > 0 && (
        <MatchList
          title={t('matchDay.next')}
          fixtures={next.slice(0, length)}
          emptyText={t('matchDay.noNext')}
          control={(fixture) => <FixtureMenu fixture={fixture} />}
        />
      )}
      <MatchList
        title={t('matchDay.recent')}
        fixtures={recent.slice(0, length)}
        emptyText={t('matchDay.noRecent')}
        control={(fixture) => <ScoreButton fixture={fixture} />}
      />
    </div>
  );
}
