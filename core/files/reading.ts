import { z } from 'zod';
import type { Translated } from '../language.ts';
import { Refusal } from '../refusal.ts';

const MEGABYTES = 20;

/** What an import takes at most. The size holds for a file, and again for a workbook once unpacked. */
export const LIMITS = {
  megabytes: MEGABYTES,
  bytes: MEGABYTES * 1024 * 1024,
  rows: 200_000,
  players: 10_000,
} as const;

const CONTENTS = ['results', 'players'] as const;
export type Content = (typeof CONTENTS)[number];

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'windows-1253',
  'windows-1254',
  'macintosh',
] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** The answers to what a file leaves open. Each is worked out from the file when absent. */
export const readingOptions = z.object({
  content: z.enum(CONTENTS).optional(),
  worksheets: z.array(z.string()).max(1_000).optional(),
  dates: z.enum(DATE_ORDERS).optional(),
  encoding: z.enum(ENCODINGS).optional(),
});
export type ReadingOptions = z.output<typeof readingOptions>;

/** One sentence about a file. As a problem it stops the import; as a notice it says how something was read. */
export interface Remark {
  readonly code: string;
  /** As a spreadsheet numbers it; null for the file as a whole. The text names it too. */
  readonly row: number | null;
  readonly text: Translated;
}

/** Only the first hundred remarks are listed. */
export interface Remarks {
  readonly listed: readonly Remark[];
  readonly count: number;
}

export const fileTooLarge = (): Refusal =>
  new Refusal('file-too-large', {
    en: `The file is larger than ${MEGABYTES} MB, the most that can be imported at once.`,
    de: `Die Datei ist größer als ${MEGABYTES} MB; mehr lässt sich nicht auf einmal importieren.`,
  });
