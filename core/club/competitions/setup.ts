import { z } from 'zod';
import { ruleSetIdSchema } from '../../game/rules/rule-sets.ts';
import { fixtureSettingsSchema, type MatchRules } from '../../game/rules/settings.ts';
import { playedBySchema } from './entrant.ts';
import { LIMITS } from './limits.ts';
import { withUnions } from './older-shapes.ts';
import { PRESETS } from './presets.ts';
import { rulesSchema } from './rules.ts';
import { scheduleSchema } from './schedule.ts';
import { stageSchema } from './stage.ts';

/** Where the seeding list comes from: Elo ratings, an outside ranking, or the order in which the entrants were listed. */
export const SEEDINGS = ['rating', 'ranking', 'listed'] as const;
export type Seeding = (typeof SEEDINGS)[number];

export const TABLE_KINDS = ['real', 'screen'] as const;
export type TableKind = (typeof TABLE_KINDS)[number];

const tableNumber = z.int().min(1).max(LIMITS.tables);

export const hallSchema = z.object({
  /** Empty for a competition without a match day. */
  tables: z.array(z.enum(TABLE_KINDS)).max(LIMITS.tables).default([]),
  /** Resting players referee at the real tables. */
  referees: z.boolean().default(true),
  /** Calls the next match whenever a table is free. */
  autoCall: z.boolean().default(true),
  /** In an event, the tables that other competitions leave to this one. */
  reserved: z.object({ from: tableNumber, to: tableNumber }).optional(),
  /** Each group plays only on tables of its own. */
  groupTables: z.boolean().default(false),
  /** From call to result, until the day's own matches tell better. */
  matchMinutes: z.number().min(1).max(120).default(13),
});
export type Hall = z.output<typeof hallSchema>;

export const stagesSchema = z.array(stageSchema).min(1).max(LIMITS.stages);

export const entryTermsSchema = z.object({
  /** Entries beyond these are on the waiting list. */
  places: z.int().min(2).max(LIMITS.entrants).nullable().default(null),
  /** For each player or team, in whatever currency the club uses. */
  fee: z.number().min(0).max(LIMITS.fee).default(0),
});
export type EntryTerms = z.output<typeof entryTermsSchema>;

/** How a competition came by its first fixtures: drawn at once, drawn from its entry list, or read from a file. */
const originSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal(['drawn', 'imported']) }),
  z.object({ kind: z.literal('entry-list'), terms: entryTermsSchema }),
]);

export const appointmentSchema = z.object({
  date: z.iso.date(),
  time: z.iso.time({ precision: -1 }).nullable().default(null),
  venue: z.string().nullable().default(null),
});
export type Appointment = Readonly<z.output<typeof appointmentSchema>>;

/** A league's place under another: its best `up` are promoted, and the last `down` of the one above come down. */
export const divisionSchema = z.object({
  above: z.int().positive(),
  up: z.int().min(0).max(LIMITS.entrants),
  down: z.int().min(0).max(LIMITS.entrants),
});

export type Division = z.output<typeof divisionSchema>;

export const FOLLOWERS = ['seeding', 'tables'] as const;
export type Follower = (typeof FOLLOWERS)[number];

/** Everything that the organiser has chosen for a competition, except its entrants. */
export const setupSchema = z.preprocess(
  withUnions,
  z.object({
    name: z.string(),
    /** As YYYY-MM-DD. */
    date: z.string(),
    seed: z.int(),
    seeding: z.enum(SEEDINGS),
    playedBy: playedBySchema,
    origin: originSchema,
    rules: rulesSchema,
    /** The rules of play for its matches on screen, and their settings (H18). */
    ruleSet: ruleSetIdSchema,
    matchSettings: fixtureSettingsSchema.prefault({}),
    /** Whoever has a prize is passed over for the later ones. */
    onePrizeEach: z.boolean().default(false),
    /** The club's category that it is for. In its event, that category then has no prize of its own. */
    category: z.string().optional(),
    stages: stagesSchema.readonly(),
    hall: hallSchema,
    /** Until the draw, the stages follow this preset as the entries grow. */
    preset: z.enum(PRESETS).nullable().default(null),
    /** Until the draw, these follow the entries too, since the organiser has not chosen them. */
    follows: z.array(z.enum(FOLLOWERS)).optional(),
    clubsApart: z.boolean().default(true),
    /** Each new draw waits for the organiser's look. */
    holdDraws: z.boolean().default(false),
    schedule: scheduleSchema.prefault({}),
    /** For a competition that runs over several days. */
    roundDates: z.array(appointmentSchema.extend({ stage: z.int(), round: z.int() })).optional(),
    division: divisionSchema.optional(),
    /** For a side competition, the id of its event's main one. It keeps a copy of that one's tables and days. */
    partOf: z.int().positive().optional(),
    /** For the main competition of an event. Competitions that `order` lacks come after those in it. */
    event: z.object({ name: z.string(), order: z.array(z.int()) }).optional(),
    /** What the board and the phones say. In an event, only the main competition has it. */
    announcement: z.object({ text: z.string(), at: z.number() }).optional(),
  }),
);
export type Setup = Readonly<z.output<typeof setupSchema>>;

export const matchRulesOf = ({ ruleSet, matchSettings }: Pick<Setup, 'ruleSet' | 'matchSettings'>): MatchRules => ({
  ...matchSettings,
  ruleSet,
});

export const isImported = ({ origin }: Pick<Setup, 'origin'>): boolean => origin.kind === 'imported';

export const hasEntryList = ({ origin }: Pick<Setup, 'origin'>): boolean => origin.kind === 'entry-list';

export const termsOf = ({ origin }: Pick<Setup, 'origin'>): EntryTerms | undefined =>
  origin.kind === 'entry-list' ? origin.terms : undefined;

export const isForPairs = ({ playedBy }: Pick<Setup, 'playedBy'>): boolean => playedBy.kind === 'pair';

export const isForTeams = ({ playedBy }: Pick<Setup, 'playedBy'>): boolean => playedBy.kind === 'team';

/** The players of a team or a drawn pair can change, so a played match must be asked who played it. */
export const canChangePlayers = (setup: Pick<Setup, 'playedBy' | 'origin'>): boolean =>
  isForTeams(setup) || (isForPairs(setup) && !isImported(setup));

/** With a timetable, or with groups that follow their sheets at their own tables, matches are called in the order of rounds. */
export const goesByRounds = ({ hall, schedule }: Setup): boolean => hall.groupTables || schedule.start !== null;
