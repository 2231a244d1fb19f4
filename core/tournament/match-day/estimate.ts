import { type Hall, isPlayed, type Setup } from '../competition.ts';
import { isEntrant, isOpen } from '../state/fixture-state.ts';
import { type Batch, batchesByRound, expectedBatches, type Forecast, forecast, roundBatch } from '../state/forecast.ts';
import type { StageState } from '../state/stage-state.ts';
import type { State } from '../state/state.ts';

const MINUTE_MS = 60_000;
/** Of several tables, each stands idle now and then, waiting for players or for a round's last match. */
const WAITING_FACTOR = 1.08;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function forecastOf({ competition, stages, entrants }: State): Forecast[] {
  const isPresent = (id: number): boolean => !entrants.get(id)?.withdrawn;
  const known = stages.map(({ draw }) => draw?.groups.map((members) => members.filter(isPresent).length));
  return forecast(competition.setup.stages, entrants.size, known);
}

function roundRobinBatch({ fixtures, playOffs }: StageState): Batch {
  const open = [...fixtures.filter(isOpen), ...playOffs.filter(isOpen)];
  const left = new Map<number, number>();
  for (const { home, away } of open) {
    if (isEntrant(home)) left.set(home, (left.get(home) ?? 0) + 1);
    if (isEntrant(away)) left.set(away, (left.get(away) ?? 0) + 1);
  }
  const deep = [...left.values()].reduce((most, count) => Math.max(most, count), 0);
  return { fixtures: open.length, deep, wide: Math.floor(left.size / 2) };
}

function openBatches(state: StageState, expected: Forecast): Batch[] {
  const { stage, index, draw, fixtures, playOffs, lastRound } = state;
  if (!draw) return expectedBatches(stage, index, expected);
  if (stage.kind === 'round-robin') return [roundRobinBatch(state)];
  const toDraw = stage.kind === 'swiss' ? Math.max(0, stage.rounds - lastRound) : 0;
  const later = Array.from({ length: toDraw }, () => roundBatch(Math.floor(sum(expected.groupSizes) / 2)));
  return [...batchesByRound([...fixtures, ...playOffs]), ...later];
}

/** By stage, what is still to play. */
function remainingBatches(state: State): Batch[][] {
  const expected = forecastOf(state);
  return state.stages.map((stage) => openBatches(stage, expected[stage.index] ?? { qualifiers: [], groupSizes: [] }));
}

export const matchesIn = (batches: readonly Batch[], teamSize: Setup['teamSize']): number =>
  sum(batches.map(({ fixtures }) => fixtures)) * (teamSize ?? 1) ** 2;

/** The games that are over in meetings that are not. */
const gamesAhead = ({ fixtures }: State): number =>
  sum(
    fixtures
      .filter((state) => state.games.length > 0 && isOpen(state))
      .map(({ games }) => Math.min(games.length - 1, games.filter((game) => !isOpen(game)).length)),
  );

export const matchesLeft = (state: State): number =>
  Math.max(
    state.finished ? 0 : 1,
    matchesIn(remainingBatches(state).flat(), state.competition.setup.teamSize) - gamesAhead(state),
  );

/** How many matches follow one another until the end: the longest chain of stages, or all of them over the tables. */
export function turnsNeeded(
  { stages, teamSize, hall }: Pick<Setup, 'stages' | 'teamSize' | 'hall'>,
  people: number,
  batches: readonly (readonly Batch[])[],
): number {
  const size = teamSize ?? 1;
  const perTable = hall.referees && hall.tables.includes('real') ? 3 : 2;
  const tables = Math.max(1, Math.min(hall.tables.length, Math.floor(people / perTable)));
  const turns = ({ fixtures, deep, wide }: Batch): number =>
    Math.max(deep * size, Math.ceil((fixtures * size ** 2) / Math.max(1, Math.min(tables, wide * size))));
  const ends: number[] = [];
  for (const [index, { feed }] of stages.entries()) {
    ends[index] = (feed ? (ends[feed.from] ?? 0) : 0) + sum((batches[index] ?? []).map(turns));
  }
  const fewest = Math.max(...ends, Math.ceil(matchesIn(batches.flat(), teamSize) / tables));
  return tables > 1 ? fewest * WAITING_FACTOR : fewest;
}

/** The median time from call to result, once three matches have taken a believable time. */
export function minutesPerMatch({ matches }: State, { matchMinutes }: Hall): number {
  const times = matches
    .filter(({ fixture }) => fixture.call)
    .flatMap(({ fixture: { call }, result }) => (call && isPlayed(result) ? (result.at - call.at) / MINUTE_MS : []))
    .filter((minutes) => minutes > matchMinutes / 4 && minutes < matchMinutes * 4)
    .sort((a, b) => a - b);
  return times.length < 3 ? matchMinutes : (times[Math.floor(times.length / 2)] ?? matchMinutes);
}

export function finishTime(state: State, now: number): number | null {
  const { setup, entrants } = state.competition;
  if (setup.hall.tables.length === 0 || state.finished) return null;
  const people = entrants.filter(({ withdrawn }) => !withdrawn).length * (setup.teamSize ?? 1);
  const batches = remainingBatches(state);
  const share = matchesLeft(state) / Math.max(1, matchesIn(batches.flat(), setup.teamSize));
  const turn = minutesPerMatch(state, setup.hall) * MINUTE_MS;
  const underWay = state.matches.flatMap(({ status, fixture: { call } }) =>
    status === 'ready' && call ? Math.min(turn, Math.max(0, now - call.at)) : [],
  );
  const spent = sum(underWay) / Math.max(1, underWay.length);
  return Math.round(now + Math.max(0, turnsNeeded(setup, people, batches) * share * turn - spent));
}
