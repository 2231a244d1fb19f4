import type { HallClock } from '../hall-clock.ts';
import type { Attendee, Occupancy } from '../match-day/attendance.ts';
import { finishTime, matchesLeft, minutesPerMatch } from '../match-day/estimate.ts';
import { occupancyOf, peopleAtTables } from '../match-day/occupancy.ts';
import { type FixtureState, hasEnteredResult } from '../state/fixture-state.ts';
import type { CompetitionData } from './competition-data.ts';
import { viewFixture } from './fixture-view.ts';
import type { MatchDayView } from './types.ts';

const FEWEST_SHOWN = 6;

/** Those who are free come first, and nobody is listed twice. */
function nextUp({ queue }: Occupancy, most: number): FixtureState[] {
  const listed = new Set<Attendee>();
  const next: FixtureState[] = [];
  for (const onlyFree of [true, false]) {
    for (const { match, players, postponed } of queue) {
      if (next.length === most) return next;
      if (players.some((one) => listed.has(one) || (onlyFree && (one.busy || postponed)))) continue;
      for (const player of players) listed.add(player);
      next.push(match);
    }
  }
  return next;
}

function elsewhereView(
  { state, playersById, elsewhere }: CompetitionData,
  { people }: Occupancy,
): MatchDayView['elsewhere'] {
  const concerned = state.competition.setup.hall.sharesPlayers ? [...people.keys()] : peopleAtTables(state);
  return [...Map.groupBy(concerned, (id) => elsewhere.get(id))].flatMap(([competition, ids]) =>
    competition === undefined ? [] : { competition, players: ids.flatMap((id) => playersById.get(id) ?? []) },
  );
}

export function matchDayView(data: CompetitionData, clock: HallClock, now: number): MatchDayView {
  const { state, playersById } = data;
  const { hall } = state.competition.setup;
  const occupancy = occupancyOf(state, data);
  const most = Math.max(FEWEST_SHOWN, hall.tables.length);
  const results = state.matches.filter(hasEnteredResult).sort((a, b) => (a.result?.at ?? 0) - (b.result?.at ?? 0));
  return {
    hall,
    tables: hall.tables.map((kind, at) => {
      const match = occupancy.called.get(at + 1);
      return {
        number: at + 1,
        kind,
        fixture: match ? viewFixture(data, match) : null,
        calledAt: match?.fixture.call?.at ?? null,
      };
    }),
    next: nextUp(occupancy, most).map((match) => viewFixture(data, match)),
    recent: results
      .slice(-most)
      .reverse()
      .map((match) => viewFixture(data, match)),
    resting: [...occupancy.people.values()].flatMap(({ id, busy, isReserve }) =>
      busy || isReserve ? [] : (playersById.get(id) ?? []),
    ),
    elsewhere: elsewhereView(data, occupancy),
    remaining: matchesLeft(state),
    minutesPerMatch: minutesPerMatch(state, hall),
    finishAt: finishTime(state, now),
    clock,
  };
}
