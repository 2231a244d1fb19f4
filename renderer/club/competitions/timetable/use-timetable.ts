import type { UseQueryResult } from '@tanstack/react-query';
import type { TimetableView } from '../../../../core/club/competitions/views/timetable.ts';
import { useRead } from '../../../api/hooks.ts';
import { useFormat } from '../../../locales/format.ts';
import { useTexts } from '../texts.ts';
import type { TimetableLine } from './timetable-lines.ts';

const REFRESH_MS = 60_000;

/** The timetable, refreshed as time passes even if no result comes in. With a null id nothing is fetched. */
export const useTimetable = (id: number | null): UseQueryResult<TimetableView> =>
  useRead('competitions.timetable', id === null ? null : { id }, { everyMs: REFRESH_MS });

export function useLineName(): (line: TimetableLine) => string {
  const { t, say } = useTexts();
  const format = useFormat();
  return (line) => {
    if (line.kind === 'round') return say(line.round.name);
    if (line.kind === 'night') return t('days.end');
    return line.kind === 'break' ? t('schedule.breakUntil', { time: format.time(line.span.to) }) : t('schedule.finish');
  };
}
