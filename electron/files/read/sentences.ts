import type { Row } from './grid.ts';
import { SCORE_PATTERN } from './score.ts';

const LONGEST_LINE = 300;
const SCORE_LAST = new RegExp(`^(?<pairing>.+?):?\\s+(?<score>${SCORE_PATTERN})$`, 'i');
const SCORE_BETWEEN = new RegExp(`^(?<home>.+?)\\s+(?<score>${SCORE_PATTERN})\\s+(?<away>.*\\p{L}.*)$`, 'iu');

/** "Anna – Ben", "Anna vs Ben" or "Anna gegen Ben". A long dash goes first, since names can hold a short one. */
export function splitPairing(text: string): string[] {
  const line = text.slice(0, LONGEST_LINE);
  return line.split(/\s[–—]\s/.test(line) ? /\s+[–—]\s+/ : /\s+(?:[-:]|vs?\.?|gegen)\s+/i);
}

/** A line as people write it in a chat, "Anna - Ben 3:2" or "Anna 3:2 Ben", as the cells home, away and score. */
function cellsOfSentence(line: string): Row {
  if (line.length > LONGEST_LINE) return [line];
  const last = SCORE_LAST.exec(line)?.groups;
  const between = last ? undefined : SCORE_BETWEEN.exec(line)?.groups;
  if (between?.home && between.away && between.score) return [between.home, between.away, between.score];
  const names = splitPairing(last?.pairing ?? line);
  // What is left of a mistyped score must not end up in a name.
  const hasBrokenScore = !last && /\d\s*:|:\s*\d|\d-\s*$|-\d/.test(names[1] ?? '');
  return names.length === 2 && !hasBrokenScore ? [...names, last?.score ?? ''] : [line];
}

/** "Anna - Ben 4" is half a score if other lines know a Ben, and otherwise a name like "Kickers 2". */
export function sentenceRows(lines: readonly string[]): Row[] {
  const rows = lines.map(cellsOfSentence);
  const names = new Set(rows.flatMap((row) => row.slice(0, 2)));
  return rows.map((row) => {
    const [home = '', away = '', score] = row;
    const [, stem = '', number = ''] = /^(.+) (\d+)$/.exec(away) ?? [];
    return score === '' && number && names.has(stem) ? [home, stem, number] : row;
  });
}
