import type { Side } from '../../../vocabulary.ts';
import type { PlayerId } from '../../people/player.ts';
import { isPlayed, type Member, playersAt } from '../competition.ts';
import { lineUpSize } from '../entrant.ts';
import { goesByRounds, isForPairs } from '../setup.ts';
import { entrantsOn, type FixtureState, isAtTable, isEntrant } from '../state/fixture-state.ts';
import { heldFixtures, type State } from '../state/state.ts';
import type { Attendance, Attendee, Candidate, Occupancy } from './attendance.ts';

/** Who stands at the table for a side; none while the side is not known. */
export function playersOn({ entrants }: State, match: FixtureState, side: Side): PlayerId[] {
  const [holder, partner] = [match[side], match.fixture.partners?.[side]];
  const entrant = isEntrant(holder) ? entrants.get(holder) : undefined;
  const own = entrant ? playersAt(entrant, match.fixture, side) : [];
  return partner ? [...own, ...(entrants.get(partner)?.players.filter((player) => player !== null) ?? [])] : own;
}

/** How many a side of this match should have. A merge can leave a pair with fewer. */
export const sizeOfSide = ({ competition }: State, match: FixtureState, side: Side): number =>
  isForPairs(competition.setup) ? 2 : entrantsOn(match, side).length;

export const playersIn = (state: State, match: FixtureState): PlayerId[] => [
  ...playersOn(state, match, 'home'),
  ...playersOn(state, match, 'away'),
];

export function playerOf({ entrants }: State, member: Member | null | undefined): PlayerId | null {
  return member ? (entrants.get(member.entrant)?.players[member.position] ?? null) : null;
}

/** A match's players and its referee. */
export const peopleAt = (state: State, match: FixtureState): PlayerId[] =>
  [...playersIn(state, match), playerOf(state, match.fixture.call?.referee)].filter((player) => player !== null);

export const peopleAtTables = (state: State): PlayerId[] =>
  state.matches.filter(isAtTable).flatMap((match) => peopleAt(state, match));

function peopleOf({ competition }: State, { playersById, elsewhere }: Attendance): Map<PlayerId, Attendee> {
  const people = new Map<PlayerId, Attendee>();
  for (const entrant of competition.entrants.filter(({ withdrawn, undrawn }) => !withdrawn && !undrawn)) {
    for (const [position, id] of entrant.players.entries()) {
      if (id === null) continue;
      const member = { entrant: entrant.id, position };
      people.set(id, {
        id,
        member,
        isComputer: !!playersById.get(id)?.computer,
        isReserve: position >= lineUpSize(competition.setup.playedBy),
        busy: competition.setup.hall.sharesPlayers && elsewhere.has(id),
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
      a.meetingRound - b.meetingRound ||
      a.gameRound - b.gameRound ||
      b.backlog - a.backlog ||
      a.restedSince - b.restedSince ||
      a.round - b.round,
  );
  return keyed.map(({ candidate }) => candidate);
}

export function occupancyOf(state: State, attendance: Attendance): Occupancy {
  const people = peopleOf(state, attendance);
  const called = new Map<number, FixtureState>();
  const candidates: Candidate[] = [];
  const settled = state.matches.reduce((count, { result }) => count + Number(result !== null), 0);
  const held = heldFixtures(state);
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
    } else if (!held.has(match.fixture.id)) {
      for (const one of players) one.ready++;
      candidates.push({ match, players, postponed: postponedAt === settled });
    }
  }
  // Without tables nobody is called, and fixtures simply follow their rounds.
  const { setup } = state.competition;
  const queue =
    setup.hall.tables.length > 0
      ? mostPressingFirst(candidates, goesByRounds(setup))
      : candidates.sort((a, b) => a.match.fixture.round - b.match.fixture.round);
  return {
    people,
    humans: [...people.values()].filter(({ isComputer, isReserve }) => !isComputer && !isReserve),
    called,
    queue,
    settled,
  };
}
