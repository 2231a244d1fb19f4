import type { Remark, Remarks } from '../../../core/files/reading.ts';
import type { Translated } from '../../../core/language.ts';
import { Refusal } from '../../../core/refusal.ts';

/** Where something stands in a file. The worksheet is named only when several are read. */
export interface Place {
  readonly row: number;
  readonly worksheet: string | null;
}

/** The second half of a sentence that begins with the row. */
export interface Cause extends Translated {
  readonly code: string;
}

const LONGEST_QUOTE = 50;

/** A cell as a message shows it. */
export function excerpt(text: string): string {
  const line = text.slice(0, LONGEST_QUOTE + 1).replace(/[\s\p{Cc}]+/gu, ' ');
  return text.length > LONGEST_QUOTE ? `${line.slice(0, -1)}…` : line;
}

export function remarkAt({ row, worksheet }: Place, { code, en, de }: Cause): Remark {
  const [onSheet, aufBlatt] = worksheet === null ? ['', ''] : [` of “${worksheet}”`, ` in „${worksheet}“`];
  return { code, row, text: { en: `Row ${row}${onSheet}: ${en}.`, de: `Zeile ${row}${aufBlatt}: ${de}.` } };
}

/** Thrown by whatever reads a cell, and caught by the loop that knows the row. Not an Error: there may be 200,000. */
export class CellFault {
  readonly cause: Cause;

  constructor(code: string, text: Translated) {
    this.cause = { code, ...text };
  }
}

/** Keeps the first remarks and counts the rest. */
class RemarkList implements Remarks {
  static readonly MOST_KEPT = 100;
  readonly listed: Remark[] = [];
  count = 0;

  add(remark: Remark): void {
    if (this.count++ < RemarkList.MOST_KEPT) this.listed.push(remark);
  }
}

export class Findings {
  readonly problems = new RemarkList();
  readonly notices = new RemarkList();

  problem(place: Place, cause: Cause): void {
    this.problems.add(remarkAt(place, cause));
  }

  notice(place: Place, cause: Cause): void {
    this.notices.add(remarkAt(place, cause));
  }

  /** Reads one row, and records what is wrong with it. */
  attempt(place: Place, read: () => void): void {
    try {
      read();
    } catch (thrown) {
      if (!(thrown instanceof CellFault)) throw thrown;
      this.problem(place, thrown.cause);
    }
  }

  /** Refuses with the first problem, if there is one. */
  insistOnNoProblem(): void {
    const [first] = this.problems.listed;
    if (!first) return;
    const total = this.problems.count;
    const counted = (sentence: string, count: string): string =>
      total === 1 ? sentence : `${sentence.slice(0, -1)} (${count}).`;
    throw new Refusal(first.code, {
      en: counted(first.text.en, `the first of ${total} problems`),
      de: counted(first.text.de, `das erste von ${total} Problemen`),
    });
  }
}
