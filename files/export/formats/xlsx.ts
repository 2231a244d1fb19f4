import { type CellStyle, type CellValue, type ColumnDef, type WriteSheet, writeXlsx } from 'hucre';
import { onlyCharacters } from '../../../core/club/people/player.ts';
import type { Language } from '../../../core/language.ts';
import { OUR_MARK } from '../../cell-guard.ts';
import type { DataColumn, DataTable, ExportDocument, Value } from '../document.ts';
import { wordsIn } from '../words.ts';
import { COLOURS } from './colours.ts';

const WIDEST_COLUMN = 45;
const ROWS_MEASURED = 2_000;
const FONT = { name: 'Calibri', size: 11 };

const colour = (css: string): { rgb: string } => ({ rgb: css.slice(1).toUpperCase() });

function columnOf({ header, isDate }: DataColumn, index: number, { rows }: DataTable, language: Language): ColumnDef {
  const values = rows.slice(0, ROWS_MEASURED).map((row) => row[index] ?? null);
  const width = Math.min(
    WIDEST_COLUMN,
    Math.max(header.length, ...values.map((value) => String(value ?? '').length)) + 3,
  );
  const numbers = values.filter((value) => typeof value === 'number');
  // The text format keeps "=1+1" from becoming a formula when the cell is edited.
  const numFmt = isDate
    ? wordsIn(language).dayFormat
    : numbers.length === 0 && values.some(Boolean)
      ? '@'
      : numbers.every(Number.isInteger)
        ? undefined
        : '0.00';
  return {
    key: String(index),
    header: onlyCharacters(header),
    width,
    style: { numFmt, alignment: { horizontal: numbers.length > 0 ? 'right' : 'left' } },
  };
}

function cellOf(value: Value, column?: DataColumn): CellValue {
  if (typeof value !== 'string') return value;
  // In a workbook "_x0041_" stands for a letter, unless its underscore is written in the same way.
  return column?.isDate ? new Date(value) : onlyCharacters(value).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
}

function worksheetOf(name: string, table: DataTable, language: Language): WriteSheet {
  const columns = table.columns.map((column, index) => columnOf(column, index, table, language));
  const headerStyle = ({ style }: ColumnDef): CellStyle => ({
    font: { ...FONT, bold: true, color: colour(COLOURS.paper) },
    fill: { type: 'pattern', pattern: 'solid', fgColor: colour(COLOURS.felt) },
    alignment: style?.alignment,
  });
  return {
    name: onlyCharacters(name),
    columns,
    data: table.rows.map((row) =>
      Object.fromEntries(row.map((value, index) => [index, cellOf(value, table.columns[index])])),
    ),
    cells: new Map(
      columns.map((column, index) => [
        `0,${index}`,
        { value: cellOf(column.header ?? null), style: headerStyle(column) },
      ]),
    ),
    freezePane: { rows: 1 },
  };
}

/** A worksheet for each part, with its header frozen. */
export const xlsxBytes = ({ parts, language }: ExportDocument): Promise<Uint8Array> =>
  writeXlsx({
    sheets: parts.flatMap(({ title, data }) => (data ? worksheetOf(title, data(), language) : [])),
    defaultFont: FONT,
    properties: { creator: OUR_MARK, lastModifiedBy: OUR_MARK },
  });
