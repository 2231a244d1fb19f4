import type { PlayerId } from '../../people/player.ts';
import { isPlayed } from '../competition.ts';
import { lineUpSize } from '../entrant.ts';
import { awayPlayers } from '../presence.ts';
import { goesByRounds } from '../setup.ts';
import type { FixtureState } from '../state/fixture-state.ts';
import { playerOf, playersIn } from '../state/players.ts';
import { heldFixtures, type State } from '../state/state.ts';
import type { Attendance, Attendee, Candidate, Occupancy } from './attendance.ts';
import { earlyTest } from './early.ts';

function peopleOf(
  { competition }: State,
  { playersById, elsewhere }: Attendance,
  away: ReadonlySet<PlayerId>,
): Map<PlayerId, Attendee> {
  const people = new Map<PlayerId, Attendee>();
  const busy = new Set(elsewhere?.calls.flatMap((call) => call.people));
  for (const entrant of competition.entrants.filter(({ withdrawn, undrawn }) => !withdrawn && !undrawn)) {
    for (const [position, id] of entrant.players.entries()) {
      if (id === null || away.has(id)) continue;
      const member = { entrant: entrant.id, position };
      people.set(id, {
        id,
        member,
        isComputer: !!playersById.get(id)?.computer,
        isReserve: position >= lineUpSize(competition.setup.playedBy),
        busy: busy.has(id),
        refereed: 0,
        ready: 0,
        lastPlayedAt: 0,
      });
    }
  }
  return people;
}

/**
 * Teams keep to their order of games, and a day that is planned by rounds keeps to those.
 * Otherwise those with most still to play go first, then the longest rested.
 */
function mostPressingFirst(candidates: readonly Candidate[], byRound: boolean): Candidate[] {
  const keyed = candidates.map((candidate) => {
    const { round, game } = candidate.match.fixture;
    const backlog = candidate.players.reduce((sum, { ready }) => sum + ready, 0);
    const restedSince = candidate.players.reduce((latest, { lastPlayedAt }) => Math.max(latest, lastPlayedAt), 0);
    return {
      candidate,
      round,
      meetingRound: game || byRound ? round : 0,
      gameRound: game?.round ?? 0,
      backlog,
      restedSince,
    };
  });
  keyed.sort(
    (a, b) =>
      Number(a.candidate.postponed) - Number(b.candidate.postponed) ||
      Number(a.candidate.isEarly) - Number(b.candidate.isEarly) ||
      a.meetingRound - b.meetingRound ||
      a.gameRound - b.gameRound ||
      b.backlog - a.backlog ||
      a.restedSince - b.restedSince ||
      a.round - b.round,
  );
  return keyed.map(({ candidate }) => candidate);
}

/** Those who did not come to a match of this competition, or of one that goes before it. */
export const awayIn = (state: State, { elsewhere }: Attendance): Set<PlayerId> =>
  new Set([...awayPlayers(state), ...(elsewhere?.away ?? [])]);

export function occupancyOf(state: State, attendance: Attendance): Occupancy {
  const away = awayIn(state, attendance);
  const people = peopleOf(state, attendance, away);
  const called = new Map<number, FixtureState>();
  const ready: Omit<Candidate, 'isEarly'>[] = [];
  const settled = state.matches.reduce((count, { result }) => count + Number(result !== null), 0);
  const held = heldFixtures(state);
  const isAwaited = (match: FixtureState): boolean =>
    away.size > 0 && playersIn(state, match).some((id) => away.has(id));
  for (const match of state.matches) {
    const { call, postponedAt } = match.fixture;
    const players = playersIn(state, match).flatMap((id) => people.get(id) ?? []);
    const referee = people.get(playerOf(state, call?.referee) ?? 0);
    if (referee && match.status !== 'walkover') referee.refereed++;
    if (isPlayed(match.result))
      for (const one of players) one.lastPlayedAt = Math.max(one.lastPlayedAt, match.result.at);
    if (match.status !== 'ready') continue;
    if (call) {
      called.set(call.table, match);
      for (const one of referee ? [...players, referee] : players) one.busy = true;
    } else if (!held.has(match.fixture.id) && !isAwaited(match)) {
      for (const one of players) one.ready++;
      ready.push({ match, players, postponed: postponedAt === settled });
    }
  }
  // Without tables nobody is called, and fixtures simply follow their rounds.
  const { setup } = state.competition;
  const isEarly = earlyTest(state, setup.hall.tables.length > 0 ? ready : []);
  const candidates = ready.map((one) => ({ ...one, isEarly: isEarly(one.match) }));
  const queue =
    setup.hall.tables.length > 0
      ? mostPressingFirst(candidates, goesByRounds(setup))
      : candidates.sort((a, b) => a.match.fixture.round - b.match.fixture.round);
  return {
    people,
    humans: [...people.values()].filter(({ isComputer, isReserve }) => !isComputer && !isReserve),
    called,
    taken: new Set([...called.keys(), ...(attendance.elsewhere?.calls.map(({ table }) => table) ?? [])]),
    queue,
    settled,
  };
}
