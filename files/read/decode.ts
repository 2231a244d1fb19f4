import { stripVTControlCharacters } from 'node:util';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { CODE_PAGES, type CodePage, ENCODINGS, type Encoding, LIMITS } from '../../core/files/reading.ts';
import { refusal } from '../../core/refusal.ts';

/** The detector has names of its own for plain ASCII, and for Unicode with a byte order mark. */
const DETECTED = [...ENCODINGS, 'ascii', 'utf-8-sig', 'utf-16'];
const CTRL_Z = 0x1a;

/** `detected` is the code page that the text was taken to be in. It is absent for Unicode, and for a chosen encoding. */
export function decodeText(bytes: Uint8Array, chosen?: Encoding): { text: string; detected?: CodePage } {
  // DOS programs end a file with Ctrl-Z, and files that were joined keep each part's byte order mark.
  const content = bytes.at(-1) === CTRL_Z ? bytes.subarray(0, -1) : bytes;
  const found = chosen ?? chardet.detect(content, { includeEncodings: DETECTED, maxBytes: LIMITS.bytes }).encoding;
  if (!found) throw refusal('not-a-table');
  const encoding = found.toLowerCase().replace('-sig', '').replace('macroman', 'macintosh');
  const text = stripVTControlCharacters(iconv.decode(bytes, encoding)).replaceAll('\ufeff', '').replaceAll('\x1a', '');
  return { text, detected: chosen ? undefined : CODE_PAGES.find((name) => name === encoding) };
}

/** A name, and what Windows-1252 makes of its bytes in each code page: "Łukasz" may have been imported as "£ukasz". */
export const spellingsOf = (name: string): string[] =>
  /^[ -~]*$/.test(name)
    ? [name]
    : [
        name,
        ...CODE_PAGES.map((page) => iconv.decode(iconv.encode(name, page), 'windows-1252')).filter(
          (other) => !other.includes('?'),
        ),
      ];
