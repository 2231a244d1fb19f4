import { z } from 'zod';
import type { ChangeOutcome, ChangeQuestion } from '../club/competitions/changes/question.ts';
import { ABSENCES, TIE_METHODS } from '../club/competitions/competition.ts';
import { DRAW_METHODS } from '../club/competitions/formats/stage-format.ts';
import { CLOCK_ACTIONS, type HallClock } from '../club/competitions/hall-clock.ts';
import { LIMITS } from '../club/competitions/limits.ts';
import { PRESETS } from '../club/competitions/presets.ts';
import type { Prize } from '../club/competitions/prizes.ts';
import type { Proposals } from '../club/competitions/proposals.ts';
import { someRules } from '../club/competitions/rules.ts';
import { scheduleSchema } from '../club/competitions/schedule.ts';
import { foulSchema, type StoredFoul, scoreSchema } from '../club/competitions/score.ts';
import { entryTermsSchema, hallSchema, SEEDINGS, stagesSchema, TEAM_SIZES } from '../club/competitions/setup.ts';
import type { EntryListView } from '../club/competitions/views/entry-list.ts';
import type { TimetableView } from '../club/competitions/views/timetable.ts';
import type {
  BracketView,
  CompetitionSummary,
  CompetitionView,
  CrossTableView,
  FairPlayRow,
  FixturePage,
  FixtureView,
  HistoryEntry,
  MatchDayView,
  PlanView,
  StandingsView,
} from '../club/competitions/views/types.ts';
import type { RuleSetId } from '../game/rules/rule-sets.ts';
import { ruleSetIdSchema } from '../game/rules/rule-sets.ts';
import { id, nothing, read, task, write } from './call.ts';
import { personSchema } from './person.ts';

const index = z.int().min(0);
const seed = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);
/** A player's id, or a name, which is added to the club only if the change is made. */
const player = z.union([id, z.string()]);
const lineUp = z.array(player.nullable()).min(1).max(LIMITS.entrants);

/** A player, a team, a pair, or a person with their details as `players.ensure` takes them. */
const entry = z.union([
  player,
  z.object({ name: z.string(), players: lineUp }),
  z.object({ pair: z.tuple([player, player]) }),
  personSchema.strict(),
]);
export type TypedEntry = z.output<typeof entry>;

/** `stages` and `rules` replace what the preset would choose. */
const format = {
  preset: z.enum(PRESETS).default('league'),
  stages: stagesSchema.optional(),
  rules: someRules.optional(),
  teamSize: z.literal(TEAM_SIZES).nullable().default(null),
  hall: hallSchema.prefault({}),
};

/**
 * Answers to a `ChangeQuestion`; see `Consent`. The calls that answer null ask only if `confirm` is sent as false.
 * Without it they do what their request implies, and refuse the rest.
 */
export const consent = {
  confirm: z.boolean().optional(),
  keepDraws: z.boolean().default(false),
  seen: z.array(z.string()).optional(),
};

const newCompetition = z.object({
  name: z.string(),
  date: z.iso.date().optional(),
  entrants: z.array(entry).max(LIMITS.entrants),
  seeding: z.enum(SEEDINGS).default('rating'),
  seed: seed.optional(),
  /** The entrants are fixed pairs. */
  doubles: z.boolean().default(false),
  ruleSet: ruleSetIdSchema,
  /** With these it is saved undrawn, and takes entries until `competitions.draw`. */
  entryTerms: entryTermsSchema.nullable().default(null),
  clubsApart: z.boolean().default(true),
  holdDraws: z.boolean().default(false),
  onePrizeEach: z.boolean().default(false),
  schedule: scheduleSchema.prefault({}),
  ...format,
});
export type NewCompetition = z.output<typeof newCompetition>;

const fixtureFilter = z.object({
  stage: index.optional(),
  group: index.optional(),
  round: index.optional(),
  entrantId: id.optional(),
  /** `open` is ready or called. */
  only: z.enum(['open', 'settled']).optional(),
  offset: index.optional(),
  limit: z.int().positive().optional(),
});
export type FixtureFilter = z.output<typeof fixtureFilter>;

const FIXTURES_A_PAGE = 500;

export interface DeletedCompetition extends Pick<CompetitionSummary, 'id' | 'name' | 'played'> {
  readonly deletedAt: number;
}

export const competitionCalls = {
  /** Newest first. */
  'competitions.list': read(nothing).returns<CompetitionSummary[]>(),
  'competitions.plan': read(z.object({ entrants: z.int().min(2).max(LIMITS.entrants), ...format })).returns<PlanView>(),
  /** Formats that end before the hall closes. */
  'competitions.propose': read(
    z.object({
      entrants: z.int().min(2).max(LIMITS.entrants),
      date: z.iso.date().optional(),
      schedule: scheduleSchema,
      ...format,
    }),
  ).returns<Proposals>(),
  'competitions.entries': read(z.object({ id })).returns<EntryListView>(),
  'competitions.timetable': read(z.object({ id })).returns<TimetableView>(),
  'competitions.get': read(z.object({ id })).returns<CompetitionView>(),
  'competitions.tables': read(z.object({ id })).returns<StandingsView[]>(),
  'competitions.crossTables': read(z.object({ id })).returns<CrossTableView[]>(),
  'competitions.brackets': read(z.object({ id })).returns<BracketView[]>(),
  'competitions.fixtures': read(
    fixtureFilter.extend({ id, limit: z.int().positive().default(FIXTURES_A_PAGE) }),
  ).returns<FixturePage>(),
  /** Empty until the end. */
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
    ruleSet: RuleSetId;
    fouls: StoredFoul[];
  }>(),

  /** Draws the first stage and, with tables, calls the first matches. */
  'competitions.create': write(newCompetition).returns<{ id: number }>(),
  /** A stage whose format changes is drawn again; the number of Swiss rounds can change freely. */
  'competitions.update': write(
    z.object({
      id,
      name: z.string().optional(),
      date: z.iso.date().optional(),
      rules: someRules.optional(),
      ruleSet: ruleSetIdSchema.unwrap().optional(),
      onePrizeEach: z.boolean().optional(),
      stages: stagesSchema.optional(),
      /** Only before the draw. */
      seeding: z.enum(SEEDINGS).optional(),
      /** These two count from the next draw on. */
      clubsApart: z.boolean().optional(),
      holdDraws: z.boolean().optional(),
      entryTerms: entryTermsSchema.optional(),
      schedule: scheduleSchema.optional(),
      ...consent,
    }),
  ).returns<ChangeOutcome>(),
  /** Draws those on the entry list who are present, with any last changes to the format and the day. */
  'competitions.draw': write(
    z.object({
      id,
      stages: stagesSchema.optional(),
      rules: someRules.optional(),
      hall: hallSchema.optional(),
      schedule: scheduleSchema.optional(),
      holdDraws: z.boolean().optional(),
      seeding: z.enum(SEEDINGS).optional(),
    }),
  ).returns<null>(),
  'competitions.archive': write(z.object({ id, archived: z.boolean() })).returns<null>(),
  /** With all its matches. It can be brought back. */
  'competitions.delete': write(z.object({ id })).returns<null>(),
  /** The latest first. */
  'competitions.deleted': read(nothing).returns<DeletedCompetition[]>(),
  'competitions.bringBack': write(z.object({ id })).returns<null>(),
  /** Takes a deleted one, after a backup. */
  'competitions.deleteForGood': task(z.object({ id })).returns<null>(),
  /** Takes back the latest change, or the given one and all after it. */
  'competitions.undo': write(z.object({ id, changeId: id.optional(), ...consent })).returns<ChangeQuestion | null>(),

  /** Enters or corrects a result. A correction without `fouls` keeps those on record. */
  'results.enter': write(
    scoreSchema.extend({ fixtureId: id, fouls: z.array(foulSchema).max(1000).optional(), ...consent }),
  ).returns<ChangeOutcome>(),
  'results.walkover': write(z.object({ fixtureId: id, absent: z.enum(ABSENCES), ...consent })).returns<ChangeOutcome>(),
  'results.clear': write(z.object({ fixtureId: id, ...consent })).returns<ChangeOutcome>(),

  /** For an imported league only. */
  'fixtures.delete': write(z.object({ fixtureId: id, ...consent })).returns<ChangeOutcome>(),

  'entries.mark': write(
    z.object({
      id,
      entrantIds: z.array(id).min(1).max(LIMITS.entrants),
      paid: z.boolean().optional(),
      present: z.boolean().optional(),
    }),
  ).returns<null>(),
  /** To a position in the order of entry, from 1. */
  'entries.move': write(z.object({ id, entrantId: id, position: id })).returns<null>(),

  /**
   * Before the draw it adds to the entry list. After that it is a late entry, also for someone on that list.
   * With `redraw`, which is open before play, the first stage is drawn afresh instead.
   */
  'entrants.add': write(
    z.object({
      id,
      entrants: z.array(entry).min(1).max(LIMITS.entrants),
      group: index.optional(),
      redraw: z.boolean().default(false),
      ...consent,
    }),
  ).returns<ChangeQuestion | null>(),
  /** From the entry list at any time. From the draw only before play, and it draws afresh. */
  'entrants.remove': write(z.object({ id, entrantId: id, ...consent })).returns<ChangeQuestion | null>(),
  /** `withdrawn: false` brings them back. */
  'entrants.withdraw': write(
    z.object({ id, entrantId: id, withdrawn: z.boolean().default(true), ...consent }),
  ).returns<ChangeOutcome>(),
  /** Games already played keep their players. */
  'entrants.changeTeam': write(
    z.object({ id, entrantId: id, name: z.string().optional(), players: lineUp.optional(), ...consent }),
  ).returns<ChangeOutcome>(),

  /** Two entrants change places in an unplayed stage, or in an unstarted Swiss round. */
  'draws.swap': write(
    z.object({ id, stage: index, entrantIds: z.tuple([id, id]), ...consent }),
  ).returns<ChangeQuestion | null>(),
  /** Draws an unplayed stage again, or an unstarted Swiss round from today's table. */
  'draws.redraw': write(
    z.object({ id, stage: index, method: z.enum(DRAW_METHODS).optional(), seed: seed.optional(), ...consent }),
  ).returns<ChangeQuestion | null>(),
  /** Lets a held draw be called. */
  'draws.release': write(z.object({ id, stage: index })).returns<null>(),
  /** Takes up one of `StageView.replacements`. */
  'draws.moveUp': write(z.object({ id, stage: index, leaverId: id, nextId: id, ...consent })).returns<ChangeOutcome>(),
  /** Settles one of `CompetitionView.ties`. By hand, `entrantIds` is the order, best first. */
  'ties.decide': write(
    z.object({ id, stage: index, entrantIds: z.array(id).min(2), method: z.enum(TIE_METHODS) }),
  ).returns<null>(),

  /** In an open evening. Someone who is at a table plays that match out. */
  'evening.sitOut': write(z.object({ id, entrantId: id, sitsOut: z.boolean() })).returns<null>(),
  /** No further match is made, and it ends with those at the tables. `closed: false` opens it again. */
  'evening.close': write(z.object({ id, closed: z.boolean().default(true), ...consent })).returns<ChangeOutcome>(),

  'matchDay.configure': write(z.object({ id, hall: hallSchema, ...consent })).returns<ChangeQuestion | null>(),
  /** Calls or moves a match by hand. Without a fixture, it fills the free tables. */
  'matchDay.call': write(
    z.object({ id, fixtureId: id.optional(), table: id.optional(), refereeId: id.nullable().optional() }),
  ).returns<null>(),
  /** Takes a match off its table, and lets others go first. */
  'matchDay.postpone': write(z.object({ fixtureId: id })).returns<null>(),
  /** A new `halfSeconds` resets the clock first. */
  'matchDay.clock': write(
    z.object({ id, action: z.enum(CLOCK_ACTIONS), halfSeconds: z.int().min(1).max(3600).optional() }),
  ).returns<HallClock>(),
};
