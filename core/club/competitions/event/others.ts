import { momentIn } from '../../../time-zone.ts';
import type { PlayerId } from '../../people/player.ts';
import type { Competition } from '../competition.ts';
import { minutesPerMatch } from '../match-day/estimate.ts';
import { awayPlayers, isOut } from '../presence.ts';
import { afterPlaying, dayTimesOf, MINUTE_MS } from '../schedule.ts';
import { isAtTable } from '../state/fixture-state.ts';
import { peopleAt } from '../state/players.ts';
import { type State, stateOf } from '../state/state.ts';
import type { Elsewhere, OtherCall } from './elsewhere.ts';

/** A match has stalled once it has been at its table this many times as long as usual. */
const STALLED = 3;

function callsIn(state: State, zone: string, canStall: boolean): OtherCall[] {
  const { setup } = state.competition;
  const running = state.matches.filter(isAtTable);
  if (running.length === 0) return [];
  const times = dayTimesOf(setup, zone);
  const longest = canStall ? STALLED * Math.max(setup.hall.matchMinutes, minutesPerMatch(state, zone)) * MINUTE_MS : 0;
  return running.map((match) => {
    const { table = 0, at = 0 } = match.fixture.call ?? {};
    const stallsAt = canStall
      ? afterPlaying(times, Math.max(at, times.start ?? at), longest)
      : Number.POSITIVE_INFINITY;
    return { table, people: peopleAt(state, match), stallsAt };
  });
}

function awaitedIn(state: State): PlayerId[] {
  const away = state.finished ? new Set() : awayPlayers(state);
  const stillIn = away.size > 0 ? state.competition.entrants.filter((entrant) => !isOut(entrant)) : [];
  return stillIn.flatMap(({ players }) => players.flatMap((id) => (id !== null && away.has(id) ? id : [])));
}

/** `ahead` and `behind` are the event's other competitions, by their priority. */
export function elsewhereOf(
  main: Competition | null,
  [ahead, behind]: readonly [readonly Competition[], readonly Competition[]],
  zone: string,
): Elsewhere {
  const [before, after] = [ahead.map(stateOf), behind.map(stateOf)];
  return {
    main: main?.setup ?? null,
    goesFirst: before.every(({ finished }) => finished),
    calls: [...before.flatMap((one) => callsIn(one, zone, false)), ...after.flatMap((one) => callsIn(one, zone, true))],
    away: new Set(before.flatMap(awaitedIn)),
    reserved: [...before, ...after].flatMap(({ finished, competition: { setup } }) =>
      setup.hall.reserved && !finished ? { ...setup.hall.reserved, since: momentIn(zone, setup.date, '00:00') } : [],
    ),
  };
}
