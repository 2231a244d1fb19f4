import writeXlsxFile, { type Cell } from 'write-excel-file/universal';
import type { Language } from '../../../../core/language.ts';
import type { Column, DataTable, ExportDocument, Value } from '../document.ts';
import { COLOURS } from './colours.ts';

const DATE_FORMATS: Readonly<Record<Language, string>> = { en: 'dd/mm/yyyy', de: 'dd.mm.yyyy' };
const WIDEST_COLUMN = 45;
const ROWS_MEASURED = 2_000;

function cellOf(value: Value, column: Column | undefined, language: Language): Cell {
  if (value === null) return null;
  if (typeof value === 'number') return { type: Number, value, format: Number.isInteger(value) ? undefined : '0.00' };
  if (column?.isDate) return { type: Date, value: new Date(value), format: DATE_FORMATS[language], align: 'left' };
  // The text format keeps "=1+1" from becoming a formula when the cell is edited.
  return { type: String, value, format: '@' };
}

function headerCell({ header }: Column, index: number, { rows }: DataTable): Cell {
  const isFigure = rows.slice(0, ROWS_MEASURED).some((row) => typeof row[index] === 'number');
  return {
    type: String,
    value: header,
    fontWeight: 'bold',
    textColor: COLOURS.paper,
    backgroundColor: COLOURS.felt,
    align: isFigure ? 'right' : 'left',
  };
}

function widthOf({ header }: Column, index: number, { rows }: DataTable): { width: number } {
  const lengths = rows.slice(0, ROWS_MEASURED).map((row) => String(row[index] ?? '').length);
  return { width: Math.min(WIDEST_COLUMN, Math.max(header.length, ...lengths) + 3) };
}

/** A worksheet for each part, with its header frozen. */
export async function xlsxBytes({ parts, language }: ExportDocument): Promise<Uint8Array> {
  const sheets = parts.flatMap(({ title, data }) => {
    const table = data?.();
    if (!table) return [];
    return {
      sheet: title,
      stickyRowsCount: 1,
      columns: table.columns.map((column, index) => widthOf(column, index, table)),
      data: [
        table.columns.map((column, index) => headerCell(column, index, table)),
        ...table.rows.map((row) => row.map((value, index) => cellOf(value, table.columns[index], language))),
      ],
    };
  });
  const workbook = await writeXlsxFile(sheets, { fontFamily: 'Calibri', fontSize: 11 }).toBlob();
  return new Uint8Array(await workbook.arrayBuffer());
}
