import type { PlayerId, PlayersById } from '../../people/player.ts';
import type { Member } from '../competition.ts';
import type { Elsewhere } from '../event/elsewhere.ts';
import type { FixtureState } from '../state/fixture-state.ts';

export interface Attendance {
  readonly playersById: PlayersById;
  /** The club's time zone. */
  readonly zone: string;
  /** Only in an event. */
  readonly elsewhere?: Elsewhere;
}

/** One person's day so far. */
export interface Attendee {
  readonly id: PlayerId;
  readonly member: Member;
  readonly isComputer: boolean;
  /** Not in a team's usual line-up, and so perhaps not in the hall. */
  readonly isReserve: boolean;
  busy: boolean;
  refereed: number;
  /** Matches they could be called to. */
  ready: number;
  lastPlayedAt: number;
}

export interface Candidate {
  readonly match: FixtureState;
  readonly players: readonly Attendee[];
  readonly postponed: boolean;
  /** Another match must go first, so it is called only by hand. */
  readonly isEarly: boolean;
}

/** Who is where in the hall. */
export interface Occupancy {
  /** Those who have not left, and are not away. */
  readonly people: ReadonlyMap<PlayerId, Attendee>;
  /** Those of them who are neither computers nor reserves, and so can referee. */
  readonly humans: readonly Attendee[];
  /** By table number. */
  readonly called: ReadonlyMap<number, FixtureState>;
  /** The tables that have a match, of this competition or of another in its event. */
  readonly taken: ReadonlySet<number>;
  /** Ready and not called, the most pressing first. */
  readonly queue: readonly Candidate[];
  readonly settled: number;
}
