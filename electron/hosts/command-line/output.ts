import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import type { NamedFile } from '../../../core/api/desktop.ts';
import type { ExportChoices } from '../../../core/api/files.ts';
import { EXPORT_FORMATS, type ExportFormat, extensionOf, type SheetName } from '../../../core/files/exporting.ts';
import { type Language, languageOf } from '../../../core/language.ts';
import { writeWhole } from '../../../files/write-whole.ts';
import type { OutputFlags } from './file-options.ts';

export async function insistOnOtherFile(input: string, out: string | undefined): Promise<void> {
  const [source, target] = await Promise.all([input, out ?? ''].map((path) => stat(path).catch(() => null)));
  if (!source?.isFile() || source.ino !== target?.ino || source.dev !== target.dev) return;
  throw new Error(`“${out}” is the file being read, and would be overwritten; choose another name for --out.`);
}

const systemLanguage = (): Language => languageOf(Intl.DateTimeFormat().resolvedOptions().locale);

const USUAL_FORMATS: Partial<Record<SheetName, ExportFormat>> = {
  report: 'text',
  calendar: 'ics',
  certificates: 'pdf',
  'score-sheets': 'pdf',
  'match-sheets': 'pdf',
};

function formatOf({ format, sheet, out = '' }: OutputFlags): ExportFormat {
  const extension = extname(out).slice(1).toLowerCase().replace(/^htm$/, 'html');
  if (format === undefined && /^(?:xls[mb]?|od[st]|docx?|xml|png|jpe?g)$/.test(extension)) {
    throw new Error(`A .${extension} file cannot be written; the formats are ${EXPORT_FORMATS.join(', ')}.`);
  }
  const usual = (sheet && USUAL_FORMATS[sheet]) ?? 'csv';
  return format ?? EXPORT_FORMATS.find((known) => extensionOf(known) === extension) ?? usual;
}

/** `clubLanguage` is what the app is set to. */
export function choicesOf(flags: OutputFlags, clubLanguage: Language | 'system' = 'system'): ExportChoices {
  const { sheet, separator, boxes, out } = flags;
  const language = flags.language ?? (clubLanguage === 'system' ? systemLanguage() : clubLanguage);
  const format = formatOf(flags);
  if (out === undefined && process.stdout.isTTY && (format === 'xlsx' || format === 'pdf')) {
    throw new Error(`A terminal cannot show ${format}; name a file with --out.`);
  }
  return { sheet, format, language, boxes, separator: separator ?? (/\.tsv$/i.test(out ?? '') ? 'tab' : undefined) };
}

const DATABASE_MARK = 'SQLite format 3';

/** A club or a backup, or the journal beside one. */
async function isDatabase(path: string): Promise<boolean> {
  const database = path.replace(/-(?:wal|shm|journal)$/, '');
  if (!(await stat(database).catch(() => null))?.isFile()) return false;
  return (
    (await textOf(createReadStream(database, { end: DATABASE_MARK.length - 1 })).catch(() => '')) === DATABASE_MARK
  );
}

export async function writeOutput({ bytes }: NamedFile, out: string | undefined): Promise<void> {
  if (out === undefined || out === '-') return void process.stdout.write(bytes);
  if (await isDatabase(out)) {
    throw new Error(
      `“${out}” is a club’s database or a backup, and would be overwritten; choose another name for --out.`,
    );
  }
  await writeWhole(out, bytes);
}
