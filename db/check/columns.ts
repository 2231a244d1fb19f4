import { z } from 'zod';
import { LARGEST_SEASON_POINTS } from '../../core/api/seasons.ts';
import { demand, isMoment, isName } from '../../core/club/competitions/consistency/values.ts';
import { keptVersionSchema } from '../../core/club/competitions/handover/renumber.ts';
import { ageLimitSchema } from '../../core/club/people/ages.ts';
import { isBirthYear, isPassNumber } from '../../core/club/people/private-details.ts';
import { SEASON_TIEBREAKS } from '../../core/club/views.ts';
import { kickLogSchema } from '../../core/game/match/kick-log.ts';
import { replaySchema } from '../../core/game/match/replay.ts';
import { MOST_NEAR_THINGS } from '../../core/game/match/report.ts';
import { handicapsSchema } from '../../core/game/rules/handicap.ts';
import { ruleSetIdSchema } from '../../core/game/rules/rule-sets.ts';
import { matchRulesSchema } from '../../core/game/rules/settings.ts';
import { KIT_NAMES } from '../../core/kit.ts';
import { FEATS } from '../../core/medals.ts';
import { timeZoneSchema } from '../../core/time-zone.ts';
import { DECIDERS, FOUL_KINDS, LEVELS, SANCTIONS } from '../../core/vocabulary.ts';
import type { Db } from '../connection.ts';
import { storedJson } from '../reports/stored-json.ts';

/** Checks of single columns that the SQL schema cannot express. Null always passes, since the schema checks that. */

type Columns = Readonly<Record<string, Readonly<Record<string, z.ZodType>>>>;

const flag = z.literal([0, 1]);
const count = z.int().min(0);
const name = z.string().refine((text) => isName(text));
const moment = z.number().refine(isMoment);
const kit = z.enum(KIT_NAMES);
const seasonPoints = count.max(LARGEST_SEASON_POINTS);

const PLAIN: Columns = {
  players: {
    name,
    own_name: name,
    club: name,
    kit,
    computer: z.enum(LEVELS),
    ranking: count.min(1),
    pass_number: z.string().refine(isPassNumber),
    birth_year: z.number().refine(isBirthYear),
    archived: flag,
    guest: flag,
    in_careers: flag,
    erased: flag,
  },
  spellings: { name: z.string().min(1) },
  wishes: { kind: z.literal('erased'), at: moment },
  past_details: { club: name, guest: flag, ranking: count.min(1) },
  club_details: { name: name.or(z.literal('')), site_findable: flag, time_zone: timeZoneSchema },
  competitions: {
    archived: flag,
    deleted_at: moment,
    uid: z.string().regex(/^[\w-]{16,64}$/),
    career_season: count.min(1),
  },
  entrants: { late: flag, withdrawn: flag, undrawn: flag, earned: flag },
  matches: { counts: flag, decider: z.enum(DECIDERS), played_at: moment, corrects: count },
  fouls: { kind: z.enum(FOUL_KINDS), sanction: z.enum(SANCTIONS), second: z.number().min(0) },
  reports: { seconds: z.number().min(0), regular_seconds: z.number().min(0), rule_set: ruleSetIdSchema },
  report_sides: { kit, shots: count, saves: count, corners: count, placing_kicks: count, colour_kept: count },
  goals: { second: z.number().min(0), own_goal: flag },
  feats: { feat: z.enum(FEATS) },
  near_things: { second: z.number().min(0), position: count.max(MOST_NEAR_THINGS - 1) },
  seasons: { name, other_points: seasonPoints, best_of: count.min(1) },
  unfinished_matches: { saved_at: moment },
  sent_results: { state: z.enum(['counted', 'waiting', 'dismissed']) },
  handed_versions: { version: z.uuid() },
  handed_players: { key: count.min(1) },
};

const JSON_TEXTS: Columns = {
  players: { categories: z.array(name) },
  past_details: { categories: z.array(name) },
  club_details: { categories: z.array(name), age_limits: z.array(ageLimitSchema) },
  goals: { replay: replaySchema },
  kick_offs: { rules: matchRulesSchema },
  matches: { handicaps: handicapsSchema },
  kick_logs: { kicks: kickLogSchema },
  near_things: { replay: replaySchema },
  seasons: { place_points: z.array(seasonPoints), tiebreaks: z.array(z.enum(SEASON_TIEBREAKS)) },
  handed_versions: { facts: keptVersionSchema },
  import_layouts: { choice: z.looseObject({}) },
};

export function parsed(json: unknown): unknown {
  try {
    return storedJson(json);
  } catch {
    return undefined;
  }
}

function checkEach(db: Db, columns: Columns, read: (stored: unknown) => unknown): void {
  for (const [table, own] of Object.entries(columns))
    for (const [column, schema] of Object.entries(own)) {
      const values = db.prepare(`SELECT ${column} FROM main.${table} WHERE ${column} NOT NULL`).pluck();
      const [compiled, field] = [z.compile(schema), { field: `${table}.${column}` }];
      for (const value of values.iterate()) demand(z.validate(compiled, read(value)), 'field', field);
    }
}

export function checkColumns(db: Db): void {
  checkEach(db, PLAIN, (stored) => stored);
  checkEach(db, JSON_TEXTS, parsed);
}
