import type { ClubRecords } from '../../../../core/club/competitions/changes/records.ts';
import type { Fixture, FixtureId } from '../../../../core/club/competitions/competition.ts';
import { entrantsIn, isAtTable } from '../../../../core/club/competitions/state/fixture-state.ts';
import type { CompetitionData } from '../../../../core/club/competitions/views/competition-data.ts';
import type { ConflictChoice } from '../../../../core/files/importing.ts';
import type { Refusal } from '../../../../core/refusal.ts';
import { enterRows, type RowToEnter } from './enter-rows.ts';
import { bothOf, daysOf, hasResultOf, isTurned, type ListedPairing, meetingsIn, type PaperRow } from './meetings.ts';

/** Finds each row's fixture in a drawn competition, and enters it, so that later rounds and stages come about. */

export interface RowPlacement extends RowToEnter {
  /** The competition as it stood before the row. */
  readonly data: CompetitionData;
  /** An earlier match of the same two, with another result, that the row was compared with. */
  readonly other?: ListedPairing;
  /** Only if the row was taken to disagree with `other`. Null until the user has chosen. */
  readonly choice?: ConflictChoice | null;
}

export interface Placing {
  /** The competition after all rows. */
  readonly data: CompetitionData;
  /** A row that has no fixture is missing. */
  readonly placements: ReadonlyMap<PaperRow, RowPlacement>;
  readonly outcomes: ReadonlyMap<PaperRow, boolean | Refusal>;
}

interface Task {
  readonly club: ClubRecords;
  /** A row can only go to a fixture with the same key. */
  keyOf(one: PaperRow | ListedPairing): string;
  choiceFor(row: PaperRow): ConflictChoice | null;
  /** Whether the row may be the two's next match, although the file does not list their earlier ones. */
  mayFollow(row: PaperRow): boolean;
}

const isSettled = ({ match }: ListedPairing): boolean => match.outcome !== null;
const byRound = (a: Fixture, b: Fixture): number => a.stage - b.stage || a.round - b.round;

/** The file's rounds are the competition's only if every row names one in which its two meet. */
function keysFor(rows: readonly PaperRow[], meetings: readonly ListedPairing[]): Task['keyOf'] {
  const withRound = (one: PaperRow | ListedPairing): string =>
    `${bothOf(one)}\t${'match' in one ? one.match.fixture.round : one.round}`;
  const known = new Set(meetings.map(withRound));
  return rows.every((row) => known.has(withRound(row))) ? withRound : bothOf;
}

/** The rows whose results are stored already, each with a fixture of its own. */
function repeatsAmong(
  rows: readonly PaperRow[],
  data: CompetitionData,
  keyOf: Task['keyOf'],
): Map<PaperRow, ListedPairing> {
  const stored = Map.groupBy(meetingsIn(data).filter(isSettled), keyOf);
  const repeats = new Map<PaperRow, ListedPairing>();
  for (const row of rows) {
    const theirs = stored.get(keyOf(row)) ?? [];
    const at = theirs.findIndex((meeting) => hasResultOf(row, meeting, data));
    for (const meeting of at < 0 ? [] : theirs.splice(at, 1)) repeats.set(row, meeting);
  }
  return repeats;
}

/** A match is due if it is at a table, or if neither side has an earlier one to play. */
function dueIn({ state }: CompetitionData): (meeting: ListedPairing) => boolean {
  const open = state.fixtures.filter(({ status }) => status === 'ready');
  const latestFirst = open.sort((a, b) => byRound(b.fixture, a.fixture));
  const first = new Map(latestFirst.flatMap((match) => entrantsIn(match).map((id) => [id, match.fixture] as const)));
  return ({ match }) =>
    isAtTable(match) || entrantsIn(match).every((id) => byRound(first.get(id) ?? match.fixture, match.fixture) >= 0);
}

/** Where the first of the two's remaining rows goes, among their remaining fixtures. Undefined while it must wait. */
function placeNext(
  [row, ...later]: readonly PaperRow[],
  free: readonly ListedPairing[],
  data: CompetitionData,
  isDue: (meeting: ListedPairing) => boolean,
  task: Task,
): RowPlacement | undefined {
  const open = free.filter((one) => !isSettled(one) && (!row?.goals || one.match.status === 'ready'));
  const [[first], [next]] = [free, open];
  if (!row || !first) return undefined;
  const at = (meeting: ListedPairing | undefined, rest?: Partial<RowPlacement>): RowPlacement | undefined =>
    meeting && { row, meeting, data, takesResult: row.goals !== null && !isSettled(meeting), ...rest };
  const { date = '' } = row;
  const hasSpare = free.length > later.length + 1;
  const onThatDay = hasSpare ? free.find((one) => daysOf(one, data).includes(date)) : undefined;
  if (onThatDay && open.includes(onThatDay)) return at(onThatDay);
  if (!row.goals) return at(hasSpare ? (onThatDay ?? next ?? first) : first);
  const other = onThatDay ?? first;
  if (!isSettled(other)) return at(next);
  if (hasResultOf(row, other, data)) return at(other);

  if (task.mayFollow(row)) {
    if (!next) return undefined;
    const [was, is] = [other.match.fixture, next.match.fixture];
    const isLater = date !== '' && daysOf(other, data).every((day) => day < date);
    // The games of a series share a round, and a row that is written like the first leg is not taken for the second.
    const isLikeFirstLeg = was.stage === is.stage && !isTurned(row, other) && isTurned(row, next);
    return isLater || (isDue(next) && byRound(was, is) < 0 && !isLikeFirstLeg) ? at(next, { other }) : undefined;
  }
  const choice = task.choiceFor(row);
  return at(choice === 'both' ? next : other, { other, choice, takesResult: choice === 'both' || choice === 'file' });
}

function placeAll(
  rows: readonly PaperRow[],
  start: CompetitionData,
  repeats: Map<PaperRow, ListedPairing>,
  task: Task,
): Placing {
  const placements = new Map<PaperRow, RowPlacement>();
  const outcomes = new Map<PaperRow, boolean | Refusal>();
  const taken = new Set<FixtureId>();
  let data = start;
  const enter = (some: readonly RowPlacement[]): void => {
    for (const one of some) placements.set(one.row, one);
    for (const { meeting, other = meeting } of some) taken.add(meeting.match.fixture.id).add(other.match.fixture.id);
    const entered = enterRows(
      data,
      some.filter(({ choice }) => choice !== 'stored' && choice !== null),
      task.club,
    );
    for (const [row, outcome] of entered.outcomes) outcomes.set(row, outcome);
    data = entered.data;
  };
  const placeable = (): RowPlacement[] => {
    const free = Map.groupBy(
      meetingsIn(data).filter(({ match }) => !taken.has(match.fixture.id)),
      task.keyOf,
    );
    const waiting = Map.groupBy(
      rows.filter((row) => !placements.has(row)),
      task.keyOf,
    );
    const isDue = dueIn(data);
    return [...waiting].flatMap(([key, theirs]) => placeNext(theirs, free.get(key) ?? [], data, isDue, task) ?? []);
  };

  enter([...repeats].map(([row, meeting]) => ({ row, meeting, data, takesResult: false })));
  for (let found = placeable(); found.length > 0; found = placeable()) {
    // A correction may change who meets next, so it goes first.
    const corrections = found.filter(({ choice }) => choice === 'file');
    enter(corrections.length > 0 ? corrections : found);
  }
  return { data, placements, outcomes };
}

/**
 * Two who meet more than once take their rows in order. A file that repeats few stored results may hold only the latest
 * ones, so its rows are first tried as new matches.
 */
export function placeRows(
  listed: readonly PaperRow[],
  data: CompetitionData,
  club: ClubRecords,
  choiceFor: Task['choiceFor'],
): Placing {
  const byDate = (a: PaperRow, b: PaperRow): number => (a.date ?? '').localeCompare(b.date ?? '');
  const rows = listed.every(({ date }) => date) ? listed.toSorted(byDate) : listed;
  const meetings = meetingsIn(data);
  const keyOf = keysFor(rows, meetings);
  const repeats = repeatsAmong(rows, data, keyOf);
  const haveMet = new Set(meetings.filter(isSettled).map(keyOf));
  const holdsLatest = 2 * repeats.size < rows.filter((row) => row.goals && haveMet.has(keyOf(row))).length;
  const place = (mayFollow: Task['mayFollow']): Placing =>
    placeAll(rows, data, repeats, { club, keyOf, choiceFor, mayFollow });
  const tried = place(() => holdsLatest);
  return holdsLatest && tried.placements.size < rows.length ? place((row) => tried.placements.has(row)) : tried;
}
