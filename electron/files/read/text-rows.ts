import Papa from 'papaparse';
import { LIMITS } from '../../../core/files/reading.ts';
import { Refusal } from '../../../core/refusal.ts';
import { unguardCell } from '../cell-guard.ts';
import { filledCells, isBlank, MOST_ROWS_ABOVE_HEADER, type Row, tooManyRows } from './grid.ts';
import { countHeadings, layoutByCells, layoutByHeader, namesBothSides } from './layout.ts';
import { remarkAt } from './remarks.ts';
import { sentenceRows } from './sentences.ts';

const SEPARATORS = ['\t', ';', ',', '|'] as const;
const SAMPLE_LENGTH = 64_000;
/** Fewer parts on a lone line are more likely "Müller, Jörg" than a list. */
const FEWEST_NAMES_ON_A_LINE = 3;

const tidyCell = (cell: string): string => unguardCell(cell.trim());

/** The parser sees a quote only straight after the separator, and people type a space there. */
function withQuotesAtSeparators(text: string, separator: string): string {
  if (!text.includes(`${separator} "`)) return text;
  return text.replace(new RegExp(`(?<=^|[${separator}]) *("[^"]*(?:""[^"]*)*")(?= *(?:[${separator}]|$))`, 'gm'), '$1');
}

function parse(text: string, separator: string): { rows: Row[]; badQuoteAt?: number } {
  const { data, errors } = Papa.parse<string[]>(withQuotesAtSeparators(text, separator), {
    delimiter: separator,
    newline: '\n',
  });
  return { rows: data.map((row) => row.map(tidyCell)), badQuoteAt: errors.find(({ type }) => type === 'Quotes')?.row };
}

function rowsSeparatedBy(text: string, separator: string): Row[] {
  const { rows, badQuoteAt } = parse(text, separator);
  if (badQuoteAt === undefined) return rows;
  const { code, text: sentence } = remarkAt(
    { row: badQuoteAt + 1, worksheet: null },
    {
      code: 'quote-unclosed',
      en: 'a quotation mark opens a cell and is not closed at that cell’s end',
      de: 'Ein Anführungszeichen öffnet eine Zelle und wird an ihrem Ende nicht geschlossen',
    },
  );
  throw new Refusal(code, sentence);
}

/** How well a separator lays the sample out: results beat a list, and a header beats none. */
function fitOf(rows: readonly Row[]): number {
  const layout = layoutByHeader(rows);
  const header = rows[layout?.headerAt ?? -1] ?? [];
  if (layout && namesBothSides(layout.columns)) return 2_000 + countHeadings(header);
  if (layoutByCells(rows)) return 1_000;
  return countHeadings(header) + (header.length > 1 ? 0.5 : 0);
}

const linesOf = (text: string): string[] => text.split('\n').map((line) => line.trim());

const unquoted = (line: string): string =>
  /^"[^"]*(?:""[^"]*)*"$/.test(line) ? line.slice(1, -1).replaceAll('""', '"') : line;

/** What every line must hold for a list to have columns. Without a number beside it, a comma is part of a name. */
const COLUMN_SIGNS: readonly (readonly [string, RegExp])[] = [
  ['\t', /\t/],
  [';', /;/],
  [',', /^\d+,|, ?\d+(?:,|$)/],
];

function listRows(text: string): Row[] {
  const lines = text.split('\n').filter((line) => !isBlank([line.trim()]));
  if (lines.length === 1) {
    const cells = SEPARATORS.map((separator) => filledCells(parse(text.trim(), separator).rows[0] ?? []));
    const names = cells.find(({ length }) => length >= FEWEST_NAMES_ON_A_LINE);
    if (names && names.length > LIMITS.rows) throw tooManyRows();
    if (names) return names.map((name) => [name]);
  }
  const [separator] =
    COLUMN_SIGNS.find(([, sign]) => lines.length > 1 && lines.slice(1).every((line) => sign.test(line))) ?? [];
  return separator ? rowsSeparatedBy(text, separator) : linesOf(text).map((line) => [tidyCell(unquoted(line))]);
}

/** Drops the empty rows that a spreadsheet leaves below its data, and refuses too many before any is parsed. */
function withinLimit(text: string): string {
  let end = text.length;
  while (end > 0 && ' \t\n;,'.includes(text.charAt(end - 1))) end--;
  const kept = text.slice(0, text.indexOf('\n', end) + 1 || text.length);
  const most = LIMITS.rows + MOST_ROWS_ABOVE_HEADER;
  if (kept.split('\n', most + 1).length > most) throw tooManyRows();
  return kept;
}

/** An array of flat objects, as our JSON exports are, with its keys as the header. */
function jsonRows(text: string): Row[] | undefined {
  if (!/^\s*\[\s*\{/.test(text)) return undefined;
  try {
    const items: Record<string, unknown>[] = JSON.parse(text);
    const keys = [...new Set(items.flatMap(Object.keys))].slice(0, MOST_ROWS_ABOVE_HEADER);
    return [keys, ...items.slice(0, LIMITS.rows + 1).map((item) => keys.map((key) => String(item[key] ?? '')))];
  } catch {
    return undefined;
  }
}

/** The rows of CSV, TSV, JSON or pasted text. The separator is the one under which the top of the text makes sense. */
export function textRows(whole: string): Row[] {
  const json = jsonRows(whole);
  if (json) return json;
  const text = withinLimit(whole);
  const declared = /^"?sep=(.)"?\n/i.exec(text)?.[1];
  if (declared && SEPARATORS.some((separator) => separator === declared)) {
    return rowsSeparatedBy(text.slice(text.indexOf('\n')), declared);
  }
  const sample = text.slice(0, SAMPLE_LENGTH);
  const fits = SEPARATORS.map((separator) => fitOf(parse(sample, separator).rows));
  const best = Math.max(...fits);
  if (fitOf(sentenceRows(linesOf(sample))) > Math.max(best, 999)) return sentenceRows(linesOf(text));
  return best > 0 ? rowsSeparatedBy(text, SEPARATORS[fits.indexOf(best)] ?? '\t') : listRows(text);
}
