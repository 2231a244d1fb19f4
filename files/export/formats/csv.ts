import Papa from 'papaparse';
import type { CsvSeparator } from '../../../core/files/exporting.ts';
import { type Language, LOCALES } from '../../../core/language.ts';
import { guardCell } from '../../cell-guard.ts';
import type { DataTable, Value } from '../document.ts';

const MARKS: Readonly<Record<CsvSeparator, string>> = { comma: ',', semicolon: ';', tab: '\t' };

/** Excel expects its language's separator, and reads UTF-8 only after a byte order mark, which a `sep=` line would cancel. */
export function csvText({ columns, rows }: DataTable, language: Language, separator?: CsvSeparator): string {
  const hasDecimalComma = (0.5).toLocaleString(LOCALES[language]).includes(',');
  const delimiter = MARKS[separator ?? (hasDecimalComma ? 'semicolon' : 'comma')];
  const cellOf = (value: Value, column: number): string => {
    if (typeof value === 'number')
      return hasDecimalComma && delimiter !== ',' ? String(value).replace('.', ',') : String(value);
    return columns[column]?.isDate || columns[column]?.isTime ? (value ?? '') : guardCell(value ?? '');
  };
  const lines = [columns.map(({ header }) => guardCell(header)), ...rows.map((row) => row.map(cellOf))];
  const quotes = (cell: unknown): boolean => /[;\t]|,(?!\d+$)/.test(String(cell));
  return `\ufeff${Papa.unparse(lines, { delimiter, quotes, newline: '\r\n' })}\r\n`;
}
