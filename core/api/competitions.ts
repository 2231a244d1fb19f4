import { z } from 'zod';
import { commandSchema, entrySchema, seedSchema, senderSchema } from '../club/competitions/changes/command.ts';
import type { ChangeOutcome } from '../club/competitions/changes/question.ts';
import { playedBySchema } from '../club/competitions/entrant.ts';
import { CLOCK_ACTIONS, type HallClock } from '../club/competitions/hall-clock.ts';
import type { HistoryEntry } from '../club/competitions/history.ts';
import { LIMITS } from '../club/competitions/limits.ts';
import { PRESETS } from '../club/competitions/presets.ts';
import type { Prize } from '../club/competitions/prizes.ts';
import type { Proposals } from '../club/competitions/proposals.ts';
import { someRules } from '../club/competitions/rules.ts';
import { scheduleSchema } from '../club/competitions/schedule.ts';
import type { StoredFoul } from '../club/competitions/score.ts';
import { entryTermsSchema, hallSchema, SEEDINGS, stagesSchema } from '../club/competitions/setup.ts';
import type { EntryListView } from '../club/competitions/views/entry-list.ts';
import { fixtureFilter } from '../club/competitions/views/rounds.ts';
import type { TimetableView } from '../club/competitions/views/timetable.ts';
import type {
  BracketView,
  CompetitionSummary,
  CompetitionView,
  CrossTableView,
  FairPlayRow,
  FixturePage,
  FixtureView,
  MatchDayView,
  PlanView,
  StandingsView,
} from '../club/competitions/views/types.ts';
import { ruleSetIdSchema } from '../game/rules/rule-sets.ts';
import { fixtureSettingsSchema, type MatchRules } from '../game/rules/settings.ts';
import { id, nothing, read, task, write } from './call.ts';

/** `stages` and `rules` replace what the preset would choose. */
const format = {
  preset: z.enum(PRESETS).default('league'),
  stages: stagesSchema.optional(),
  rules: someRules.optional(),
  /** By default teams of four for the preset `teams`, and otherwise persons. */
  playedBy: playedBySchema.optional(),
  hall: hallSchema.prefault({}),
};

const date = z.iso.date().optional();
const plan = z.object({ entrants: z.int().min(2).max(LIMITS.entrants), ...format });

const newCompetition = z.object({
  name: z.string(),
  date,
  entrants: z.array(entrySchema).max(LIMITS.entrants),
  /** Makes it a side competition in that one's event, whose tables and days it has. */
  partOf: id.optional(),
  /** By default it follows the entrants. */
  seeding: z.enum(SEEDINGS).optional(),
  /** The hall's tables are the usual ones, and so follow the entries until the draw. */
  hasUsualTables: z.boolean().default(false),
  seed: seedSchema.optional(),
  ruleSet: ruleSetIdSchema,
  matchSettings: fixtureSettingsSchema.prefault({}),
  /** If these are given, the competition is saved undrawn and takes entries until `competitions.draw`. */
  entryTerms: entryTermsSchema.nullable().default(null),
  clubsApart: z.boolean().default(true),
  holdDraws: z.boolean().default(false),
  onePrizeEach: z.boolean().default(false),
  schedule: scheduleSchema.prefault({}),
  ...format,
});
export type NewCompetition = z.output<typeof newCompetition>;

const FIXTURES_A_PAGE = 500;

export interface DeletedCompetition extends Pick<CompetitionSummary, 'id' | 'name' | 'played'> {
  readonly deletedAt: number;
}

export const competitionCalls = {
  /** Newest first. */
  'competitions.list': read(nothing).returns<CompetitionSummary[]>(),
  'competitions.plan': read(plan).returns<PlanView>(),
  /** Formats that end before the hall closes. */
  'competitions.propose': read(plan.extend({ date, schedule: scheduleSchema })).returns<Proposals>(),
  'competitions.entries': read(z.object({ id })).returns<EntryListView>(),
  'competitions.timetable': read(z.object({ id })).returns<TimetableView>(),
  'competitions.get': read(z.object({ id })).returns<CompetitionView>(),
  'competitions.tables': read(z.object({ id })).returns<StandingsView[]>(),
  'competitions.crossTables': read(z.object({ id })).returns<CrossTableView[]>(),
  'competitions.brackets': read(z.object({ id })).returns<BracketView[]>(),
  'competitions.fixtures': read(
    fixtureFilter.extend({ id, limit: z.int().positive().default(FIXTURES_A_PAGE) }),
  ).returns<FixturePage>(),
  /** Empty until the competition is finished. */
  'competitions.prizes': read(z.object({ id })).returns<Prize[]>(),
  'competitions.fairPlay': read(z.object({ id })).returns<FairPlayRow[]>(),
  'competitions.matchDay': read(z.object({ id })).returns<MatchDayView>(),
  /** Newest first. */
  'competitions.history': read(z.object({ id, limit: z.int().positive().default(200) })).returns<HistoryEntry[]>(),
  'fixtures.get': read(z.object({ fixtureId: id })).returns<{
    fixture: FixtureView;
    competitionName: string;
    /** The career that the competition belongs to. */
    careerId: number | null;
    /** What its match on screen is played by (H18). */
    rules: MatchRules;
    fouls: StoredFoul[];
  }>(),

  /** Draws the first stage and, with tables, calls the first matches. */
  'competitions.create': write(newCompetition).returns<{ id: number }>(),
  /** Every change to a competition's facts. */
  'competitions.change': write(senderSchema.extend({ id, command: commandSchema })).returns<ChangeOutcome>(),
  'competitions.archive': write(z.object({ id, archived: z.boolean() })).returns<void>(),
  /** Deletes the competition with all its matches. It can be brought back. */
  'competitions.delete': write(z.object({ id })).returns<void>(),
  /** The latest first. */
  'competitions.deleted': read(nothing).returns<DeletedCompetition[]>(),
  'competitions.bringBack': write(z.object({ id })).returns<void>(),
  /** Takes a backup, and then removes a deleted competition for good. */
  'competitions.deleteForGood': task(z.object({ id })).returns<void>(),
  /** Makes the calls that have become due with time. The service asks for it every few seconds. */
  'matchDay.callDue': task(nothing).returns<void>(),
  /** A new `halfSeconds` resets the clock first. */
  'matchDay.clock': write(
    z.object({ id, action: z.enum(CLOCK_ACTIONS), halfSeconds: z.int().min(1).max(3600).optional() }),
  ).returns<HallClock>(),
};
