import { LayoutGrid } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MatchDayView } from '../../../../core/club/competitions/views/types.ts';
import { useRead } from '../../../api/hooks.ts';
import { clubTime, useFormat } from '../../../locales/format.ts';
import { Button } from '../../../ui/button.tsx';
import { openDialog } from '../../../ui/dialogs.tsx';
import { Stack } from '../../../ui/layout.tsx';
import { EmptyState, Notice } from '../../../ui/notice.tsx';
import { Loaded } from '../../../ui/progress.tsx';
import { CopyLine } from '../../safety/second-copy.tsx';
import { useCompetition } from '../competition-context.ts';
import { FinalPlaces } from '../places/final-places.tsx';
import { useTexts } from '../texts.ts';
import { Away } from './away.tsx';
import { ClockPanel } from './clock-panel.tsx';
import { EveningPeople } from './evening-people.tsx';
import { HallDialog } from './hall-dialog.tsx';
import styles from './match-day.module.css';
import { MatchLists } from './match-lists.tsx';
import { TableGrid } from './table-grid.tsx';

/** The estimate moves on with the time of day, even while no result comes in. */
const ESTIMATE_REFRESH_MS = 60_000;

function Outlook({ day: { remaining, finishAt, dayEndsAt, minutesPerMatch } }: { day: MatchDayView }): ReactNode {
  const { t } = useTexts();
  const format = useFormat();
  const isToday = finishAt !== null && format.date(finishAt) === format.date(clubTime());
  return (
    <dl className={styles.outlook}>
      <div>
        <dt>{t('matchDay.remaining')}</dt>
        <dd>{format.number(remaining)}</dd>
      </div>
      {dayEndsAt !== null && (
        <div>
          <dt>{t('days.todayUntil')}</dt>
          <dd>{format.time(dayEndsAt)}</dd>
        </div>
      )}
      {finishAt !== null && (
        <div title={t('matchDay.pace', { minutes: format.number(minutesPerMatch) })}>
          <dt>{isToday ? t('matchDay.finish') : t('matchDay.finishOn', { date: format.date(finishAt) })}</dt>
          <dd>{format.time(finishAt)}</dd>
        </div>
      )}
    </dl>
  );
}

function Hall({ day }: { day: MatchDayView }): ReactNode {
  const { t } = useTexts();
  const format = useFormat();
  const { status, stages, event } = useCompetition();
  const isOver = (event?.competitions ?? [{ status }]).every((one) => one.status === 'finished');
  const evening = stages[0]?.status === 'running' && stages[0].evening;
  if (day.tables.length === 0) {
    return (
      <EmptyState icon={LayoutGrid} title={t('matchDay.noTables')} text={t('matchDay.noTablesText')}>
        <Button variant="primary" onPress={() => openDialog(<HallDialog day={day} />)}>
          {t('matchDay.setUp')}
        </Button>
      </EmptyState>
    );
  }
  return (
    <div className={styles.day}>
      {isOver ? (
        <FinalPlaces />
      ) : (
        <Stack gap={3}>
          <div className={styles.strip}>
            <ClockPanel clock={day.clock} />
            {!evening && <Outlook day={day} />}
          </div>
          {day.resumes && (
            <Notice>{t('days.resumes', { when: format.appointment({ ...day.resumes, venue: null }) })}</Notice>
          )}
          <Away day={day} />
          <TableGrid day={day} />
          {evening && <EveningPeople day={day} {...evening} />}
        </Stack>
      )}
      <MatchLists day={day} />
    </div>
  );
}

export function MatchDayTab(): ReactNode {
  const { id } = useCompetition();
  const day = useRead('competitions.matchDay', { id }, { everyMs: ESTIMATE_REFRESH_MS });
  return (
    <Loaded query={day}>
      {(view) => (
        <Stack>
          <Hall day={view} />
          <CopyLine />
        </Stack>
      )}
    </Loaded>
  );
}
