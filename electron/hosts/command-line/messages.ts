import { DOUBTS, EITHER_OR } from '../../../core/files/questions.ts';
import type { Remark, Remarks } from '../../../core/files/reading.ts';
import { Refusal } from '../../../core/refusal.ts';
import type { Phrase } from '../../../core/text/phrase.ts';
import { inEnglish } from '../../../core/text/translate.ts';
import { roleWord } from './file-options.ts';

const MOST_NOTICES = 10;

export function printNotices({ listed, count }: Remarks): void {
  for (const { code, text } of listed.slice(0, MOST_NOTICES))
    console.error(code === 'encoding-assumed' ? inEnglish(text).replace(/\.$/, ' with --encoding.') : inEnglish(text));
  if (count > MOST_NOTICES) console.error(`There are ${count - MOST_NOTICES} more notices.`);
}

/** Where a refusal asks for a choice, the flag that makes it. */
const FLAGS: Readonly<Record<string, string>> = {
  'date-ambiguous': '--dates day-first or --dates month-first',
  'encoding-ambiguous': '--encoding',
  'worksheet-ambiguous': '--worksheet NAME',
  'result-differs': '--conflicts file or --conflicts stored',
  'match-differs': '--conflicts file, stored or both',
  'row-resembles': '--conflicts file, stored or both, or --merge',
  'unknown-category': '--add-categories',
  'misspelt-name': '--merge "EXAMPLE"',
  'name-ambiguous': '--merge',
  'already-imported': '--copy',
  'next-season': '--same-season',
  'mirror-ambiguous': '--mirrored or --no-mirrored',
  'score-ambiguous': '--columns',
  unprintable: '--boxes',
  ...Object.fromEntries(
    Object.entries(EITHER_OR).map(([question, answers]) => [
      question,
      answers.map((one) => `--${question} ${one}`).join(' or '),
    ]),
  ),
  ...Object.fromEntries(DOUBTS.map((doubt) => [doubt, `--accept ${doubt}`])),
  'similar-names': '--accept similar-names, or make them one with --merge',
  'all-sets': '--only "EXAMPLE", or read them as one with --accept all-sets',
  'marked-results': '--unplayed "EXAMPLE" if not, or --accept marked-results',
  'odd-names': '--odd-names tidy, which follows each suggestion, or --odd-names keep',
};

const ABOUT_COLUMNS = ['no-results', 'no-header', 'column-missing', 'column-repeated'];

/** On a terminal, a line that counts up while a long import or export runs. */
export function showProgress(done: number, total: number): void {
  if (process.stderr.isTTY)
    process.stderr.write(done < total ? `${Math.floor((100 * done) / total)}%\x1b[K\r` : '\x1b[K');
}

/** The answer that a question gives as an example. It may lie in the sentence's cause. */
function exampleIn(text: Phrase | number | boolean | undefined): string | undefined {
  const { example, cause } = (typeof text === 'object' && 'values' in text && text.values) || {};
  return typeof example === 'string' ? example : cause ? exampleIn(cause) : undefined;
}

/** A sentence that asks for a choice, with the flag that makes it. */
export function withFlags({ code, text }: Pick<Remark, 'code' | 'text'>): string {
  const [sentence, example] = [inEnglish(text), exampleIn(text)];
  const ending = (words: string): string => sentence.replace(/\.$/, () => `${words}.`);
  if (ABOUT_COLUMNS.includes(code))
    return ending(example ? ` with --columns ${roleWord(example)}` : '; --columns says what each column holds');
  const flags = FLAGS[code]?.replace('EXAMPLE', () => example?.replace(/["$`\\]/g, '\\$&') ?? '');
  return flags ? ending(` with ${flags}`) : sentence;
}

export function withFlagHint(error: unknown): never {
  throw error instanceof Refusal ? new Error(withFlags(error)) : error;
}
