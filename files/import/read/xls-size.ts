import CFB from 'cfb';
import { Allowance } from './allowance.ts';

/** The kinds of records in an XLS file. Those of cells begin with their row and column. */
const RECORD = { end: 0x0a, worksheet: 0x85, severalNumbers: 0xbd };
const CELL_RECORDS = new Set([0x06, RECORD.severalNumbers, 0xfd, 0x203, 0x204, 0x205, 0x27e]);

function* recordsOf(stream: Buffer, start: number): Iterable<{ kind: number; at: number; length: number }> {
  for (let at = start + 4; at <= stream.length; at += stream.readUInt16LE(at - 2) + 4) {
    const [kind, length] = [stream.readUInt16LE(at - 4), stream.readUInt16LE(at - 2)];
    if (kind === 0 && length === 0) return;
    yield { kind, at, length };
  }
}

/** Refuses a workbook that would be too large once the reader has filled in its empty cells. */
export function checkXls(bytes: Uint8Array): void {
  const allowance = new Allowance();
  const stream = Buffer.from(CFB.find(CFB.parse(Buffer.from(bytes)), 'Workbook')?.content ?? []);
  const starts: number[] = [];
  for (const { kind, at } of recordsOf(stream, 0)) {
    allowance.spend('objects');
    if (kind === RECORD.worksheet) starts.push(stream.readUInt32LE(at));
  }
  allowance.spend('parts', starts.length);
  for (const start of starts) {
    let [rows, width] = [0, 0];
    for (const { kind, at, length } of recordsOf(stream, start)) {
      allowance.spend('tags');
      if (kind === RECORD.end) break;
      if (!CELL_RECORDS.has(kind)) continue;
      const cells = kind === RECORD.severalNumbers ? length / 6 - 1 : 1;
      [rows, width] = [
        Math.max(rows, stream.readUInt16LE(at) + 1),
        Math.max(width, stream.readUInt16LE(at + 2) + cells),
      ];
    }
    allowance.spendOnRows(rows, width);
  }
}
