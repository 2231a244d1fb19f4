import type { HallClock } from '../hall-clock.ts';
import { finishTime, matchesLeft, minutesPerMatch } from '../match-day/estimate.ts';
import { type Floor, floorOf, type Person, peopleAtTables } from '../match-day/floor.ts';
import type { FixtureState } from '../state/fixture-state.ts';
import { hasEnteredResult } from '../state/state.ts';
import { viewFixture } from './fixture-view.ts';
import type { Sheet } from './sheet.ts';
import type { MatchDayView } from './types.ts';

const FEWEST_SHOWN = 6;

/** Those who are free come first, and nobody is listed twice. */
function nextUp({ queue }: Floor, most: number): FixtureState[] {
  const listed = new Set<Person>();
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

function elsewhereView({ state, roster, elsewhere }: Sheet, { people }: Floor): MatchDayView['elsewhere'] {
  const concerned = state.competition.setup.hall.sharesPlayers ? [...people.keys()] : peopleAtTables(state);
  return [...Map.groupBy(concerned, (id) => elsewhere.get(id))].flatMap(([competition, ids]) =>
    competition === undefined ? [] : { competition, players: ids.flatMap((id) => roster.get(id) ?? []) },
  );
}

export function matchDayView(sheet: Sheet, clock: HallClock, now: number): MatchDayView {
  const { state, roster } = sheet;
  const { hall } = state.competition.setup;
  const floor = floorOf(state, sheet);
  const most = Math.max(FEWEST_SHOWN, hall.tables.length);
  const results = state.matches.filter(hasEnteredResult).sort((a, b) => (a.result?.at ?? 0) - (b.result?.at ?? 0));
  return {
    hall,
    tables: hall.tables.map((kind, at) => {
      const match = floor.called.get(at + 1);
      return {
        number: at + 1,
        kind,
        fixture: match ? viewFixture(sheet, match) : null,
        calledAt: match?.fixture.call?.at ?? null,
      };
    }),
    next: nextUp(floor, most).map((match) => viewFixture(sheet, match)),
    recent: results
      .slice(-most)
      .reverse()
      .map((match) => viewFixture(sheet, match)),
    resting: [...floor.people.values()].flatMap(({ id, busy }) => (busy ? [] : (roster.get(id) ?? []))),
    elsewhere: elsewhereView(sheet, floor),
    remaining: matchesLeft(state),
    minutesPerMatch: minutesPerMatch(state, hall),
    finishAt: finishTime(state, now),
    clock,
  };
}
