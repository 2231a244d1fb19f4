import { refusal } from '../../../refusal.ts';
import type { PlayerId } from '../../people/player.ts';
import { type FixtureId, uncalled, withFixtures } from '../competition.ts';
import { usableTables, withoutStalled } from '../event/elsewhere.ts';
import type { Attendee, Occupancy } from '../match-day/attendance.ts';
import { fillTables, ownReferees, suitsTable, withCalls } from '../match-day/calling.ts';
import { dayInHall, firstDayOf } from '../match-day/due.ts';
import { tablesOfGroup } from '../match-day/group-tables.ts';
import { awayIn, occupancyOf } from '../match-day/occupancy.ts';
import { chooseReferee, needsReferee } from '../match-day/referees.ts';
import { withReturned } from '../presence.ts';
import type { Hall } from '../setup.ts';
import type { FixtureState } from '../state/fixture-state.ts';
import { playerOf, playersIn } from '../state/players.ts';
import { heldFixtures, stateOf } from '../state/state.ts';
import { chosen } from '../usual.ts';
import type { CompetitionData } from '../views/competition-data.ts';
import { type Change, fixtureFact } from './change.ts';
import { matchIn } from './results.ts';

export function configureHall({ state: { competition } }: CompetitionData, hall: Hall): Change {
  return {
    competition: { ...competition, setup: chosen({ ...competition.setup, hall }, 'tables') },
    fact: { kind: 'hall-changed', count: hall.tables.length },
  };
}

/** What is free comes first. After that, a stalled match of a later competition is no longer waited for. */
export function callAutomatically(data: CompetitionData, now: number): Change {
  const filled = fillTables(data.state.competition, data, now);
  const elsewhere = data.elsewhere && withoutStalled(data.elsewhere, now);
  const hasStalled = elsewhere?.calls.length !== data.elsewhere?.calls.length;
  return {
    competition: hasStalled ? fillTables(filled, { ...data, elsewhere }, now) : filled,
    fact: { kind: 'tables-filled' },
  };
}

/** Fills the free tables at the organiser's request, with postponed matches too. */
export function callNext(data: CompetitionData, now: number): Change {
  const { state, zone } = data;
  const called = callAutomatically(data, now);
  const competition = fillTables(called.competition, data, now, true);
  if (competition !== state.competition) return { ...called, competition };
  if (heldFixtures(state).size > 0) throw refusal('draw-held');
  const waiting = occupancyOf(state, data).queue.map(({ match }) => match);
  const [date] = waiting.flatMap((match) => firstDayOf(state, match) ?? []).sort();
  if (date && date > dayInHall(state.competition.setup, { now, zone }))
    throw refusal('nothing-to-call/later', { date });
  throw refusal(awayIn(state, data).size > 0 ? 'nothing-to-call/away' : 'nothing-to-call');
}

export function openMatchIn(data: CompetitionData, id: FixtureId): FixtureState {
  const match = matchIn(data, id);
  if (!match.result) return match;
  throw refusal('fixture-finished');
}

/** Marks the person as busy, or refuses if they are so already. */
function claim({ playersById }: CompetitionData, occupancy: Occupancy, id: PlayerId): Attendee {
  const person = occupancy.people.get(id);
  const name = playersById.get(id)?.name ?? '';
  if (!person) throw refusal('not-present');
  if (person.busy) throw refusal('player-busy', { name });
  person.busy = true;
  return person;
}

function freeTable(
  hall: Hall,
  occupancy: Occupancy,
  players: readonly Attendee[],
  wanted: number | undefined,
  usable: readonly number[],
  first = 1,
): number {
  const numbers = wanted === undefined ? usable.toSorted((a, b) => Number(a < first) - Number(b < first)) : [wanted];
  const free = numbers.filter((table) => table <= hall.tables.length && !occupancy.taken.has(table));
  const table = free.find((number) => suitsTable({ players }, hall, number));
  if (table) return table;
  if (free.length > 0) throw refusal('needs-screen');
  throw wanted ? refusal('table-taken', { table: wanted }) : refusal('table-taken/all');
}

/** Calls a match to a table. For one that is called already, it changes the table or the referee. */
export function callMatch(
  data: CompetitionData,
  id: FixtureId,
  wanted: { table?: number; refereeId?: PlayerId | null },
  now: number,
): Change {
  const match = openMatchIn(data, id);
  const { call } = match.fixture;
  if (!call && heldFixtures(data.state).has(id)) throw refusal('draw-held');
  // Whoever is called by hand is evidently back.
  const present = withReturned(data.state, [...playersIn(data.state, match), wanted.refereeId ?? null]);
  const released = withFixtures(present, (fixture) => (fixture.id === id ? uncalled(fixture) : fixture));
  const { hall } = released.setup;
  const occupancy = occupancyOf(stateOf(released), {
    ...data,
    elsewhere: data.elsewhere && { ...data.elsewhere, away: new Set() },
  });
  const players = playersIn(data.state, match).map((player) => claim(data, occupancy, player));
  const table = freeTable(
    hall,
    occupancy,
    players,
    wanted.table ?? call?.table,
    usableTables(hall, data.elsewhere, now),
    tablesOfGroup(data.state, match.fixture)?.[0],
  );
  const usual = needsReferee(hall, table, occupancy)
    ? (playerOf(data.state, call?.referee) ?? chooseReferee(occupancy, ownReferees(data.state, match))?.id)
    : null;
  const refereeId = wanted.refereeId === undefined ? usual : wanted.refereeId;
  const referee = refereeId ? claim(data, occupancy, refereeId).member : null;

  return {
    competition: withCalls(released, new Map([[id, { table, referee, at: call?.at ?? now }]])),
    fact: { kind: 'called', ...fixtureFact(data, match), table },
    replaces: [id],
  };
}

export function postpone(data: CompetitionData, id: FixtureId): Change {
  const match = openMatchIn(data, id);
  const postponedAt = occupancyOf(data.state, data).settled;
  return {
    competition: withFixtures(data.state.competition, (fixture) =>
      fixture.id === id ? { ...uncalled(fixture), postponedAt } : fixture,
    ),
    fact: { kind: 'postponed', ...fixtureFact(data, match) },
    replaces: [id],
  };
}
