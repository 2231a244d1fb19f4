import { isPlayed } from '../competition.ts';
import { meetingSize, type PlayedBy } from '../entrant.ts';
import { fieldSize } from '../entry-list.ts';
import { feedsOf } from '../formats/feeds.ts';
import { formatOf } from '../formats/registry.ts';
import type { Batch } from '../formats/stage-format.ts';
import { dayTimesOf, MINUTE_MS, playingMs } from '../schedule.ts';
import type { Hall, Setup } from '../setup.ts';
import { isOpen } from '../state/fixture-state.ts';
import { type ExpectedStage, forecast } from '../state/forecast.ts';
import type { State } from '../state/state.ts';
import { evenlyShared } from './group-tables.ts';

/** With several tables the day takes this much longer, since a table sometimes waits for players or for the end of a round. */
export const WAITING_FACTOR = 1.08;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function forecastOf({ competition, stages, entrants }: State): ExpectedStage[] {
  const isPresent = (id: number): boolean => !entrants.get(id)?.withdrawn;
  const known = stages.map(({ draw }) => draw?.groups.map((members) => members.filter(isPresent).length));
  return forecast(competition.setup.stages, fieldSize(competition), known);
}

/** By stage, what is still to play. */
function remainingBatches(state: State): Batch[][] {
  const expected = forecastOf(state);
  return state.stages.map((stage) =>
    stage.draw
      ? stage.format.openBatches(stage)
      : stage.format.expectedBatches(expected[stage.index]?.groupSizes ?? []),
  );
}

export const matchesIn = (batches: readonly Batch[], playedBy: PlayedBy): number =>
  sum(batches.map(({ fixtures }) => fixtures)) * meetingSize(playedBy) ** 2;

/** How many games are already played in meetings of teams that are still open. */
const gamesPlayedInOpenMeetings = ({ fixtures }: State): number =>
  sum(
    fixtures
      .filter((state) => state.games.length > 0 && isOpen(state))
      .map(({ games }) => Math.min(games.length - 1, games.filter((game) => !isOpen(game)).length)),
  );

export const matchesLeft = (state: State): number =>
  Math.max(
    state.finished ? 0 : 1,
    matchesIn(remainingBatches(state).flat(), state.competition.setup.playedBy) - gamesPlayedInOpenMeetings(state),
  );

/** The number of tables that so many people can keep busy, with a referee at each if the hall has referees. */
export function tablesInUse(hall: Hall, people: number): number {
  const perTable = hall.referees && hall.tables.includes('real') ? 3 : 2;
  return Math.max(1, Math.min(hall.tables.length, Math.floor(people / perTable)));
}

export const peopleIn = ({ competition }: State): number =>
  (fieldSize(competition) - competition.entrants.filter(({ withdrawn }) => withdrawn).length) *
  meetingSize(competition.setup.playedBy);

/** How many matches follow one another until the end: the longest chain of stages, or all of them over the tables. */
export function turnsNeeded(
  { stages, playedBy, hall }: Pick<Setup, 'stages' | 'playedBy' | 'hall'>,
  people: number,
  batches: readonly (readonly Batch[])[],
): number {
  const size = meetingSize(playedBy);
  const tables = tablesInUse(hall, people);
  const ends: number[] = [];
  for (const [index, stage] of stages.entries()) {
    const { groups } = formatOf(stage);
    const own = hall.groupTables && groups > 1 ? Math.min(tables, evenlyShared(hall.tables.length, groups)) : tables;
    const turns = ({ fixtures, deep, wide }: Batch): number =>
      Math.max(deep * size, Math.ceil((fixtures * size ** 2) / Math.max(1, Math.min(own, wide * size))));
    ends[index] =
      Math.max(0, ...feedsOf(stage).map(({ from }) => ends[from] ?? 0)) + sum((batches[index] ?? []).map(turns));
  }
  const fewest = Math.max(...ends, Math.ceil(matchesIn(batches.flat(), playedBy) / tables));
  return tables > 1 ? fewest * WAITING_FACTOR : fewest;
}

const knownLengths = new WeakMap<State, number[]>();

/** The minutes from call to result without the breaks, shortest first, of the matches that have taken a believable time. */
export function matchLengths(state: State, zone: string): number[] {
  const known = knownLengths.get(state);
  if (known) return known;
  const { setup } = state.competition;
  const [day, { matchMinutes }] = [dayTimesOf(setup, zone), setup.hall];
  const lengths = state.matches
    .flatMap(({ fixture: { call }, result }) =>
      call && isPlayed(result) ? playingMs(day, call.at, result.at) / MINUTE_MS : [],
    )
    .filter((minutes) => minutes > matchMinutes / 4 && minutes < matchMinutes * 4)
    .sort((a, b) => a - b);
  knownLengths.set(state, lengths);
  return lengths;
}

/** With fewer matches to go by, the planned minutes count. */
export const FEWEST_LENGTHS = 3;

/** The median length of a match. */
export function minutesPerMatch(state: State, zone: string): number {
  const lengths = matchLengths(state, zone);
  const median = lengths.length < FEWEST_LENGTHS ? undefined : lengths[Math.floor(lengths.length / 2)];
  return median ?? state.competition.setup.hall.matchMinutes;
}
