import { z } from 'zod';
import type { Competition } from '../../core/club/competitions/competition.ts';
import { demand } from '../../core/club/competitions/consistency/values.ts';
import { handedSchema } from '../../core/club/competitions/handover/renumber.ts';
import { foulSchema } from '../../core/club/competitions/score.ts';
import { LIMITS as READING } from '../../core/files/reading.ts';
import type { PackedDetails } from '../../core/game/match/details.ts';
import { matchReportSchema } from '../../core/game/match/report.ts';
import { bySideSchema } from '../../core/game/rules/terms.ts';
import { KIT_NAMES } from '../../core/kit.ts';
import { wordedSchema } from '../../core/text/phrase.ts';
import { LEVELS } from '../../core/vocabulary.ts';

/** A file holds at most this many of the latest entries in a competition's history. */
export const MOST_HISTORY = 20_000;
const MOST_VERSIONS = 20_000;
const MOST_FOULS = 10_000;

const key = z.int().positive();

const playerSchema = z.object({
  key,
  name: z.string(),
  club: z.string().nullable(),
  categories: z.array(z.string()),
  ranking: z.int().nullable(),
  guest: z.boolean(),
  kit: z.enum(KIT_NAMES),
  computer: z.enum(LEVELS).nullable(),
  /** Has asked not to be named in public. Format 1 has neither this nor the next two. */
  leftOut: z.boolean().default(false),
  erased: z.boolean().default(false),
  /** Every name that the player has had. It is filled only for someone who is left out. */
  spellings: z.array(z.string().max(200)).max(100).default([]),
});

export const matchSchema = z.object({
  players: bySideSchema(z.array(key).min(1).max(2)),
  fouls: z.array(foulSchema).max(MOST_FOULS),
  origin: z.enum(['screen', 'typed', 'imported']),
  playedAt: z.int(),
  details: matchReportSchema
    .omit({ handicaps: true, score: true, decider: true, shootOut: true, fouls: true })
    .extend({ kits: bySideSchema(z.enum(KIT_NAMES)) })
    .nullable(),
});

export const outlineSchema = z.object({
  uid: z.string().regex(/^[\w-]{16,64}$/),
  /** `version` identifies this file. `earlier` lists the versions that its club had given out or taken in before. */
  version: z.uuid(),
  earlier: z.array(z.uuid()).max(MOST_VERSIONS),
  club: z.string(),
  /** The competition is left out of the website. Format 1 does not say. */
  leftOut: z.boolean().default(false),
  competition: handedSchema,
  players: z.array(playerSchema).max(READING.players),
  /** Empty here, because `splitHandover` has cut the matches out to be parsed one by one. */
  matches: z.tuple([]),
  history: z.array(z.object({ at: z.int(), text: wordedSchema })).max(MOST_HISTORY),
});

export type HandedPlayer = z.output<typeof playerSchema>;
export type HandedMatch = z.output<typeof matchSchema>;

type Outline = Omit<z.output<typeof outlineSchema>, 'competition' | 'matches'> & { readonly competition: Competition };

/** The content of a file that is being written. */
export type HandoverContent = Outline & { readonly matches: readonly HandedMatch[] };

/** The content of a file that has been read and checked, with each report packed for storing. */
export type HandoverFile = Outline & {
  readonly matches: readonly (Omit<HandedMatch, 'details'> & { readonly report: PackedDetails | null })[];
};

/** The path to the first invalid value. Zod would list every one, which for a million of them takes gigabytes. */
function wayToFlaw(schema: z.core.$ZodType, value: unknown): string[] {
  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional) return wayToFlaw(schema.unwrap(), value);
  if (schema instanceof z.ZodNonOptional || schema instanceof z.ZodReadonly) return wayToFlaw(schema.unwrap(), value);
  if (schema instanceof z.ZodPipe) return wayToFlaw(schema.out, z.parse(schema.in, value));
  if (typeof value !== 'object' || value === null) return [];
  const parts: [string, z.core.$ZodType][] = schema instanceof z.ZodObject ? Object.entries(schema.shape) : [];
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    const at = value.findIndex((item) => !z.validate(schema.element, item));
    return at < 0 ? [] : [String(at), ...wayToFlaw(schema.element, value[at])];
  }
  const [name, part] = parts.find(([name, part]) => !z.validate(part, Reflect.get(value, name))) ?? [];
  return name && part ? [name, ...wayToFlaw(part, Reflect.get(value, name))] : [];
}

/** Gives a function that parses by the schema, or names the field that does not fit. */
export function parserOf<Schema extends z.ZodType>(
  schema: Schema,
): (value: unknown, ...at: string[]) => z.output<Schema> {
  const compiled = z.compile(schema);
  return (value, ...at) => {
    if (!z.validate(compiled, value)) demand(false, 'field', { field: [...at, ...wayToFlaw(schema, value)].join('.') });
    return compiled.parse(value);
  };
}
