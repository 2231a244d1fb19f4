import { Clock, LayoutGrid } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasSeveralDays } from '../../../../core/club/competitions/schedule.ts';
import { groupName } from '../../../../core/club/competitions/views/labels.ts';
import type { TimetableView } from '../../../../core/club/competitions/views/timetable.ts';
import type { StageView } from '../../../../core/club/competitions/views/types.ts';
import { useRead } from '../../../api/hooks.ts';
import { clubDay, useFormat } from '../../../locales/format.ts';
import { Button } from '../../../ui/button.tsx';
import { DataTable } from '../../../ui/data-table.tsx';
import { openDialog } from '../../../ui/dialogs.tsx';
import { Card, Grid, Row, Soft } from '../../../ui/layout.tsx';
import { Badge, Notice } from '../../../ui/notice.tsx';
import { Loaded } from '../../../ui/progress.tsx';
import { useCompetition } from '../competition-context.ts';
import { HallDialog } from '../match-day/hall-dialog.tsx';
import { ScheduleDialog } from '../page/edit-dialogs.tsx';
import { useTexts } from '../texts.ts';
import { DayChoice } from './day-choice.tsx';
import { type TimetableLine, timetableLines } from './timetable-lines.ts';
import { useLineName, useTimetable } from './use-timetable.ts';

function GroupTables({ stage }: { stage: StageView }): ReactNode {
  const { t, say } = useTexts();
  return (
    <Card flush title={say(stage.name)}>
      <DataTable
        label={t('hall.groupTables')}
        rows={stage.groupTables}
        columns={[
          { header: t('entrants.group'), grow: true, cell: (_, group) => say(groupName(group)) },
          {
            header: t('matchDay.tables'),
            strong: true,
            cell: ([first, last]) => (first === last ? first : `${first}–${last}`),
          },
        ]}
      />
    </Card>
  );
}

function Rounds({ timetable }: { timetable: TimetableView }): ReactNode {
  const { t, say } = useTexts();
  const format = useFormat();
  const nameOf = useLineName();
  const { date, setup, event } = useCompetition();
  const stageOf = (line: TimetableLine): ReactNode =>
    line.kind === 'round' &&
    [event && line.round.competitionName, say(line.round.stageName)].filter(Boolean).join(' · ');
  const dayChoice = (line: TimetableLine): ReactNode => {
    if (line.kind !== 'round' || line.round.status !== 'planned' || !hasSeveralDays(setup)) return null;
    const { competitionId, stage } = line.round;
    const last = timetable.rounds.findLast((one) => one.competitionId === competitionId && one.stage === stage);
    return <DayChoice round={line.round} last={last?.round ?? line.round.round} />;
  };
  const lines = timetableLines(timetable);
  const time = ({ at }: TimetableLine, index: number): string =>
    format.date(at) === format.date(lines[index - 1]?.at ?? date)
      ? format.time(at)
      : `${format.dayAndMonth(clubDay(at))}, ${format.time(at)}`;
  const status = (line: TimetableLine): ReactNode =>
    line.kind === 'round' &&
    line.round.status !== 'planned' && (
      <Badge tone={line.round.status === 'running' ? 'success' : 'neutral'}>
        {t(line.round.status === 'running' ? 'status.running' : 'status.finished')}
      </Badge>
    );
  return (
    <Card flush>
      <DataTable
        label={t('tabs.timetable')}
        rows={lines}
        isMarked={({ kind }) => kind !== 'round'}
        columns={[
          { header: t('schedule.time'), strong: true, cell: time },
          { header: t('fixtures.round'), grow: true, cell: nameOf },
          { header: t('stages.stage'), grow: true, cell: stageOf },
          {
            header: t('list.matches'),
            align: 'end',
            cell: (line) => line.kind === 'round' && format.number(line.round.matches),
          },
          { header: t('list.status'), short: '', cell: (line) => status(line) || dayChoice(line) },
        ]}
      />
    </Card>
  );
}

function Timetable({ timetable }: { timetable: TimetableView }): ReactNode {
  const { t } = useTexts();
  const format = useFormat();
  const { id, stages } = useCompetition();
  const day = useRead('competitions.matchDay', { id }).data;
  const { endsAt, closesAt } = timetable;
  const grouped = stages.filter((stage) => stage.groupTables.length > 0 && stage.status === 'running');
  return (
    <>
      <Row gap={3}>
        <Button icon={Clock} onPress={() => openDialog(<ScheduleDialog />)}>
          {t('schedule.title')}
        </Button>
        <Button icon={LayoutGrid} onPress={() => day && openDialog(<HallDialog day={day} />)}>
          {t('hall.title')}
        </Button>
        {day && (
          <Soft>
            {endsAt === null
              ? t('schedule.noTables')
              : t('schedule.pace', { minutes: format.number(day.minutesPerMatch) })}
          </Soft>
        )}
      </Row>
      {endsAt !== null && closesAt !== null && endsAt > closesAt && (
        <Notice tone="warning">
          {t('schedule.late', {
            end: (clubDay(endsAt) === clubDay(closesAt) ? format.time : format.dateTime)(endsAt),
            closes: format.time(closesAt),
          })}
        </Notice>
      )}
      {endsAt !== null && (
        <Grid column={26}>
          <Rounds timetable={timetable} />
          {grouped.map((stage) => (
            <GroupTables key={stage.index} stage={stage} />
          ))}
        </Grid>
      )}
    </>
  );
}

export function TimetableTab(): ReactNode {
  return (
    <Loaded query={useTimetable(useCompetition().id)}>{(timetable) => <Timetable timetable={timetable} />}</Loaded>
  );
}
