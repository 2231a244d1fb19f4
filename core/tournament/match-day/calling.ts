import { type Competition, type FixtureId, type Hall, type TableCall, uncalled, withFixtures } from '../competition.ts';
import { type State, stateOf } from '../state/state.ts';
import { type Attendance, type Candidate, type Floor, floorOf, type Person, playerOf } from './floor.ts';

const humans = (people: Iterable<Person>): Person[] => [...people].filter(({ isComputer }) => !isComputer);

/** A match on screen has its own referee, and with only two people in the hall nobody could be one. */
export const needsReferee = (hall: Hall, table: number, floor: Floor): boolean =>
  hall.referees && hall.tables[table - 1] === 'real' && humans(floor.people.values()).length > 2;

/** Whoever has refereed least; among them, one who has just played, so that the rested stay free to play. */
export function chooseReferee({ people }: Floor): Person | undefined {
  const free = humans(people.values()).filter(({ busy }) => !busy);
  return free.sort((a, b) => a.refereed - b.refereed || b.lastPlayedAt - a.lastPlayedAt || a.ready - b.ready)[0];
}

export const suitsTable = ({ players }: Pick<Candidate, 'players'>, hall: Hall, table: number): boolean =>
  hall.tables[table - 1] === 'screen' || players.every(({ isComputer }) => !isComputer);

/** Seats the players of all free tables first, keeping back enough people to referee. */
function seatPlayers(hall: Hall, floor: Floor, queue: readonly Candidate[]): Map<number, Candidate> {
  const seated = new Map<number, Candidate>();
  let spare = humans(floor.people.values()).filter(({ busy }) => !busy).length;
  for (let table = 1; table <= hall.tables.length; table++) {
    if (floor.called.has(table)) continue;
    const referees = Number(needsReferee(hall, table, floor));
    const needs = ({ players }: Candidate): number => humans(players).length + referees;
    const next = queue.find(
      (one) => one.players.every(({ busy }) => !busy) && suitsTable(one, hall, table) && needs(one) <= spare,
    );
    if (!next) continue;
    for (const player of next.players) player.busy = true;
    spare -= needs(next);
    seated.set(table, next);
  }
  return seated;
}

export function withCalls(competition: Competition, calls: ReadonlyMap<FixtureId, TableCall>): Competition {
  if (calls.size === 0) return competition;
  return withFixtures(competition, (fixture) => {
    const call = calls.get(fixture.id);
    return call ? { ...fixture, call } : fixture;
  });
}

/** Calls a match to every free table for which players and a referee are free. */
export function fillTables(
  competition: Competition,
  attendance: Attendance,
  now: number,
  postponedToo = false,
): Competition {
  const { hall } = competition.setup;
  if (hall.tables.length === 0) return competition;
  const floor = floorOf(stateOf(competition), attendance);
  const queue = floor.queue.filter(({ postponed }) => postponedToo || !postponed);
  const calls = new Map<FixtureId, TableCall>();
  for (const [table, { match }] of seatPlayers(hall, floor, queue)) {
    const referee = needsReferee(hall, table, floor) ? chooseReferee(floor) : undefined;
    if (referee) referee.busy = true;
    calls.set(match.fixture.id, { table, referee: referee?.member ?? null, at: now });
  }
  return withCalls(competition, calls);
}

/** Frees the tables of matches that have other sides than when they were called, or whose table has gone. */
function releaseTables(before: State, competition: Competition): Competition {
  const isCalled = ({ fixture }: State['matches'][number]): boolean => fixture.call !== undefined;
  const earlier = new Map(before.matches.filter(isCalled).map((match) => [match.fixture.id, match]));
  const now = new Map(
    stateOf(competition)
      .matches.filter(isCalled)
      .map((match) => [match.fixture.id, match]),
  );
  const stale = competition.fixtures.filter(({ id, call, result }) => {
    if (!call || result) return false;
    const [match, was = match] = [now.get(id), earlier.get(id)];
    const table = competition.setup.hall.tables[call.table - 1];
    return match?.status !== 'ready' || match.home !== was?.home || match.away !== was.away || !table;
  });
  return stale.length === 0
    ? competition
    : withFixtures(competition, (one) => (stale.includes(one) ? uncalled(one) : one));
}

/** A match goes on when its referee leaves, with another if one is free. */
function replaceReferees(competition: Competition, attendance: Attendance): Competition {
  const state = stateOf(competition);
  const isGone = ({ referee }: TableCall): boolean =>
    referee !== null && (playerOf(state, referee) === null || state.entrants.get(referee.entrant)?.withdrawn === true);
  const orphans = competition.fixtures.flatMap(({ id, call, result }) =>
    call && !result && isGone(call) ? { id, call } : [],
  );
  if (orphans.length === 0) return competition;
  const floor = floorOf(state, attendance);
  const calls = orphans.map(({ id, call }) => {
    const referee = chooseReferee(floor);
    if (referee) referee.busy = true;
    return [id, { ...call, referee: referee?.member ?? null }] as const;
  });
  return withCalls(competition, new Map(calls));
}

/** Brings the tables into line with a change. */
export function tendTables(before: Competition, after: Competition, attendance: Attendance, now: number): Competition {
  if (before.setup.hall.tables.length + after.setup.hall.tables.length === 0) return after;
  const tidied = replaceReferees(releaseTables(stateOf(before), after), attendance);
  return tidied.setup.hall.autoCall ? fillTables(tidied, attendance, now) : tidied;
}
