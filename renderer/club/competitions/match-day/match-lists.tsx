import type { ReactNode } from 'react';
import { isForTeams } from '../../../../core/club/competitions/setup.ts';
import type { FixtureView, MatchDayView } from '../../../../core/club/competitions/views/types.ts';
import { useRead } from '../../../api/hooks.ts';
import { Card } from '../../../ui/layout.tsx';
import { useCompetition } from '../competition-context.ts';
import { otherName } from '../event/names.ts';
import { FixtureMenu } from '../fixtures/fixture-actions.tsx';
import { MeetingButton, ScoreButton } from '../fixtures/fixture-row.tsx';
import { openFixture } from '../fixtures/meeting-dialog.tsx';
import { SideName } from '../fixtures/side-name.tsx';
import { isTeamMeeting } from '../results/fixture-state.ts';
import { useTexts } from '../texts.ts';
import styles from './match-day.module.css';

interface ListProps {
  title: string;
  fixtures: readonly FixtureView[];
  emptyText?: string;
  control(fixture: FixtureView): ReactNode;
}

function MatchList({ title, fixtures, emptyText, control }: ListProps): ReactNode {
  const { say } = useTexts();
  const open = useCompetition();
  return (
    <Card flush title={title} className={styles.list}>
      {fixtures.length === 0 ? (
        <p>{emptyText}</p>
      ) : (
        <ol>
          {fixtures.map((fixture) => (
            <li
              key={fixture.id}
              title={[otherName(open, fixture.competitionId), say(fixture.title)].filter(Boolean).join(' · ')}
            >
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

const SHORTEST_LIST = 4;
const LONGEST_LIST = 8;

/** The scores so far in the team meetings that are under way. */
function Meetings(): ReactNode {
  const { t } = useTexts();
  const { id } = useCompetition();
  const open = useRead('competitions.fixtures', { id, only: 'open', limit: 2 * LONGEST_LIST }).data?.rounds ?? [];
  const underWay = open
    .flatMap(({ fixtures }) => fixtures)
    .filter((one) => isTeamMeeting(one) && one.status === 'called');
  if (underWay.length === 0) return null;
  return (
    <MatchList
      title={t('meeting.underWay')}
      fixtures={underWay}
      control={(meeting) => <MeetingButton meeting={meeting} onOpen={openFixture} />}
    />
  );
}

/** Who is next and what has just ended; the more tables, the longer both lists. */
export function MatchLists({ day: { next, recent, tables, remaining } }: { day: MatchDayView }): ReactNode {
  const { t } = useTexts();
  const { setup, stages } = useCompetition();
  const length = Math.min(LONGEST_LIST, Math.max(SHORTEST_LIST, tables.length));
  return (
    <div className={styles.lists}>
      {isForTeams(setup) && <Meetings />}
      {remaining > 0 && (next.length > 0 || !stages[0]?.evening) && (
        <MatchList
          title={t('matchDay.next')}
          fixtures={next.slice(0, length)}
          emptyText={t(stages.some(({ held }) => held) ? 'held.idle' : 'matchDay.noNext')}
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
