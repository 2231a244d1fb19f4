import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import type { NamedFile } from '../../core/api/desktop.ts';
import type { ExportChoices } from '../../core/api/files.ts';
import { EXPORT_FORMATS, type ExportFormat, extensionOf, type SheetName } from '../../core/files/exporting.ts';
import { fileTooLarge, LIMITS, type Remarks } from '../../core/files/reading.ts';
import { type Language, languageOf } from '../../core/language.ts';
import { Refusal, refusal } from '../../core/refusal.ts';
import { causeInWords, writeWhole } from '../../files/write-whole.ts';
import type { OutputFlags } from './file-options.ts';

const MOST_NOTICES = 10;

/** `-` is standard input. Stops at the limit, however much more there is. */
export async function readInput(path: string): Promise<NamedFile> {
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > LIMITS.bytes) throw fileTooLarge();
      chunks.push(chunk);
    }
    return { name: path === '-' ? '' : basename(path), bytes: Buffer.concat(chunks) };
  } catch (error) {
    throw error instanceof Refusal ? error : refusal('cannot-open/input', { path, cause: causeInWords(error) });
  }
}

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
  const { sheet, separator, out, language = clubLanguage === 'system' ? systemLanguage() : clubLanguage } = flags;
  const format = formatOf(flags);
  if (out === undefined && process.stdout.isTTY && (format === 'xlsx' || format === 'pdf')) {
    throw new Error(`A terminal cannot show ${format}; name a file with --out.`);
  }
  return { sheet, format, language, separator: separator ?? (/\.tsv$/i.test(out ?? '') ? 'tab' : undefined) };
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

export function printNotices({ listed, count }: Remarks): void {
  for (const { text } of listed.slice(0, MOST_NOTICES)) console.error(text.en);
  if (count > MOST_NOTICES) console.error(`There are ${count - MOST_NOTICES} more notices.`);
}

/** Where a refusal asks for a choice, the flag that makes it. */
const FLAGS: Readonly<Record<string, string>> = {
  'date-ambiguous': '--dates day-first or --dates month-first',
  'worksheet-ambiguous': '--worksheet NAME',
  'result-differs': '--conflicts file or --conflicts stored',
  'row-resembles': '--conflicts file, stored or both, or --merge',
  'unknown-category': '--add-categories',
  'name-ambiguous': '--merge',
  'already-imported': '--copy',
  'next-season': '--same-season',
  'mirror-ambiguous': '--mirrored or --no-mirrored',
};

const ABOUT_COLUMNS = ['no-results', 'no-header', 'column-missing', 'column-repeated'];

/** On a terminal, a line that counts up while a long import or export runs. */
export function showProgress(done: number, total: number): void {
  if (process.stderr.isTTY)
    process.stderr.write(done < total ? `${Math.floor((100 * done) / total)}%\x1b[K\r` : '\x1b[K');
}

export function withFlagHint(error: unknown): never {
  if (error instanceof Refusal && ABOUT_COLUMNS.includes(error.code))
    throw new Error(error.message.replace(/\.$/, '; --columns says what each column holds.'));
  const flags = error instanceof Refusal && FLAGS[error.code];
  throw flags ? new Error(error.message.replace(/( \(the first of \d+ problems\))?\.$/, ` with ${flags}$1.`)) : error;
}
