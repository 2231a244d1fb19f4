import { z } from 'zod';
import { ABSENCES, hallSchema, TIE_METHODS } from '../tournament/competition.ts';
import { DRAW_METHODS, MAX_ENTRANTS, SEEDINGS, stagesSchema, TEAM_SIZES } from '../tournament/format.ts';
import { CLOCK_ACTIONS, type HallClock } from '../tournament/hall-clock.ts';
import { PRESETS } from '../tournament/presets.ts';
import { someRules } from '../tournament/rules.ts';
import { foulSchema, type StoredFoul, scoreSchema } from '../tournament/score.ts';
import type {
  BracketView,
  ChangeOutcome,
  CompetitionSummary,
  CompetitionView,
  CrossTableView,
  FairPlayRow,
  FixturePage,
  FixtureView,
  HistoryEntry,
  MatchDayView,
  PlanView,
  TableView,
} from '../tournament/views/types.ts';
import { id, nothing, read, write } from './call.ts';

const index = z.int().min(0);
const seed = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);
const lineUp = z.array(id.nullable()).min(1).max(4);

/** A player's id, or a team. */
const entry = z.union([id, z.object({ name: z.string(), players: lineUp })]);
export type Entry = z.output<typeof entry>;

/** `stages` and `rules` replace what the preset would choose. */
const format = {
  preset: z.enum(PRESETS).default('league'),
  stages: stagesSchema.optional(),
  rules: someRules.optional(),
  teamSize: z.literal(TEAM_SIZES).nullable().default(null),
  hall: hallSchema.prefault({}),
};

/** Answers to a `ChangeOutcome` that was not applied. */
const consent = { confirm: z.boolean().default(false), keepDraws: z.boolean().default(false) };

const newCompetition = z.object({
  name: z.string(),
  date: z.iso.date().optional(),
  entrants: z.array(entry).max(MAX_ENTRANTS),
  seeding: z.enum(SEEDINGS).default('rating'),
  seed: seed.optional(),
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

export const competitionCalls = {
  /** Newest first. */
  'competitions.list': read(nothing).returns<CompetitionSummary[]>(),
  'competitions.plan': read(z.object({ entrants: z.int().min(2).max(MAX_ENTRANTS), ...format })).returns<PlanView>(),
  'competitions.get': read(z.object({ id })).returns<CompetitionView>(),
  'competitions.tables': read(z.object({ id })).returns<TableView[]>(),
  'competitions.crossTables': read(z.object({ id })).returns<CrossTableView[]>(),
  'competitions.brackets': read(z.object({ id })).returns<BracketView[]>(),
  'competitions.fixtures': read(
    fixtureFilter.extend({ id, limit: z.int().positive().default(FIXTURES_A_PAGE) }),
  ).returns<FixturePage>(),
  'competitions.fairPlay': read(z.object({ id })).returns<FairPlayRow[]>(),
  'competitions.matchDay': read(z.object({ id })).returns<MatchDayView>(),
  /** Newest first. */
  'competitions.history': read(z.object({ id, limit: z.int().positive().default(200) })).returns<HistoryEntry[]>(),
  'fixtures.get': read(z.object({ fixtureId: id })).returns<{
    fixture: FixtureView;
    competitionName: string;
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
      stages: stagesSchema.optional(),
      ...consent,
    }),
  ).returns<ChangeOutcome>(),
  'competitions.archive': write(z.object({ id, archived: z.boolean() })).returns<null>(),
  /** With all its matches, for good. */
  'competitions.delete': write(z.object({ id })).returns<null>(),
  /** Takes back the latest change, or the given one and all after it. */
  'competitions.undo': write(z.object({ id, changeId: id.optional() })).returns<null>(),

  /** Enters or corrects a result. A correction without `fouls` keeps those on record. */
  'results.enter': write(
    scoreSchema.extend({ fixtureId: id, fouls: z.array(foulSchema).max(1000).optional(), ...consent }),
  ).returns<ChangeOutcome>(),
  'results.walkover': write(z.object({ fixtureId: id, absent: z.enum(ABSENCES), ...consent })).returns<ChangeOutcome>(),
  'results.clear': write(z.object({ fixtureId: id, ...consent })).returns<ChangeOutcome>(),

  /** Late entry. With `redraw`, which is open before play, the first stage is drawn afresh instead. */
  'entrants.add': write(
    z.object({
      id,
      entrants: z.array(entry).min(1).max(MAX_ENTRANTS),
      group: index.optional(),
      redraw: z.boolean().default(false),
    }),
  ).returns<null>(),
  /** Before play only; draws afresh. */
  'entrants.remove': write(z.object({ id, entrantId: id })).returns<null>(),
  /** `withdrawn: false` brings them back. */
  'entrants.withdraw': write(
    z.object({ id, entrantId: id, withdrawn: z.boolean().default(true), ...consent }),
  ).returns<ChangeOutcome>(),
  /** Games already played keep their players. */
  'entrants.changeTeam': write(
    z.object({ id, entrantId: id, name: z.string().optional(), players: lineUp.optional(), ...consent }),
  ).returns<ChangeOutcome>(),

  /** Two entrants change places in an unplayed stage, or in an unstarted Swiss round. */
  'draws.swap': write(z.object({ id, stage: index, entrantIds: z.tuple([id, id]) })).returns<null>(),
  /** Draws an unplayed stage again, or an unstarted Swiss round from today's table. */
  'draws.redraw': write(
    z.object({ id, stage: index, method: z.enum(DRAW_METHODS).optional(), seed: seed.optional() }),
  ).returns<null>(),
  /** Settles one of `CompetitionView.ties`. By hand, `entrantIds` is the order, best first. */
  'ties.decide': write(
    z.object({ id, stage: index, entrantIds: z.array(id).min(2), method: z.enum(TIE_METHODS) }),
  ).returns<null>(),

  'matchDay.configure': write(z.object({ id, hall: hallSchema })).returns<null>(),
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
