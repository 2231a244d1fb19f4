import { isUtf8 } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import type { Encoding } from '../../../core/files/reading.ts';
import { Refusal } from '../../../core/refusal.ts';

export interface Decoded {
  readonly text: string;
  /** True when the bytes were not Unicode, so that Windows-1252 had to be assumed. */
  readonly assumed: boolean;
}

const SAMPLE_BYTES = 4096;
const LINE_FEED = 0x0a;

const decodeAs = (encoding: Encoding, bytes: Uint8Array): string => new TextDecoder(encoding).decode(bytes);

/** By its mark, or by the zero byte that every separator, digit and Latin letter has in UTF-16. */
function wideEncoding(bytes: Uint8Array): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = (parity: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(odd - even) <= sample.length / 16) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Line by line, since a UTF-8 file that an older program has added to holds both encodings. */
function decodeMixed(bytes: Uint8Array): string {
  const [unicode, western] = [new TextDecoder('utf-8'), new TextDecoder('windows-1252')];
  const lines: string[] = [];
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(LINE_FEED, start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    lines.push((isUtf8(line) ? unicode : western).decode(line));
    start = end;
  }
  return lines.join('');
}

function insistOnText(text: string): string {
  const sample = text.slice(0, SAMPLE_BYTES);
  const controls = sample.match(/[^\P{Cc}\t\r\n]|\ufffd/gu)?.length ?? 0;
  if (controls <= 8 + sample.length / 50 && !sample.startsWith('%PDF-')) return text;
  throw new Refusal('not-a-table', {
    en: 'The file is neither readable text nor an Excel workbook; save it as XLSX or as CSV in UTF-8.',
    de: 'Die Datei ist weder lesbarer Text noch eine Excel-Mappe; speichere sie als XLSX oder als CSV in UTF-8.',
  });
}

export function decodeText(bytes: Uint8Array, chosen?: Encoding): Decoded {
  const encoding = chosen ?? wideEncoding(bytes) ?? (isUtf8(bytes) ? 'utf-8' : undefined);
  const text = insistOnText(stripVTControlCharacters(encoding ? decodeAs(encoding, bytes) : decodeMixed(bytes)));
  // Files that were joined keep each part's mark, and DOS programs end theirs with Ctrl-Z.
  return {
    text: text
      .replaceAll('\ufeff', '')
      .replaceAll('\x1a', '')
      .replace(/\r{0,2}\n|\r/g, '\n'),
    assumed: !encoding,
  };
}
