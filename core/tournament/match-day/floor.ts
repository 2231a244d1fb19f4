import type { Player, PlayerId } from '../../club/player.ts';
import { SIDES, type Side } from '../../vocabulary.ts';
import { isPlayed, type Member, playerAt } from '../competition.ts';
import { type FixtureState, isEntrant } from '../state/fixture-state.ts';
import type { State } from '../state/state.ts';

/** The players of a competition, by id. */
export type Roster = ReadonlyMap<PlayerId, Player>;

export interface Attendance {
  readonly roster: Roster;
  /** Who is at a table in another competition, with that one's name. */
  readonly elsewhere: ReadonlyMap<PlayerId, string>;
}

/** One person's day so far. */
export interface Person {
  readonly id: PlayerId;
  readonly member: Member;
  readonly isComputer: boolean;
  busy: boolean;
  refereed: number;
  /** Matches they could be called to. */
  ready: number;
  lastPlayedAt: number;
}

export interface Candidate {
  readonly match: FixtureState;
  readonly players: readonly Person[];
  readonly postponed: boolean;
}

/** Who is where in the hall. */
export interface Floor {
  /** Those who have not left. */
  readonly people: ReadonlyMap<PlayerId, Person>;
  /** By table number. */
  readonly called: ReadonlyMap<number, FixtureState>;
  /** Ready and not called, the most pressing first. */
  readonly queue: readonly Candidate[];
  readonly settled: number;
}

export function playerOn({ entrants }: State, match: FixtureState, side: Side): PlayerId | null {
  const seat = match[side];
  const entrant = isEntrant(seat) ? entrants.get(seat) : undefined;
  return entrant ? playerAt(entrant, match.fixture, side) : null;
}

export function playerOf({ entrants }: State, member: Member | null | undefined): PlayerId | null {
  return member ? (entrants.get(member.entrant)?.players[member.position] ?? null) : null;
}

/** Players and referees of the matches that are called. */
export const peopleAtTables = (state: State): PlayerId[] =>
  state.matches
    .filter(({ status, fixture }) => status === 'ready' && fixture.call)
    .flatMap((match) => [
      ...SIDES.map((side) => playerOn(state, match, side)),
      playerOf(state, match.fixture.call?.referee),
    ])
    .filter((player) => player !== null);

function peopleOf({ competition }: State, { roster, elsewhere }: Attendance): Map<PlayerId, Person> {
  const people = new Map<PlayerId, Person>();
  for (const entrant of competition.entrants.filter(({ withdrawn }) => !withdrawn)) {
    for (const [position, id] of entrant.players.entries()) {
      if (id === null) continue;
      const member = { entrant: entrant.id, position };
      people.set(id, {
        id,
        member,
        isComputer: !!roster.get(id)?.computer,
        busy: competition.setup.hall.sharesPlayers && elsewhere.has(id),
        refereed: 0,
        ready: 0,
        lastPlayedAt: 0,
      });
    }
  }
  return people;
}

/** Teams keep to their order of games. Otherwise those with most still to play go first, then the longest rested. */
function urgency({ match: { fixture }, players, postponed }: Candidate): number[] {
  const order = fixture.game ? [fixture.round, fixture.game.round] : [0, 0];
  const backlog = players.reduce((sum, { ready }) => sum + ready, 0);
  const restedSince = players.reduce((latest, { lastPlayedAt }) => Math.max(latest, lastPlayedAt), 0);
  return [Number(postponed), ...order, -backlog, restedSince, fixture.round];
}

function mostPressingFirst(candidates: readonly Candidate[]): Candidate[] {
  const keyed = candidates.map((candidate) => ({ candidate, key: urgency(candidate) }));
  keyed.sort((a, b) => {
    let at = 0;
    while (at < a.key.length - 1 && a.key[at] === b.key[at]) at++;
    return (a.key[at] ?? 0) - (b.key[at] ?? 0);
  });
  return keyed.map(({ candidate }) => candidate);
}

export function floorOf(state: State, attendance: Attendance): Floor {
  const people = peopleOf(state, attendance);
  const called = new Map<number, FixtureState>();
  const candidates: Candidate[] = [];
  const settled = state.matches.reduce((count, { result }) => count + Number(result !== null), 0);
  const hasTables = state.competition.setup.hall.tables.length > 0;
  // Without tables, nobody's rest or refereeing matters.
  for (const match of hasTables ? state.matches : state.matches.filter(({ status }) => status === 'ready')) {
    const { call, postponedAt } = match.fixture;
    const players = SIDES.map((side) => people.get(playerOn(state, match, side) ?? 0)).filter(
      (one) => one !== undefined,
    );
    const referee = people.get(playerOf(state, call?.referee) ?? 0);
    if (referee && match.status !== 'walkover') referee.refereed++;
    if (isPlayed(match.result))
      for (const one of players) one.lastPlayedAt = Math.max(one.lastPlayedAt, match.result.at);
    if (match.status !== 'ready') continue;
    if (call) {
      called.set(call.table, match);
      for (const one of referee ? [...players, referee] : players) one.busy = true;
    } else {
      for (const one of players) one.ready++;
      candidates.push({ match, players, postponed: postponedAt === settled });
    }
  }
  const queue = hasTables
    ? mostPressingFirst(candidates)
    : candidates.sort((a, b) => a.match.fixture.round - b.match.fixture.round);
  return { people, called, queue, settled };
}
