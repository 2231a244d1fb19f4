import type { BoardData } from '../../../core/api/hall.ts';
import { prizesOf } from '../../../core/club/competitions/prizes.ts';
import { stateOf } from '../../../core/club/competitions/state/state.ts';
import { bracketViews } from '../../../core/club/competitions/views/brackets.ts';
import type { CompetitionData } from '../../../core/club/competitions/views/competition-data.ts';
import { matchDayView } from '../../../core/club/competitions/views/match-day.ts';
import { overviewOf } from '../../../core/club/competitions/views/overview.ts';
import { tableViews } from '../../../core/club/competitions/views/tables.ts';
import { timetableView } from '../../../core/club/competitions/views/timetable.ts';
import { released } from '../../../core/club/privacy/competition.ts';
import { clockOf } from '../../../db/competitions/clocks.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import type { Context } from '../../context.ts';
import { competitionSummary } from '../competitions/views.ts';

/** The hall sees of a competition what the website does, but with every name, since people must hear their call. */
export function shownData({ db }: Context, id: number): CompetitionData {
  const whole = loadData(db, id);
  const shown = released(whole.state.competition);
  return shown === whole.state.competition ? whole : { ...whole, state: stateOf(shown) };
}

function hallView({ db, now }: Context, data: CompetitionData): Pick<BoardData, 'competition' | 'matchDay' | 'tables'> {
  const { id } = data.state.competition;
  return {
    competition: { ...competitionSummary(db, id), ...overviewOf(data) },
    matchDay: matchDayView(data, clockOf(db, id), now),
    tables: tableViews(data),
  };
}

export function boardData(context: Context, id: number): BoardData {
  const data = shownData(context, id);
  const timetable = data.state.competition.setup.schedule.start ? timetableView(data, context.now) : undefined;
  return { ...hallView(context, data), brackets: bracketViews(data), prizes: prizesOf(data), timetable };
}
