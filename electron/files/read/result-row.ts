import { type BySide, bySide, SIDES } from '../../../core/vocabulary.ts';
import { looksLikeDate } from './dates.ts';
import { filledCells, type Row } from './grid.ts';
import { type Role, SCORE_ROLES } from './headings.ts';
import { type Columns, isNumber, isText } from './layout.ts';
import { holdsName, type NameBook, type Spellings } from './names.ts';
import { CellFault, excerpt } from './remarks.ts';
import { looksLikeScore, meansNotPlayed, numberIn, scoreInCell, scoreInCells } from './score.ts';
import { splitPairing } from './sentences.ts';

/** What one row below the header turns out to be. */
export type RowReading =
  | { readonly kind: 'fixture'; readonly players: BySide<Spellings>; readonly goals: BySide<number> | null }
  | { readonly kind: 'round-heading'; readonly label: string }
  /** A bye, or a row with only a round and a date. */
  | { readonly kind: 'nothing' }
  /** A footnote, a total, or a bye with a score. */
  | { readonly kind: 'other'; readonly text: string };

const ROUND_WORD = '(?:round|runde|spieltag|matchday|week)';
const ROUND_HEADING = new RegExp(`^(?:${ROUND_WORD}\\s*\\d+|\\d+\\.?\\s*${ROUND_WORD})(?!\\d)`, 'i');
const BYE = /^[(\s–-]*(?:bye|spielfrei|freilos|rests?)[)\s–-]*$/i;
const UNDECIDED = /^(?:tb[acd]|n\. ?n\.|offen)$/i;
const COUNTED = '(?:goals|tore|matches|spiele)';
const TOTAL = new RegExp(
  `^(?:${COUNTED} )?(?:(?:grand )?totals?|sum|summe|(?:ins)?gesamt(?:summe|ergebnis)?|average|mean|(?:durch)?schnitt)(?: ${COUNTED})?:?$`,
  'i',
);

export const cellOf = (row: Row, columns: Columns, role: Role): string => row[columns[role] ?? -1] ?? '';

function namesIn(row: Row, columns: Columns): BySide<string> {
  if (columns.home !== undefined && columns.away !== undefined) return bySide((side) => cellOf(row, columns, side));
  const pairing = cellOf(row, columns, 'pairing');
  const [home = '', away = '', ...more] = splitPairing(pairing);
  if (more.length === 0) return { home, away };
  throw new CellFault('pairing-ambiguous', {
    en: `“${excerpt(pairing)}” can be split into two names in more than one way; give each its own column`,
    de: `„${excerpt(pairing)}“ lässt sich auf mehr als eine Art in zwei Namen teilen; gib jedem eine eigene Spalte`,
  });
}

/** Where a file gives the score both ways, the two must agree. */
function goalsIn(row: Row, columns: Columns): BySide<number> | null {
  const whole = cellOf(row, columns, 'score');
  if (columns.homeGoals === undefined) return scoreInCell(whole);
  const goals = scoreInCells(cellOf(row, columns, 'homeGoals'), cellOf(row, columns, 'awayGoals'));
  const other = looksLikeScore(whole) ? scoreInCell(whole) : null;
  if (!goals || !other || SIDES.every((side) => goals[side] === other[side])) return goals ?? other;
  throw new CellFault('score-contradicts', {
    en: `the goals say ${goals.home}:${goals.away}, but the result says “${excerpt(whole)}”`,
    de: `Die Tore ergeben ${goals.home}:${goals.away}, als Ergebnis steht aber „${excerpt(whole)}“`,
  });
}

/** A result in another layout, or with another separator. A footnote such as "As of: 20:15" is not one. */
const hidesScore = (cell: string): boolean =>
  /\p{L}.*[\s,;]\d+\s*[:,;\t-](?:\s*\d+)?(?:[\s,;]+\p{L}|$)/u.test(cell.slice(0, 300)) && !/^[\p{L} ]+:\s/u.test(cell);

const holdsScore = (row: Row, columns: Columns): boolean =>
  SCORE_ROLES.some((role) => /\d/.test(cellOf(row, columns, role)));

export const looksLikeResult = (row: Row, columns: Columns): boolean =>
  holdsScore(row, columns) && SIDES.every((side) => isText(cellOf(row, columns, side)));

/** Both sides' cells are filled, but with "Total" and "12 matches", "As of:" and a date, or a side yet to be known. */
function isNoPairing({ home, away }: BySide<string>, hasScore: boolean): boolean {
  if (TOTAL.test(home) && (TOTAL.test(away) || /^\d/.test(away))) return true;
  return !hasScore && (home.endsWith(':') || looksLikeDate(away) || UNDECIDED.test(home) || UNDECIDED.test(away));
}

function withoutTwoNames(row: Row, columns: Columns, names: BySide<string>): RowReading {
  const filled = filledCells(row);
  const [first = ''] = filled;
  const [name] = [names.home, names.away].filter(holdsName);
  const hasScore = holdsScore(row, columns);
  if (!hasScore && ROUND_HEADING.test(first)) return { kind: 'round-heading', label: first };
  if (filled.some((cell) => TOTAL.test(cell))) return { kind: 'other', text: first };
  if (filled.length === 1 && hidesScore(first)) {
    throw new CellFault('row-unreadable', {
      en: `“${excerpt(first)}” is not laid out like the other results`,
      de: `„${excerpt(first)}“ ist nicht wie die übrigen Ergebnisse aufgebaut`,
    });
  }
  if (!hasScore && !name) {
    const known = [cellOf(row, columns, 'round'), cellOf(row, columns, 'date')];
    const text = filled.find(
      (cell) => !meansNotPlayed(cell) && !isNumber(cell) && !(filled.length > 1 && known.includes(cell)),
    );
    return text ? { kind: 'other', text } : { kind: 'nothing' };
  }
  if (!hasScore && filled.length === 1) return { kind: 'other', text: first };
  throw new CellFault(
    'name-missing',
    name
      ? { en: `“${excerpt(name)}” has no opponent`, de: `„${excerpt(name)}“ hat keinen Gegner` }
      : { en: 'there is a score, but no names', de: 'Hier steht ein Ergebnis, aber kein Name' },
  );
}

/** A separator inside a name, or a decimal comma, pushes figures beyond the header's last column. */
export function insistOnWidth(row: Row, width: number): void {
  if (row.length <= width || !row.slice(width).some((cell) => isNumber(cell) || looksLikeScore(cell))) return;
  throw new CellFault('too-many-cells', {
    en: 'there are more cells than the header has columns; put a name that holds the separator in quotation marks',
    de: 'Sie hat mehr Zellen als die Kopfzeile Spalten; setz einen Namen, der das Trennzeichen enthält, in Anführungszeichen',
  });
}

export function readRow(row: Row, columns: Columns, book: NameBook): RowReading {
  const names = namesIn(row, columns);
  const hasScore = holdsScore(row, columns);
  const isBye = BYE.test(names.home) || BYE.test(names.away);
  if (isBye && !hasScore) return { kind: 'nothing' };
  const isName = (cell: string): boolean => holdsName(cell) && !/^[-–—?]$/.test(cell);
  if (!isName(names.home) || !isName(names.away)) {
    return withoutTwoNames(
      row,
      columns,
      bySide((side) => (isName(names[side]) ? names[side] : '')),
    );
  }
  if (isBye || isNoPairing(names, hasScore)) return { kind: 'other', text: `${names.home} – ${names.away}` };
  const goals = goalsIn(row, columns);
  const players = bySide((side) => book.enter(names[side]));
  if (players.home !== players.away) return { kind: 'fixture', players, goals };
  throw new CellFault('plays-himself', {
    en: `“${excerpt(names.home)}” is on both sides, and nobody plays against himself`,
    de: `„${excerpt(names.home)}“ steht auf beiden Seiten, und niemand spielt gegen sich selbst`,
  });
}

/** The number in "3", "3.0", "3. Spieltag" or "Round 3"; undefined for "Semi-final" or "Round of 16". */
export function roundNumber(label: string): number | undefined {
  const plain = label.slice(0, 60).normalize('NFKC');
  const number =
    ROUND_HEADING.test(plain) || /^\d+\.$/.test(plain)
      ? Number.parseInt(plain.replace(/^\D+/, ''), 10)
      : numberIn(plain);
  return number !== undefined && Number.isInteger(number) && number >= 1 && number <= 100_000 ? number : undefined;
}
