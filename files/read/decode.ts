import { stripVTControlCharacters } from 'node:util';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { CODE_PAGES, type CodePage, ENCODINGS, type Encoding, LIMITS } from '../../core/files/reading.ts';
import { refusal } from '../../core/refusal.ts';

/** The detector has names of its own for plain ASCII, and for Unicode with a byte order mark. */
const DETECTED = [...ENCODINGS, 'ascii', 'utf-8-sig', 'utf-16'];
const CTRL_Z = 0x1a;

/** A reading that the detector rates at least this share of its best is about as likely. */
const AS_LIKELY = 0.8;
/** The detector takes a text that starts with “BM” or “MZ” for a picture or a program, so it is not shown such a start. */
const TWO_CAPITALS = /^[A-Z]{2}/;

/** A word of the file as two code pages give it. */
type Rivals = readonly [{ page: CodePage; word: string }, { page: CodePage; word: string }];

export interface Decoded {
  readonly text: string;
  /** The code page that the text was taken to be in. It is absent for Unicode, and for a chosen encoding. */
  readonly detected?: CodePage;
  /** Present if only the user can say which code page it is. */
  readonly rivals?: Rivals;
}

/** The likely encodings, the best first. */
function likelyEncodings(bytes: Uint8Array): string[] {
  // DOS programs end a file with Ctrl-Z.
  const content = bytes.subarray(
    TWO_CAPITALS.test(String.fromCharCode(...bytes.subarray(0, 2))) ? 2 : 0,
    bytes.at(-1) === CTRL_Z ? -1 : undefined,
  );
  const all = chardet.detectAll(content, { includeEncodings: DETECTED, maxBytes: LIMITS.bytes, ignoreThreshold: true });
  return all
    .flatMap(({ encoding, confidence }) => (confidence >= AS_LIKELY * (all[0]?.confidence ?? 0) && encoding) || [])
    .map((name) => name.toLowerCase().replace('-sig', '').replace('macroman', 'macintosh'));
}

/**
 * Old Macs are no rival: the detector rates them closely behind most German lists, and is right to put them behind.
 * It can take accents for Greek letters, so the Western reading is always a rival where those stand in a Latin word.
 */
function rivalsOf(bytes: Uint8Array, page: CodePage, likely: readonly string[]): Rivals | undefined {
  const text = iconv.decode(bytes, page);
  const isMixed = page === 'windows-1253' && /[a-z]\p{Script=Greek}/u.test(text);
  for (const other of CODE_PAGES) {
    if (other === page || other === 'macintosh') continue;
    if (!likely.includes(other) && !(isMixed && other === 'windows-1252')) continue;
    const rival = iconv.decode(bytes, other);
    if (rival === text) continue;
    // Each byte is one letter in both.
    let at = 0;
    while (text[at] === rival[at]) at++;
    const wordIn = (whole: string): string =>
      `${/\p{L}*$/u.exec(whole.slice(Math.max(0, at - 20), at))}${/^.\p{L}*/su.exec(whole.slice(at, at + 20))}`;
    return [
      { page, word: wordIn(text) },
      { page: other, word: wordIn(rival) },
    ];
  }
  return undefined;
}

export function decodeText(bytes: Uint8Array, chosen?: Encoding): Decoded {
  const likely = chosen ? [chosen] : likelyEncodings(bytes);
  const [encoding] = likely;
  if (!encoding) throw refusal('not-a-table');
  // Files that were joined keep each part's byte order mark.
  const text = stripVTControlCharacters(iconv.decode(bytes, encoding)).replaceAll('\ufeff', '').replaceAll('\x1a', '');
  const detected = chosen ? undefined : CODE_PAGES.find((name) => name === encoding);
  return {
    text,
    detected,
    rivals: detected === undefined || detected === 'macintosh' ? undefined : rivalsOf(bytes, detected, likely),
  };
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
