import { createReadStream } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import type { NamedFile } from '../../core/api/desktop.ts';
import type { ExportChoices } from '../../core/api/files.ts';
import { EXPORT_FORMATS, type ExportFormat, extensionOf } from '../../core/files/exporting.ts';
import { fileTooLarge, LIMITS, type Remarks } from '../../core/files/reading.ts';
import { type Language, languageOf } from '../../core/language.ts';
import { Refusal } from '../../core/refusal.ts';
import type { OutputFlags } from './file-options.ts';

const MOST_NOTICES = 10;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  EBUSY: 'another program has it open',
  ENOSPC: 'the disk is full',
};

function failure(verb: string, path: string, error: unknown): Error {
  if (error instanceof Refusal) return error;
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new Error(`Cannot ${verb} “${path}”: ${CAUSES[code] ?? message}.`);
}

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
    throw failure('read', path, error);
  }
}

export async function insistOnOtherFile(input: string, out: string | undefined): Promise<void> {
  const [source, target] = await Promise.all([input, out ?? ''].map((path) => stat(path).catch(() => null)));
  if (!source?.isFile() || source.ino !== target?.ino || source.dev !== target.dev) return;
  throw new Error(`“${out}” is the file being read, and would be overwritten; choose another name for --out.`);
}

const systemLanguage = (): Language => languageOf(Intl.DateTimeFormat().resolvedOptions().locale);

function formatOf({ format, out = '' }: OutputFlags): ExportFormat {
  const extension = extname(out).slice(1).toLowerCase().replace(/^htm$/, 'html');
  if (format === undefined && /^(?:xls[mb]?|od[st]|docx?|xml|png|jpe?g)$/.test(extension)) {
    throw new Error(`A .${extension} file cannot be written; the formats are ${EXPORT_FORMATS.join(', ')}.`);
  }
  return format ?? EXPORT_FORMATS.find((known) => extensionOf(known) === extension) ?? 'csv';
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
  await writeFile(out, bytes).catch((error: unknown) => {
    throw failure('write', out, error);
  });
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
  'already-imported': '--copy',
};

export function withFlagHint(error: unknown): never {
  const flags = error instanceof Refusal && FLAGS[error.code];
  throw flags ? new Error(error.message.replace(/( \(the first of \d+ problems\))?\.$/, ` with ${flags}$1.`)) : error;
}
