import type { BySide } from '../../../vocabulary.ts';
import type { PlayerId } from '../../people/player.ts';
import type { Competition, FixtureId } from '../competition.ts';
import type { Today } from '../day-of-play.ts';
import type { Entry } from '../entrant.ts';
import type { LoggedChange } from '../history.ts';
import type { Attendance } from '../match-day/attendance.ts';
import type { Score, StoredFoul } from '../score.ts';
import type { Division } from '../setup.ts';
import type { TypedEntry, TypedLineUp } from './command.ts';
import type { RatedPlayers } from './entries.ts';
import type { Patch } from './patch.ts';

export interface FixtureMatch {
  readonly players: BySide<readonly PlayerId[]>;
  readonly score: Score;
  readonly fouls: readonly StoredFoul[];
  readonly origin: 'screen' | 'typed' | 'imported';
  readonly playedAt: number;
  /** For a corrected result, the id of the original match, however many corrections lie between. */
  readonly corrects: number | null;
}

/**
 * What a command needs from the club beyond its own competition.
 * Players and matches that it adds are taken back if the command ends in a question.
 */
export interface ClubRecords extends Today {
  freshSeed(): number;
  /** Finds typed names among the club's players, or adds them. */
  entriesOf(typed: readonly TypedEntry[]): Entry[];
  lineUpOf(typed: TypedLineUp): (PlayerId | null)[];
  /** The competition's players and these others. */
  rated(others?: readonly (PlayerId | null)[]): RatedPlayers;
  attendanceOf(changed: Competition): Attendance;
  match(id: number): FixtureMatch;
  /** Returns the match's id. */
  addMatch(fixtureId: FixtureId, match: FixtureMatch): number;
  /** Refuses a place that the other leagues do not allow. */
  checkDivision(division: Division): void;
  /** Returns the id of the main competition of that one's event. Refuses an event that this one cannot join. */
  mainToJoin(id: number): number;
  /** The other competitions of the event that it is in after the change. */
  othersInEvent(changed: Competition): Competition[];
  /** The club's spelling of a category. Refuses an unknown one. */
  category(typed: string): string;
  readonly history: {
    createdAt(): number;
    /** What an undo takes back unless it names a change. */
    last(): LoggedChange | null;
    /** The changes from this one on, the newest first. */
    since(changeId: number): LoggedChange[];
    /** The patches that take those changes back, in the same order. */
    waysBack(changeId: number): Patch[];
    /** Refuses an earlier version that is damaged. */
    check(earlier: Competition): void;
  };
}
