import { dequal } from 'dequal';
import { SIDES } from '../../../vocabulary.ts';
import type { PlayerId } from '../../people/player.ts';
import {
  type Competition,
  type Fixture,
  type FixtureId,
  type TableCall,
  uncalled,
  withFixtures,
} from '../competition.ts';
import type { Today } from '../day-of-play.ts';
import type { EntrantId } from '../entrant.ts';
import { usableTables } from '../event/elsewhere.ts';
import { dayTimesOf, MINUTE_MS, playingMs } from '../schedule.ts';
import { goesByRounds, type Hall } from '../setup.ts';
import { entrantsOn, type FixtureState, type Holder, isAtTable, isUnderWay } from '../state/fixture-state.ts';
import { peopleAt, playerOf, playersIn, playersOn } from '../state/players.ts';
import { findFixture, type State, stateOf } from '../state/state.ts';
import type { Attendance, Candidate, Occupancy } from './attendance.ts';
import { dayInHall, dayOfRound, dueTest, morningAfter } from './due.ts';
import { minutesPerMatch } from './estimate.ts';
import { tablesOfGroup } from './group-tables.ts';
import { awayIn, occupancyOf } from './occupancy.ts';
import { chooseReferee, needsReferee } from './referees.ts';

/** A match counts as about to end between these shares of the usual time. Once it runs longer, nobody waits for it. */
const ABOUT_TO_END = { from: 0.75, until: 1.5 };

/** The teams that have no meeting in a game's round or, if all have one, those whose own is not under way. */
function restingTeams({ entrants, stages }: State, { stage, round, game }: Fixture): EntrantId[] {
  const meetings = stages[stage]?.fixtures.filter(({ games }) => games.length > 0) ?? [];
  const outside = (taken: readonly FixtureState[]): EntrantId[] => {
    const busy = new Set(taken.flatMap(({ home, away }) => [home, away]));
    return [...entrants.values()].flatMap(({ id, withdrawn }) => (withdrawn || busy.has(id) ? [] : id));
  };
  const isBusy = (meeting: FixtureState): boolean => meeting.fixture.id === game?.of || isUnderWay(meeting);
  const resting = outside(meetings.filter((one) => one.fixture.round === round || isBusy(one)));
  return resting.length > 0 ? resting : outside(meetings.filter(isBusy));
}

/** Who referees where they can: a resting team, or the members of a group that keeps its tables. */
export function ownReferees(state: State, { fixture }: FixtureState): readonly EntrantId[] {
  if (fixture.game) return restingTeams(state, fixture);
  return (tablesOfGroup(state, fixture) && state.stages[fixture.stage]?.draw?.groups[fixture.group]) ?? [];
}

export const suitsTable = ({ players }: Pick<Candidate, 'players'>, hall: Hall, table: number): boolean =>
  hall.tables[table - 1] === 'screen' || players.every(({ isComputer }) => !isComputer);

/** Gives the tables to the first matches whose players are free, keeping back enough people to referee. */
function seatPlayers(
  state: State,
  occupancy: Occupancy,
  tables: readonly number[],
  queue: readonly Candidate[],
  usable: readonly number[],
): Map<number, Candidate> {
  const { hall } = state.competition.setup;
  const seated = new Map<number, Candidate>();
  const free = [...tables];
  let spare = occupancy.humans.filter(({ busy }) => !busy).length;
  const meetingOf = new Map<Holder, FixtureId>();
  for (const candidate of queue) {
    if (free.length === 0) break;
    const { fixture, home, away } = candidate.match;
    // Two meetings of one team must not begin at the same moment either.
    const meeting = fixture.game?.of;
    if ([home, away].some((team) => (meetingOf.get(team) ?? meeting) !== meeting)) continue;
    if (candidate.players.some(({ busy }) => busy)) continue;
    const humans = candidate.players.filter(({ isComputer }) => !isComputer).length;
    const needs = (table: number): number => humans + Number(needsReferee(hall, table, occupancy));
    // A computer goes to any screen, since its group may have none.
    const own = humans === candidate.players.length ? tablesOfGroup(state, candidate.match.fixture) : null;
    // A group whose tables are all reserved for another competition plays wherever it can.
    const [first, last] = own && usable.some((one) => one >= own[0] && one <= own[1]) ? own : [1, hall.tables.length];
    const fits = (one: number): boolean =>
      one >= first && one <= last && suitsTable(candidate, hall, one) && needs(one) <= spare;
    // A series stays at its table.
    const table = free.find((one) => one === candidate.match.series?.table && fits(one)) ?? free.find(fits);
    if (!table) continue;
    for (const player of candidate.players) player.busy = true;
    spare -= needs(table);
    free.splice(free.indexOf(table), 1);
    seated.set(table, candidate);
    if (meeting) meetingOf.set(home, meeting).set(away, meeting);
  }
  return seated;
}

/**
 * If the same few people always come free together, they soon have no match left among themselves. So the next matches
 * are chosen as if those that are about to end were over. This returns the chosen ones that can begin now, and keeps the
 * players of the others free.
 */
function planAhead(
  state: State,
  occupancy: Occupancy,
  free: readonly number[],
  queue: readonly Candidate[],
  now: number,
  zone: string,
): readonly Candidate[] {
  const { hall } = state.competition.setup;
  const usualMs = minutesPerMatch(state, zone) * MINUTE_MS;
  const times = dayTimesOf(state.competition.setup, zone);
  const ending = [...occupancy.called].filter(([, { fixture }]) => {
    const share = playingMs(times, fixture.call?.at ?? now, now) / usualMs;
    return share >= ABOUT_TO_END.from && share <= ABOUT_TO_END.until;
  });
  if (ending.length === 0) return queue;
  const soonFree = new Set(
    ending.flatMap(([, match]) => peopleAt(state, match).flatMap((id) => occupancy.people.get(id) ?? [])),
  );
  for (const person of soonFree) person.busy = false;
  const tables = [...free, ...ending.map(([table]) => table)];
  const planned = seatPlayers(
    state,
    occupancy,
    tables,
    queue,
    hall.tables.map((_, at) => at + 1),
  );
  for (const person of soonFree) person.busy = true;
  const referees = occupancy.humans.filter(({ busy }) => !busy).length;
  const ready = [...planned.values()]
    .filter(({ players }) => players.every((person) => !soonFree.has(person)))
    .slice(0, free.every((table) => needsReferee(hall, table, occupancy)) ? referees : undefined);
  for (const person of ready.slice(0, free.length).flatMap(({ players }) => players)) person.busy = false;
  return ready;
}

export function withCalls(competition: Competition, calls: ReadonlyMap<FixtureId, TableCall>): Competition {
  if (calls.size === 0) return competition;
  return withFixtures(competition, (fixture) => {
    const call = calls.get(fixture.id);
    return call ? { ...fixture, call } : fixture;
  });
}

/**
 * Calls a match that is due to every free table for which players and a referee are free. `byHand` also calls postponed and
 * early matches, waits for none, and goes on after a day's end.
 */
export function fillTables(competition: Competition, attendance: Attendance, now: number, byHand = false): Competition {
  const { hall } = competition.setup;
  const [{ elsewhere, zone }, today] = [attendance, { now, zone: attendance.zone }];
  if (hall.tables.length === 0 || (!byHand && morningAfter(competition.setup, today))) return competition;
  const state = stateOf(competition);
  const occupancy = occupancyOf(state, attendance);
  const [usable, isDue] = [usableTables(hall, elsewhere, now), dueTest(state, today)];
  const free = usable.filter((table) => !occupancy.taken.has(table));
  const ready = occupancy.queue.filter(
    ({ match, postponed, isEarly }) => (byHand || !(postponed || isEarly)) && isDue(match),
  );
  // Waiting for better pairings would only hold up a round, or lose the table to another competition.
  const waits = !byHand && !elsewhere && !goesByRounds(competition.setup);
  const queue = waits ? planAhead(state, occupancy, free, ready, now, zone) : ready;
  const calls = new Map<FixtureId, TableCall>();
  for (const [table, { match }] of seatPlayers(state, occupancy, free, queue, usable)) {
    const referee = needsReferee(hall, table, occupancy)
      ? chooseReferee(occupancy, ownReferees(state, match))
      : undefined;
    if (referee) referee.busy = true;
    calls.set(match.fixture.id, { table, referee: referee?.member ?? null, at: now });
  }
  const called = withCalls(competition, calls);
  const after = stateOf(called);
  const [stage] = after.stages;
  if (!stage?.format.matchDay || dayOfRound(competition.setup, 0, 1) > dayInHall(competition.setup, today))
    return called;
  const day = { ...attendance, competition: called, stage, occupancy: occupancyOf(after, attendance), now, byHand };
  return stage.format.matchDay.makeMatches(day);
}

const withoutCalls = (competition: Competition, ids: ReadonlySet<FixtureId>): Competition =>
  ids.size === 0 ? competition : withFixtures(competition, (one) => (ids.has(one.id) ? uncalled(one) : one));

/** A match goes on when its referee leaves or is away, with another if one is free. */
function replaceReferees(competition: Competition, attendance: Attendance): Competition {
  const state = stateOf(competition);
  const away = awayIn(state, attendance);
  const isGone = ({ referee }: TableCall): boolean => {
    const player = playerOf(state, referee);
    return (
      referee !== null &&
      (player === null || away.has(player) || state.entrants.get(referee.entrant)?.withdrawn === true)
    );
  };
  const orphans = competition.fixtures.flatMap(({ id, call, result }) =>
    call && !result && isGone(call) ? { id, call } : [],
  );
  if (orphans.length === 0) return competition;
  const occupancy = occupancyOf(state, attendance);
  const calls = orphans.map(({ id, call }) => {
    const referee = chooseReferee(occupancy);
    if (referee) referee.busy = true;
    return [id, { ...call, referee: referee?.member ?? null }] as const;
  });
  return withCalls(competition, new Map(calls));
}

/**
 * Frees the tables of matches that lack a player or have others than when they were called, or whose table has gone. `changed`
 * is the competition before it was settled, with any calls that the change itself has brought, as a hand-over does.
 * Such a call may have been made for other players, so it also goes if it needs someone who has a place already.
 */
export function releaseStaleTables(
  before: State,
  changed: Competition,
  competition: Competition,
  attendance: Attendance,
): Competition {
  const stale = new Set(competition.fixtures.filter(({ call, result }) => call && !result).map(({ id }) => id));
  const state = stateOf(competition);
  const earlier = new Map(
    [stateOf(changed), before].flatMap((one) =>
      one.matches.filter(isAtTable).map((match) => [match.fixture.id, playersIn(one, match)] as const),
    ),
  );
  const busy = new Set<PlayerId>();
  for (const match of state.matches.filter(isAtTable)) {
    const { id, call } = match.fixture;
    const [players, people] = [playersIn(state, match), peopleAt(state, match)];
    const hasTable = competition.setup.hall.tables[(call?.table ?? 0) - 1];
    const areFree = people.every((person, at) => !busy.has(person) && people.indexOf(person) === at);
    const isWhole = SIDES.every((side) => playersOn(state, match, side).length >= entrantsOn(match, side).length);
    if (!hasTable || !areFree || !isWhole || !dequal(players, earlier.get(id) ?? players)) continue;
    for (const person of people) busy.add(person);
    stale.delete(id);
  }
  return replaceReferees(withoutCalls(competition, stale), attendance);
}

export function withoutCallsWhere(
  competition: Competition,
  isMeant: (state: State, match: FixtureState) => boolean,
): Competition {
  const state = stateOf(competition);
  const meant = state.matches.filter((match) => isAtTable(match) && isMeant(state, match));
  return withoutCalls(competition, new Set(meant.map(({ fixture }) => fixture.id)));
}

/** A match that has been moved to a later day leaves its table. One that the organiser has called early stays. */
export function withoutCallsPutOff(before: State, competition: Competition, today: Today): Competition {
  const [wasDue, isDue] = [dueTest(before, today), dueTest(stateOf(competition), today)];
  return withoutCallsWhere(competition, (_, match) => {
    const was = isDue(match) ? undefined : findFixture(before, match.fixture.id);
    return was !== undefined && wasDue(was);
  });
}
