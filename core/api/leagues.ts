import { z } from 'zod';
import type { ChangeOutcome } from '../club/competitions/changes/question.ts';
import { LIMITS } from '../club/competitions/limits.ts';
import { appointmentSchema, divisionSchema } from '../club/competitions/setup.ts';
import type { AgendaItem } from '../club/competitions/views/agenda.ts';
import type { IndividualRow } from '../club/competitions/views/individuals.ts';
import type { Named } from '../club/competitions/views/types.ts';
import { SIDES } from '../vocabulary.ts';
import { id, nothing, read, write } from './call.ts';
import { consent } from './competitions.ts';

export const MOST_ADJUSTMENTS = 20;
export const MOST_WEEKS_APART = 52;
const MOST_DIVISIONS = 32;

export interface Agenda {
  /** From today on, the earliest first. */
  readonly next: readonly AgendaItem[];
  /** Past their date, the oldest first, and then those that wait for a new one. */
  readonly overdue: readonly AgendaItem[];
}

export interface DivisionEntrant extends Named {
  readonly rank: number;
  /** The division that its place leads to, from 0 for the highest. Null for someone who has withdrawn. */
  readonly next: number | null;
  /** It shares its rank with someone whose place leads elsewhere. */
  readonly isTied: boolean;
}

export interface DivisionView {
  readonly id: number;
  readonly name: string;
  /** With its years moved on. */
  readonly nextName: string;
  readonly isFinished: boolean;
  readonly entrants: readonly DivisionEntrant[];
}

const stage = z.int().min(0).default(0);
const round = z.int().min(1).max(LIMITS.entrants);
const adjustment = z.object({
  stage,
  points: z.int().min(-LIMITS.adjustedPoints).max(LIMITS.adjustedPoints),
  reason: z.string().default(''),
});

const nextSeason = z.object({
  id,
  date: z.iso.date().optional(),
  /** One for each division, the highest first. By default each one's `nextName`. */
  names: z.array(z.string()).max(MOST_DIVISIONS).default([]),
  /** Exceptions to what the tables say. Everyone who `isTied` needs one. */
  moves: z.array(z.object({ competitionId: id, entrantId: id, next: z.int().min(0).nullable() })).default([]),
});
export type NextSeasonRequest = z.output<typeof nextSeason>;

export const leagueCalls = {
  /** Dates the rounds from the first of `rounds` to the second, so many weeks apart. Without `first` they lose their dates. */
  'calendar.dateRounds': write(
    z.object({
      id,
      stage,
      rounds: z.tuple([round, round]),
      first: appointmentSchema.nullable(),
      everyWeeks: z.int().min(1).max(MOST_WEEKS_APART).default(1),
      roundsADay: round.default(1),
    }),
  ).returns<null>(),
  /** Without an `appointment` a postponed fixture waits for one, and any other goes with its round. */
  'calendar.dateFixture': write(
    z.object({ fixtureId: id, appointment: appointmentSchema.nullable(), postponed: z.boolean().default(false) }),
  ).returns<null>(),
  /** Across all competitions that are under way. */
  'calendar.agenda': read(nothing).returns<Agenda>(),

  /** Replaces all the points that one entrant has had added or deducted. */
  'entrants.adjust': write(
    z.object({ id, entrantId: id, adjustments: z.array(adjustment).max(MOST_ADJUSTMENTS), ...consent }),
  ).returns<ChangeOutcome>(),

  /** A team's players for one meeting, in playing order; from a later game on, a substitution. Null leaves a place empty. */
  'meetings.lineUp': write(
    z.object({
      fixtureId: id,
      side: z.enum(SIDES),
      players: z.array(id.nullable()).max(LIMITS.squad),
      fromGame: id.default(1),
      ...consent,
    }),
  ).returns<ChangeOutcome>(),
  /** Empty unless the competition is for teams. */
  'competitions.individuals': read(z.object({ id })).returns<IndividualRow[]>(),

  /** Puts a league under another, or with null takes it out. */
  'divisions.place': write(z.object({ id, division: divisionSchema.nullable() })).returns<null>(),
  /** All that belong together with this one, the highest first. Empty if it stands alone. */
  'divisions.list': read(z.object({ id })).returns<DivisionView[]>(),
  /** Makes next season's divisions from the tables, and answers their ids. */
  'divisions.nextSeason': write(nextSeason).returns<number[]>(),
};
