import { z } from 'zod';
import { listedAdjustmentSchema } from '../club/competitions/listed-adjustments.ts';
import { someRules } from '../club/competitions/rules.ts';
import { CSV_SEPARATORS, EXPORT_FORMATS, SHEETS, type SheetName } from '../files/exporting.ts';
import { CONFLICT_CHOICES, type ImportOutcome, type ImportPreview } from '../files/importing.ts';
import { LIMITS, readingOptions } from '../files/reading.ts';
import { LANGUAGES } from '../language.ts';
import { id, read, task } from './call.ts';
import type { NamedFile } from './desktop.ts';

const subject = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('competition'), id }),
  z.object({ kind: z.literal('season'), id }),
  z.object({ kind: z.literal('players') }),
  z.object({ kind: z.literal('club') }),
]);
export type ExportSubject = z.output<typeof subject>;

const exportChoices = z.object({
  /** By default, the first sheet that the subject offers. */
  sheet: z.enum(SHEETS).optional(),
  format: z.enum(EXPORT_FORMATS),
  language: z.enum(LANGUAGES),
  /** By default the one that Excel expects in that language. */
  separator: z.enum(CSV_SEPARATORS).optional(),
  /** For certificates: the last place that gets one. */
  places: z.int().min(1).optional(),
  /** For certificates: false leaves out those of side events and categories. */
  prizes: z.boolean().optional(),
  /** For a PDF: prints a box for a character that no font has, where it would refuse. */
  boxes: z.boolean().optional(),
  /** For the report: the text as the user has edited it. */
  text: z.string().max(100_000).optional(),
});
export type ExportChoices = z.output<typeof exportChoices>;

const exportRequest = exportChoices.extend({ subject });
export type ExportRequest = z.output<typeof exportRequest>;

export const namedFile = z.object({ name: z.string(), bytes: z.instanceof<new () => Uint8Array>(Uint8Array) });

const importRequest = readingOptions.extend({
  /** Pasted text comes as UTF-8, with an empty name. */
  file: namedFile,
  /** The league to create, or to update if it exists. Taken from the file by default. */
  name: z.string().optional(),
  /** Rules that are not given are the defaults, or stay as the league has them. */
  rules: someRules.omit({ goalsOfStart: true }).optional(),
  /** These replace the points added or deducted so far for each side that they name. */
  adjustments: z.array(listedAdjustmentSchema).max(LIMITS.players).default([]),
  /** A name in the file, and the name that it stands for. */
  merges: z
    .array(z.object({ name: z.string(), into: z.string() }))
    .max(LIMITS.players)
    .default([]),
  /** Which result wins where the file and the league differ. */
  conflicts: z.enum(CONFLICT_CHOICES).optional(),
  /** The same for single rows, by their `key` in the preview. It overrides `conflicts`. */
  rowConflicts: z.record(z.string(), z.enum(CONFLICT_CHOICES)).optional(),
  /** Updates the league even though the file's dates look like those of a later season. */
  sameSeason: z.boolean().optional(),
  /** Adds a list's unknown categories to the club's. Without it they are a problem, unless the club has none yet. */
  addCategories: z.boolean().optional(),
  /** Allows results that another competition has already. */
  copy: z.boolean().default(false),
  saw: z.string().nullish(),
});
export type ImportRequest = z.output<typeof importRequest>;

export const exportCalls = {
  /** What there is to export, most wanted first. */
  'files.sheets': read(z.object({ subject })).returns<SheetName[]>(),
  /** Makes the file; saving it is up to the caller. */
  'files.export': task(exportRequest).returns<NamedFile>(),
};

export const importCalls = {
  /** What `files.import` would do with the same input. Stores nothing. */
  'files.preview': task(importRequest).returns<ImportPreview>(),
  /** Stores everything or nothing; refuses with the preview's first problem. */
  'files.import': task(importRequest).returns<ImportOutcome>(),
};
