import { stripVTControlCharacters } from 'node:util';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { CODE_PAGES, type CodePage, ENCODINGS, type Encoding, LIMITS } from '../../../core/files/reading.ts';
import { refusal } from '../../../core/refusal.ts';
import { misspeltWords } from './alphabets.ts';

/** The detector has names of its own for plain ASCII, and for Unicode with a byte order mark. */
const DETECTED = [...ENCODINGS, 'ascii', 'utf-8-sig', 'utf-16'];
const CTRL_Z = 0x1a;

/** The user is asked about a second code page if the detector gives it at least this share of the best one's confidence. */
const AS_LIKELY = 0.4;
/** The detector takes a text that starts with “BM” or “MZ” for a picture or a program, so we skip those letters. */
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

/** The encodings that the bytes can be in, the likeliest first. */
function detect(bytes: Uint8Array): { name: string; confidence: number }[] {
  // DOS programs end a file with Ctrl-Z.
  const content = bytes.subarray(
    TWO_CAPITALS.test(String.fromCharCode(...bytes.subarray(0, 2))) ? 2 : 0,
    bytes.at(-1) === CTRL_Z ? -1 : undefined,
  );
  return chardet
    .detectAll(content, { includeEncodings: DETECTED, maxBytes: LIMITS.bytes, ignoreThreshold: true })
    .flatMap(({ encoding, confidence }) => {
      const name = encoding?.toLowerCase().replace('-sig', '').replace('macroman', 'macintosh');
      return name ? { name, confidence } : [];
    });
}

/** The distinct words that have a letter outside ASCII. */
function accentedWords(bytes: Uint8Array): Buffer {
  const words = new Set(iconv.decode(bytes, 'latin1').split(/[^A-Za-z\x80-\xff]+/));
  return Buffer.from([...words].filter((word) => /[\x80-\xff]/.test(word)).join(' '), 'latin1');
}

/**
 * The detector goes by a text's main language, so on its own it garbles one Polish name among German ones. We take the
 * code page that gives the fewest impossible words, and use the detector's order only to break a tie.
 */
function chooseCodePage(bytes: Uint8Array, found: ReturnType<typeof detect>): Omit<Decoded, 'text'> {
  const words = accentedWords(bytes);
  const readings = found.flatMap(({ name, confidence }) => {
    const [page, text] = [CODE_PAGES.find((known) => known === name), iconv.decode(words, name)];
    return page ? { page, confidence, words: text.split(' '), misspelt: misspeltWords(text) } : [];
  });
  const [best, ...rest] = readings.toSorted((a, b) => a.misspelt - b.misspelt);
  if (!best) return {};
  for (const other of rest) {
    if (other.misspelt > best.misspelt || other.confidence < AS_LIKELY * best.confidence) continue;
    const at = best.words.findIndex((word, index) => word !== other.words[index]);
    const rival = ({ page, words: own }: typeof best): Rivals[0] => ({ page, word: own[at]?.slice(0, 40) ?? '' });
    if (at >= 0) return { detected: best.page, rivals: [rival(best), rival(other)] };
  }
  return { detected: best.page };
}

export function decodeText(bytes: Uint8Array, chosen?: Encoding): Decoded {
  const found = chosen ? [] : detect(bytes);
  const codePage = CODE_PAGES.some((page) => page === found[0]?.name) ? chooseCodePage(bytes, found) : {};
  const encoding = chosen ?? codePage.detected ?? found[0]?.name;
  if (!encoding) throw refusal('not-a-table');
  // Files that were joined keep each part's byte order mark.
  const text = stripVTControlCharacters(iconv.decode(bytes, encoding)).replaceAll('\ufeff', '').replaceAll('\x1a', '');
  return { text, ...codePage };
}

/** A name and its garbled forms. A file that was wrongly read as Windows-1252 has stored "Łukasz" as "£ukasz". */
export const withMisreadings = (name: string): string[] =>
  /^[ -~]*$/.test(name)
    ? [name]
    : [
        name,
        ...CODE_PAGES.map((page) => iconv.decode(iconv.encode(name, page), 'windows-1252')).filter(
          (other) => !other.includes('?'),
        ),
      ];
