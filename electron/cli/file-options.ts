import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  CSV_SEPARATORS,
  type CsvSeparator,
  EXPORT_FORMATS,
  type ExportFormat,
  type SheetName,
} from '../../core/files/exporting.ts';
import { DATE_ORDERS, type DateOrder, ENCODINGS, type Encoding } from '../../core/files/reading.ts';
import { LANGUAGES, type Language } from '../../core/language.ts';
import { DEFAULT_RULES, type Rules, someRules, TIEBREAKS, type Tiebreak } from '../../core/tournament/rules.ts';

/** The flags that `standings`, `import` and `export` share. */

export type RuleFlags = Partial<Pick<Rules, 'points' | 'tiebreaks' | 'plusMinus'>>;

export interface ReadingFlags {
  readonly worksheet?: string[];
  readonly dates?: DateOrder;
  readonly encoding?: Encoding;
}

export interface OutputFlags {
  readonly sheet?: SheetName;
  readonly format?: ExportFormat;
  readonly out?: string;
  readonly language?: Language;
  readonly separator?: CsvSeparator;
}

function parsePoints(text: string): Rules['points'] {
  const numbers = text.split(/[,/]/).map((part) => (/^\s*\d+\s*$/.test(part) ? Number(part) : Number.NaN));
  const { points } = someRules.safeParse({ points: numbers }).data ?? {};
  if (points) return points;
  throw new InvalidArgumentError('Give three whole numbers up to 100, for a win, a draw and a loss, such as 3,1,0.');
}

function parseTiebreaks(text: string): Tiebreak[] {
  const names = text.split(',').map((name) => name.trim().toLowerCase());
  return [...new Set(names.filter((name) => name !== '' && name !== 'none'))].map((name) => {
    const tiebreak = TIEBREAKS.find((known) => known === name);
    if (tiebreak) return tiebreak;
    throw new InvalidArgumentError(`There is no tie-break “${name}”; choose from ${TIEBREAKS.join(', ')}.`);
  });
}

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const withRuleFlags = (command: Command): Command =>
  command
    .option('--points <win,draw,loss>', `points for each outcome (default: ${DEFAULT_RULES.points})`, parsePoints)
    .option(
      '--tiebreaks <list>',
      `in order, from ${TIEBREAKS.join(', ')}; or none (default: ${DEFAULT_RULES.tiebreaks})`,
      parseTiebreaks,
    )
    .option('--plus-minus', 'show points as won:dropped, such as 9:1');

export const withReadingFlags = (command: Command): Command =>
  command
    .option('--worksheet <name>', 'the worksheet to read; repeat it to read several as one', repeated)
    .addOption(new Option('--dates <order>', 'how to read a date such as 01/02/2024').choices(DATE_ORDERS))
    .addOption(new Option('--encoding <name>', 'the text’s encoding, if it is not recognised').choices(ENCODINGS));

export const withOutputFlags = (command: Command, sheets: readonly SheetName[]): Command =>
  command
    .addOption(new Option('--sheet <sheet>', 'what to write (default: the first that there is)').choices(sheets))
    .addOption(
      new Option('--format <format>', 'by default the extension of --out, or else csv').choices(EXPORT_FORMATS),
    )
    .option('--out <file>', 'write to this file instead of standard output')
    .addOption(new Option('--language <language>', 'of the headings').choices(LANGUAGES))
    .addOption(
      new Option('--separator <separator>', 'for csv (default: comma in English, semicolon in German)').choices(
        CSV_SEPARATORS,
      ),
    );
