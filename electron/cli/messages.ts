import type { Remarks } from '../../core/files/reading.ts';
import { Refusal } from '../../core/refusal.ts';

const MOST_NOTICES = 10;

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
