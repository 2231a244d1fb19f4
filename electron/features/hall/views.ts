import type { BoardCompetition, BoardData } from '../../../core/api/hall.ts';
import { prizesOf } from '../../../core/club/competitions/prizes.ts';
import { placesOf } from '../../../core/club/competitions/state/places.ts';
import { isFinished } from '../../../core/club/competitions/state/stage-state.ts';
import { type State, stateOf } from '../../../core/club/competitions/state/state.ts';
import { bracketViews } from '../../../core/club/competitions/views/brackets.ts';
import { type CompetitionData, named } from '../../../core/club/competitions/views/competition-data.ts';
import { matchDayView } from '../../../core/club/competitions/views/match-day.ts';
import { tableViews } from '../../../core/club/competitions/views/tables.ts';
import { timetableView } from '../../../core/club/competitions/views/timetable.ts';
import type { MatchDayView } from '../../../core/club/competitions/views/types.ts';
import { released } from '../../../core/club/privacy/competition.ts';
import { clockOf } from '../../../db/competitions/clocks.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { competitionsInHall, headOf } from '../../../db/competitions/events.ts';
import type { Db } from '../../../db/connection.ts';
import type { Context } from '../../context.ts';
import { hallHead } from './head.ts';

/** The hall sees of a competition what the website does, but with every name, since people must hear their call. */
function shown(whole: CompetitionData): CompetitionData {
  const competition = released(whole.state.competition);
  return competition === whole.state.competition ? whole : { ...whole, state: stateOf(competition) };
}

/** The competitions of the event that are not archived, in their order. If all are, it is the main one. */
export function shownCompetitions(db: Db, anyId: number): CompetitionData[] {
  const ids = competitionsInHall(db, headOf(db, anyId));
  return (ids.length > 0 ? ids : [headOf(db, anyId)]).map((id) => shown(loadData(db, id)));
}

interface ShownHall {
  readonly main: CompetitionData;
  readonly hall: readonly CompetitionData[];
  readonly matchDay: MatchDayView;
}

export function shownHall({ db, now }: Context, anyId: number): ShownHall {
  const [id, hall] = [headOf(db, anyId), shownCompetitions(db, anyId)];
  const main = hall.find(({ state }) => state.competition.id === id) ?? shown(loadData(db, id));
  return { main, hall, matchDay: matchDayView(main, clockOf(db, id), now, { event: hall }) };
}

function currentStages({ stages }: State): number[] {
  const drawn = stages.filter(({ draw }) => draw);
  const running = drawn.filter((stage) => !isFinished(stage));
  return (running.length > 0 ? running : drawn.slice(-1)).map(({ index }) => index);
}

function boardCompetition(data: CompetitionData): BoardCompetition {
  const { state } = data;
  const { id, setup } = state.competition;
  return {
    id,
    name: setup.name,
    currentStages: currentStages(state),
    tables: tableViews(data),
    brackets: bracketViews(data),
    places: state.finished ? [...placesOf(state)].map(([one, place]) => ({ place, entrant: named(data, one) })) : [],
    prizes: prizesOf(data),
  };
}

export function boardData(context: Context, anyId: number): BoardData {
  const { db, now } = context;
  const { main, hall, matchDay } = shownHall(context, anyId);
  const { id, setup } = main.state.competition;
  const timetable = setup.schedule.start ? timetableView(main, now, hall) : undefined;
  return { ...hallHead(db, id), id, matchDay, timetable, competitions: hall.map(boardCompetition) };
}
