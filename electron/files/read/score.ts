import { MAX_GOALS } from '../../../core/tournament/score.ts';
import type { BySide } from '../../../core/vocabulary.ts';
import { CellFault, excerpt } from './remarks.ts';

const DASH = '[-‐‑‒–—−]';
const NOT_PLAYED = new RegExp(
  `^(?:(?:${DASH}|[:_?. ])*|vs?\\.?|gegen|tb[acd]|n/?a|null|none|nan|open|offen|pending|postponed|p-p|verlegt|verschoben|ausgefallen|cancell?ed|abgesagt|not played|nicht gespielt)$`,
  'i',
);
const SEPARATOR = `\\s*(?::|∶|${DASH}|zu)\\s*`;
const WALKOVER = '(?:w[./]? ?o\\.?|walk-?over|forfeit|awarded|kampflos|wertung|nicht angetreten)';
/** How the score came about: in extra time, by a golden goal, without play, or as a footnote says. */
const MANNER = `(?:\\(?(?:n\\.? ?v\\.?|a\\.?e\\.?t\\.?|ot|(?:n\\. ?)?g\\.?g\\.?|${WALKOVER})\\)?|\\*+)`;
/** The score at half-time, or of a shoot-out. Neither counts in a table. */
const ASIDE = `\\(\\d+${SEPARATOR}\\d+(?: ?(?:pens?\\.?|i\\. ?E\\.))?\\)`;
export const SCORE_PATTERN = `(\\d+)${SEPARATOR}(\\d+)(?:\\s*(?:${MANNER}|${ASIDE})){0,3}`;
const ONLY_WALKOVER = new RegExp(`^\\(?${WALKOVER}\\)?$`, 'i');
const SCORE = new RegExp(`^${SCORE_PATTERN}$`, 'i');
const NEGATIVE_SCORE = new RegExp(`^${DASH}\\d+${SEPARATOR}${DASH}?\\d|^\\d+${SEPARATOR}${DASH}\\d`);
const HALF_A_SCORE = new RegExp(`^(?:\\d{1,3}(?:${SEPARATOR}(?:${DASH}|[_?])?)?|(?:${DASH}|[_?])?${SEPARATOR}\\d+)$`);

/** 3:2 comes back from a spreadsheet as 03:02, 3:02:00 AM or 0.126, and 3-2 as 02. Mrz, 3/2/2024 or 45353. */
const CONVERTED =
  /^(?:0\d[:-]\d+|\d+[:-]0\d|\d+:\d\d(?::\d\d)?\s*[ap]m|\d+:\d\d:\d\d.*|\d+[./-]\d+[./-]\d*(?:[ T].*)?|\d+\/\d+|\d+[ .-]+\p{L}{3,9}\.?(?:[ .-]+\d+)?|\p{L}{3,9}[ .-]+\d+(?:,? \d+)?|\d{5}|[01][.,]\d{3,})$/iu;
const MONTH_OR_NO_WORD = /^\P{L}*(?:$|[ap]m$|T\d|jan|feb|m[aä]r|mrz|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])/iu;
const isConverted = (text: string): boolean => CONVERTED.test(text) && MONTH_OR_NO_WORD.test(text);

/** Without what people add so that a spreadsheet leaves a cell alone: `'3:2` and `="3:2"`. */
const bare = (cell: string): string =>
  cell
    .slice(0, 100)
    .normalize('NFKC')
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'|\p{Cf}/gu, '')
    .trim();

/** A number as a program may write it: 3, 3.0, 3,00 or 3e0. */
export function numberIn(cell: string): number | undefined {
  if (/^\d{1,9}$/.test(cell)) return Number(cell);
  const text = bare(cell).replace(new RegExp(`^${DASH}`), '-');
  return /^[-+]?\d+(?:[.,]\d+)?(?:e[-+]?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : undefined;
}

export const looksLikeScore = (cell: string): boolean => SCORE.test(bare(cell));
export const meansNotPlayed = (cell: string): boolean => NOT_PLAYED.test(bare(cell));

const negative = (text: string): CellFault =>
  new CellFault('score-negative', {
    en: `“${text}” is negative, and a score cannot be`,
    de: `„${text}“ ist negativ, das kann ein Ergebnis nicht sein`,
  });

const converted = (text: string): CellFault =>
  new CellFault('score-is-date', {
    en: `a spreadsheet has turned the score into a date or time, “${text}”; format the column as text and type it again`,
    de: `Die Tabellenkalkulation hat aus dem Ergebnis ein Datum oder eine Uhrzeit gemacht, „${text}“; formatiere die Spalte als Text und tippe es neu ein`,
  });

const half = (text: string): CellFault =>
  new CellFault('score-half', {
    en: `“${text}” is only half a score; give both sides’ goals, or neither`,
    de: `„${text}“ ist nur ein halbes Ergebnis; trag die Tore beider Seiten ein oder keine`,
  });

function insistOnMoreThanWalkover(cell: string): void {
  if (!ONLY_WALKOVER.test(bare(cell))) return;
  throw new CellFault('walkover-without-score', {
    en: `“${excerpt(cell)}” does not say who won; write the goals that the walkover counts for, such as 3:0`,
    de: `„${excerpt(cell)}“ sagt nicht, wer gewonnen hat; trag die Tore ein, mit denen das Spiel gewertet wird, etwa 3:0`,
  });
}

function goalsIn(cell: string): number {
  const goals = numberIn(cell);
  const text = excerpt(cell);
  if (goals !== undefined && goals < 0) throw negative(text);
  if (goals !== undefined && Number.isInteger(goals) && goals <= MAX_GOALS) return Math.abs(goals);
  if (isConverted(bare(cell))) throw converted(text);
  insistOnMoreThanWalkover(cell);
  throw new CellFault('goals-unreadable', {
    en: `“${text}” is not a number of goals, which is a whole number from 0 to ${MAX_GOALS}`,
    de: `„${text}“ ist keine Toranzahl, also keine ganze Zahl von 0 bis ${MAX_GOALS}`,
  });
}

/** A score in two cells; null when the fixture has none yet. */
export function scoreInCells(home: string, away: string): BySide<number> | null {
  const [homeOpen, awayOpen] = [meansNotPlayed(home), meansNotPlayed(away)];
  if (homeOpen && awayOpen) return null;
  if (homeOpen || awayOpen) {
    goalsIn(homeOpen ? away : home);
    throw half(excerpt(`${home}:${away}`));
  }
  return { home: goalsIn(home), away: goalsIn(away) };
}

/** A score in one cell; null when the fixture has none yet. */
export function scoreInCell(cell: string): BySide<number> | null {
  const text = bare(cell);
  if (NOT_PLAYED.test(text)) return null;
  if (isConverted(text)) throw converted(excerpt(cell));
  const [, home, away] = SCORE.exec(text) ?? [];
  if (home && away) return { home: goalsIn(home), away: goalsIn(away) };
  if (NEGATIVE_SCORE.test(text)) throw negative(excerpt(cell));
  if (HALF_A_SCORE.test(text)) throw half(excerpt(cell));
  insistOnMoreThanWalkover(cell);
  throw new CellFault('score-unreadable', {
    en: `“${excerpt(cell)}” is not a score such as 3:2`,
    de: `„${excerpt(cell)}“ ist kein Ergebnis wie 3:2`,
  });
}
