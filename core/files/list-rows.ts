import { tidyName } from '../club/people/player.ts';
import { isFormHeading } from './form-cells.ts';
import { recogniseHeading } from './headings.ts';

/** Cuts the text of a list of names into rows and cells. */

export type Rows = readonly (readonly string[])[];

/** A single line with fewer parts is more likely one name, such as "Müller, Jörg", than a list. */
const FEWEST_NAMES_ON_A_LINE = 3;
/** Further down, a lone "Team" or "Spieler" is more likely a name than a header. */
export const MOST_TITLES = 5;
/**
 * A list has columns if every line matches one of these. A comma counts only beside a number, as names can have one.
 */
const COLUMN_SIGNS = Object.entries({ '\t': /\t/, ';': /;/, ',': /^\d+,|, ?\d+(?:,|$)/ });
/** "TKC Nord", "1. TFB Ost", "SpVgg Süd". */
export const CLUB_SIGN = /^(?:\d\. ?)?(?:T[KF][BCGV]|[FST]C|[ST]V|SG|[FST]SV|TSG|TuS|Vf[BLR]|SpVgg) \S/;

export const hasLetter = (cell = ''): boolean => /\p{L}/u.test(cell);
export const isFilled = (row: readonly string[]): boolean =>
  row.some((cell) => !/^(?:|[-=_+]{3,}|```\w*)$/.test(tidyName(cell)));
const unquoted = (cell: string): string =>
  /^"(?:[^"]|"")*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;

const cellsOf = (line: string, separator: string): string[] =>
  Array.from(
    line.matchAll(new RegExp(`(?<=^|${separator}) *(?:"(?:[^"]|"")*" *(?=${separator}|$)|[^${separator}]*)`, 'g')),
    ([cell]) => unquoted(cell.trim()),
  );

/** Semicolons and tabs come first, so that "Müller, Jörg; Kaya, Eda" is two people. */
export const namesOnLine = (line: string): string[] =>
  cellsOf(line, /[\t;|]/.exec(line)?.[0].replace('|', '\\|') ?? ',').map(tidyName);

export const linesOf = (text: string): string[] => text.split(/\r\n|[\r\n]/);

const QUOTED_CELL = /(?<=^|[\t;,])"[^"]*(?:""[^"]*)*"(?=[\t;,]|$)/gm;

/** A spreadsheet puts a cell of several lines, such as an address, in quotation marks. Those lines are no rows. */
const withCellsOnOneLine = (text: string): string =>
  text.replace(QUOTED_CELL, (cell, at: number) =>
    /[\t;,]/.test(text.charAt(at - 1) + text.charAt(at + cell.length)) ? cell.replace(/[\r\n]+/g, ' ') : cell,
  );

/** Two headings that we know, or a name's heading among cells that tabs or semicolons part. */
function isHeader(cells: readonly string[], sign: string): boolean {
  const known = cells.filter((cell) => recogniseHeading(cell) ?? isFormHeading(cell));
  const hasName = cells.some((cell) => recogniseHeading(cell)?.role === 'name');
  return known.length > 1 || (hasName && cells.length > (sign === ',' ? 2 : 1));
}

/** A row for each line, or for each name where a lone line holds several. */
export function listRows(text: string): string[][] {
  const lines = linesOf(withCellsOnOneLine(text));
  const filled = lines.filter((line) => isFilled([line]));
  const [first = '', ...others] = filled;
  const names = others.length === 0 ? namesOnLine(first).filter(Boolean) : [];
  const isOnePerson = names.slice(1).some((cell) => CLUB_SIGN.test(cell)) && !CLUB_SIGN.test(names[0] ?? '');
  if (names.length >= FEWEST_NAMES_ON_A_LINE && names.every(hasLetter) && !isOnePerson)
    return names.map((name) => [name]);
  const judged = others.length > 0 ? others : names.length >= FEWEST_NAMES_ON_A_LINE || isOnePerson ? [first] : [''];
  const [signed] = COLUMN_SIGNS.find(([, sign]) => judged.every((line) => sign.test(line))) ?? [];
  const isHeaded = (sign: string): boolean =>
    filled
      .slice(0, -1)
      .slice(0, MOST_TITLES)
      .some((line) => isHeader(cellsOf(line, sign), sign));
  // A name that is typed below pasted cells has no tab.
  const isTabbed = filled.length > 1 && filled.filter((line) => /\S\t+\S/.test(line)).length * 2 >= filled.length;
  const hasClubs =
    filled.filter((line) => CLUB_SIGN.test(line.split(',')[1]?.trim() ?? '') && !CLUB_SIGN.test(line)).length * 2 >
    filled.length;
  const separator = ['\t', ';', ','].find(isHeaded) ?? signed ?? (isTabbed ? '\t' : hasClubs ? ',' : undefined);
  return lines.map((line) => (separator ? cellsOf(line, separator) : [unquoted(line.trim())]));
}
