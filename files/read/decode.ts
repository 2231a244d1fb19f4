import { stripVTControlCharacters } from 'node:util';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { type Encoding, LIMITS } from '../../core/files/reading.ts';
import { refusal } from '../../core/refusal.ts';

/** A few names are too little to tell the older code pages apart, so the others are left to the user's choice. */
const DETECTED = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252'];
const SAMPLE_LENGTH = 4096;

function insistOnText(text: string): void {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = sample.match(/[^\P{Cc}\t\r\n]|\ufffd/gu)?.length ?? 0;
  if (controls > 8 + sample.length / 50 || sample.startsWith('%PDF-')) throw refusal('not-a-table');
}

/** `isAssumed` is true when the bytes were not Unicode, and no encoding was chosen. */
export function decodeText(bytes: Uint8Array, chosen?: Encoding): { text: string; isAssumed: boolean } {
  const encoding = chosen ?? chardet.detect(bytes, { includeEncodings: DETECTED, maxBytes: LIMITS.bytes }).encoding;
  const text = stripVTControlCharacters(iconv.decode(bytes, encoding?.replace(/-sig$/i, '') ?? 'utf-8'));
  insistOnText(text);
  // Files that were joined keep each part's mark, and DOS programs end theirs with Ctrl-Z.
  const unmarked = text.replaceAll('\ufeff', '').replaceAll('\x1a', '');
  return { text: unmarked.replace(/\r{0,2}\n|\r/g, '\n'), isAssumed: encoding === 'Windows-1252' };
}
