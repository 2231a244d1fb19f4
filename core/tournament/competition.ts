import { z } from 'zod';
import type { PlayerId } from '../club/player.ts';
import type { BySide, Side } from '../vocabulary.ts';
import type { Seeding, Stage, TeamSize } from './format.ts';
import type { Rules } from './rules.ts';
import type { Score } from './score.ts';

/** The facts of a competition. Tables, brackets and places are all derived from them. */

/** Counts from 1 within its competition. */
export type EntrantId = number;
/** Unique in the club and never used twice. */
export type FixtureId = number;

/** A fixture's id is its competition's id times this, plus a running number. */
export const FIXTURE_IDS_PER_COMPETITION = 10_000_000;

/** A player or a team. */
export interface Entrant {
  readonly id: EntrantId;
  readonly teamName: string | null;
  /** One player, or a team's line-up, in which null is a missing player. */
  readonly players: readonly (PlayerId | null)[];
  /** Position in the seeding list, from 1. */
  readonly seed: number;
  /** The rating that the seed rests on. */
  readonly rating: number | null;
  readonly late: boolean;
  readonly withdrawn: boolean;
}

/** Where a side of a fixture comes from. Null is a bye. */
export type Slot = EntrantId | { readonly winnerOf: FixtureId } | { readonly loserOf: FixtureId } | null;

export const ABSENCES = ['home', 'away', 'both'] as const;
export type Absence = (typeof ABSENCES)[number];

interface AnyResult {
  /** The result stands only while these two hold the fixture's slots. */
  readonly between: BySide<EntrantId>;
  readonly at: number;
}

export interface Played extends AnyResult {
  readonly matchId: number;
  readonly score: Score;
  readonly fouls: BySide<number>;
}

export interface Walkover extends AnyResult {
  readonly absent: Absence;
  readonly cause: 'no-show' | 'withdrawal' | 'missing-player';
}

export type Result = Played | Walkover;

export const isPlayed = (result: Result | null | undefined): result is Played => !!result && 'matchId' in result;

export const isAbsent = ({ absent }: Walkover, side: Side): boolean => absent === side || absent === 'both';

/** One person of an entrant, by position in the line-up. */
export interface Member {
  readonly entrant: EntrantId;
  readonly position: number;
}

/** Kept after the match, to spread refereeing and to learn how long matches take. */
export interface TableCall {
  /** From 1. */
  readonly table: number;
  readonly referee: Member | null;
  readonly at: number;
}

export type Section = 'main' | 'placement' | 'losers' | 'final' | 'second-final' | 'play-off';

export interface Fixture {
  readonly id: FixtureId;
  readonly stage: number;
  readonly group: number;
  readonly section: Section;
  /** From 1. */
  readonly round: number;
  readonly home: Slot;
  readonly away: Slot;
  /** In a knockout: the best place that the winner and the loser can still reach. */
  readonly stakes?: { readonly winner: number; readonly loser: number };
  /** Marks one game of a meeting between teams. A decider is played only if the teams end level. */
  readonly game?: { readonly of: FixtureId; readonly round: number; readonly positions: BySide<number> | 'decider' };
  /** A latecomer waiting for an opponent in a Swiss round: unlike a bye, it earns nothing. */
  readonly waiting?: true;
  /** A Swiss pairing that repeats an earlier one, because no round without one exists. */
  readonly rematch?: true;
  /** Taken off its table when this many matches were settled; it is not called again before the next result. */
  readonly postponedAt?: number;
  /** The tie that a play-off settles, by `tieKey`. */
  readonly tie?: string;
  /** As YYYY-MM-DD. */
  readonly date?: string;
  readonly result?: Result;
  readonly call?: TableCall;
}

/** An entrant as a stage receives them. */
export interface Qualifier {
  readonly entrant: EntrantId;
  /** Their group and place in the feeding stage. */
  readonly group: number;
  readonly place: number;
}

export interface Draw {
  /** The same seed and qualifiers give the same draw. */
  readonly seed: number;
  /** In seeding order. The stage is drawn again if a correction changes them. */
  readonly qualifiers: readonly Qualifier[];
  /** Those who had left when it was made, and whose places went to others. */
  readonly passedOver: readonly EntrantId[];
  readonly groups: readonly (readonly EntrantId[])[];
  readonly adjusted: boolean;
  /** The organiser let it stand against a later correction. */
  readonly kept: boolean;
}

export const TIE_METHODS = ['lots', 'play-off', 'by-hand'] as const;
export type TieMethod = (typeof TIE_METHODS)[number];

/** Applies for as long as exactly these entrants are tied. */
export interface Decision {
  readonly stage: number;
  readonly method: TieMethod;
  /** Best first; a play-off is ordered by its matches instead. */
  readonly entrants: readonly EntrantId[];
}

export const TABLE_KINDS = ['real', 'screen'] as const;
export type TableKind = (typeof TABLE_KINDS)[number];

export const hallSchema = z.object({
  /** Empty for a competition without a match day. */
  tables: z.array(z.enum(TABLE_KINDS)).max(512).default([]),
  /** Resting players referee at the real tables. */
  referees: z.boolean().default(true),
  /** Calls the next match whenever a table is free. */
  autoCall: z.boolean().default(true),
  /** Calls nobody who is at a table in another competition of the same date. */
  sharesPlayers: z.boolean().default(false),
  /** From call to result, until the day's own matches tell better. */
  matchMinutes: z.number().min(1).max(120).default(13),
});
export type Hall = z.output<typeof hallSchema>;

/** Everything but the entrants and the fixtures. */
export interface Setup {
  readonly name: string;
  /** As YYYY-MM-DD. */
  readonly date: string;
  readonly seed: number;
  readonly seeding: Seeding;
  readonly teamSize: TeamSize | null;
  /** Its fixtures came from a file, not from a draw. */
  readonly imported: boolean;
  readonly rules: Rules;
  readonly stages: readonly Stage[];
  readonly hall: Hall;
}

export interface Competition {
  readonly id: number;
  readonly setup: Setup;
  readonly entrants: readonly Entrant[];
  /** By stage; null until the stage's entrants are known. */
  readonly draws: readonly (Draw | null)[];
  readonly decisions: readonly Decision[];
  /** By id, so each comes after those it depends on. */
  readonly fixtures: readonly Fixture[];
  readonly nextFixtureId: FixtureId;
}

export const withFixtures = (competition: Competition, change: (fixture: Fixture) => Fixture): Competition => ({
  ...competition,
  fixtures: competition.fixtures.map(change),
});

export const reopened = ({ result: _result, call: _call, ...fixture }: Fixture): Fixture => fixture;

export const uncalled = ({ call: _call, ...fixture }: Fixture): Fixture => fixture;

const isKnockoutTie = ({ stakes, section }: Fixture): boolean => stakes !== undefined || section === 'play-off';

/** In a meeting of teams only the deciding game needs a winner. */
export const needsWinner = (fixture: Fixture): boolean =>
  fixture.game ? fixture.game.positions === 'decider' : isKnockoutTie(fixture);

/** Who stands at the table for this side. A deciding game falls to the first in the line-up. */
export function playerAt({ players }: Entrant, { game }: Fixture, side: Side): PlayerId | null {
  if (game && game.positions !== 'decider') return players[game.positions[side]] ?? null;
  return players.find((player) => player !== null) ?? null;
}
