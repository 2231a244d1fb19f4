import type { Remark } from '../../../core/files/reading.ts';
import { Refusal } from '../../../core/refusal.ts';
import type * as en from '../../../core/text/en.ts';
import { phrase, type TextValues } from '../../../core/text/phrase.ts';

/** Where something stands in a file. The worksheet is named only when several are read. */
export interface Place {
  readonly row: number;
  readonly worksheet: string | null;
}

/** A remark's code, or "code/variant" where one code has several sentences. */
export type RemarkKey = keyof typeof en.imports.remarks;

const LONGEST_QUOTE = 50;

/** A cell as a message shows it. */
export function excerpt(text: string, longest = LONGEST_QUOTE): string {
  const line = text.slice(0, longest + 1).replace(/[\s\p{Cc}]+/gu, ' ');
  return text.length > longest ? `${line.slice(0, -1)}…` : line;
}

export function remarkAt(place: Place | null, key: RemarkKey, values?: TextValues, code: string = key): Remark {
  const frame = place === null ? 'inFile' : place.worksheet === null ? 'inRow' : 'inWorksheet';
  const cause = phrase(`imports:remarks.${key}`, values);
  const text = phrase(`imports:${frame}`, { cause, row: place?.row ?? 0, worksheet: place?.worksheet ?? '' });
  return { code: code.replace(/\/.*/, ''), row: place?.row ?? null, text };
}

/** For a fault in one row that makes the rest of the file unreadable. */
export function refusalAt(place: Place, key: RemarkKey, values?: TextValues): Refusal {
  const { code, text } = remarkAt(place, key, values);
  return new Refusal(code, text);
}

/** Thrown by whatever reads a cell, and caught by the loop that knows the row. Not an Error: there may be 200,000. */
export class CellFault {
  readonly key: RemarkKey;
  readonly values: TextValues;

  constructor(key: RemarkKey, cell = '', values?: TextValues) {
    this.key = key;
    this.values = { text: excerpt(cell), ...values };
  }
}
