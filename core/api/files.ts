import { z } from 'zod';
import { CSV_SEPARATORS, EXPORT_FORMATS, SHEETS, type SheetName } from '../files/exporting.ts';
import { CONFLICT_CHOICES, type ImportOutcome, type ImportPreview } from '../files/importing.ts';
import { LIMITS, readingOptions } from '../files/reading.ts';
import { LANGUAGES } from '../language.ts';
import { someRules } from '../tournament/rules.ts';
import { id, read, task } from './call.ts';
import type { NamedFile } from './desktop.ts';

const subject = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('competition'), id }),
  z.object({ kind: z.literal('season'), id }),
  z.object({ kind: z.literal('players') }),
]);
export type ExportSubject = z.output<typeof subject>;

const exportChoices = z.object({
  /** The first that the subject offers, by default. */
  sheet: z.enum(SHEETS).optional(),
  format: z.enum(EXPORT_FORMATS),
  language: z.enum(LANGUAGES),
  /** By default the one that Excel expects in that language. */
  separator: z.enum(CSV_SEPARATORS).optional(),
});
export type ExportChoices = z.output<typeof exportChoices>;

const importRequest = readingOptions.extend({
  /** Pasted text comes as UTF-8, with an empty name. */
  file: z.object({ name: z.string(), bytes: z.instanceof<new () => Uint8Array>(Uint8Array) }),
  /** The league to create, or to update if it exists. Taken from the file by default. */
  name: z.string().optional(),
  /** Those left out are the defaults, or stay as the league has them. */
  rules: someRules.optional(),
  /** A name in the file, and the name that it stands for. */
  merges: z
    .array(z.object({ name: z.string(), into: z.string() }))
    .max(LIMITS.players)
    .default([]),
  /** Which result wins where the file and the league differ. */
  conflicts: z.enum(CONFLICT_CHOICES).optional(),
  /** Allows a second league from a file that is imported already. */
  copy: z.boolean().default(false),
});
export type ImportRequest = z.output<typeof importRequest>;

export const fileCalls = {
  /** What there is to export, most wanted first. */
  'files.sheets': read(z.object({ subject })).returns<SheetName[]>(),
  /** Makes the file; saving it is up to the caller. */
  'files.export': task(exportChoices.extend({ subject })).returns<NamedFile>(),
  /** What `files.import` would do with the same input. Stores nothing. */
  'files.preview': task(importRequest).returns<ImportPreview>(),
  /** Stores everything in one transaction, or refuses with the preview's first problem. */
  'files.import': task(importRequest).returns<ImportOutcome>(),
};
