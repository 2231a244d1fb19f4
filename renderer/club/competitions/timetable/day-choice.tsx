import type { ReactNode } from 'react';
import { LIMITS } from '../../../../core/club/competitions/limits.ts';
import { daysOf } from '../../../../core/club/competitions/schedule.ts';
import type { TimetableRound } from '../../../../core/club/competitions/views/timetable.ts';
import { useFormat } from '../../../locales/format.ts';
import { Button } from '../../../ui/button.tsx';
import { Menu } from '../../../ui/menu.tsx';
import { toastError } from '../../../ui/toast.tsx';
import { useCompetition } from '../competition-context.ts';
import { useTexts } from '../texts.ts';
import { useCommand } from '../use-change.tsx';

interface Props {
  round: TimetableRound;
  /** The last round of its stage. */
  last: number;
}

/** Keeps a round, and the rest of its stage, for one of the later days. */
export function DayChoice({ round: { competitionId, stage, round, name, date }, last }: Props): ReactNode {
  const { t, say } = useTexts();
  const format = useFormat();
  const dateRounds = useCommand('calendar.dateRounds');
  const [, ...later] = daysOf(useCompetition().setup);
  const choose = (day: string | null): void =>
    dateRounds.mutate(
      {
        competitionId,
        stage,
        rounds: [round, last],
        first: day === null ? null : { date: day },
        roundsADay: LIMITS.entrants,
      },
      { onError: toastError },
    );
  const label = t('days.dayOf', { name: say(name) });
  return (
    <Menu
      label={label}
      trigger={
        <Button size="small" variant="quiet">
          {date ? format.dayAndMonth(date) : t('days.anyDay')}
        </Button>
      }
      items={[
        { label: t('days.soonest'), onAction: () => choose(null) },
        ...later.map((day) => ({
          label: t('days.notBefore', { day: format.day(day.date) }),
          onAction: () => choose(day.date),
        })),
      ]}
    />
  );
}
