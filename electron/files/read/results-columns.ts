import { Refusal } from '../../../core/refusal.ts';
import { filledCells, type Row } from './grid.ts';
import { recogniseHeading, SCORE_ROLES } from './headings.ts';
import {
  columnsOf,
  isNumber,
  type Layout,
  layoutByCells,
  layoutByHeader,
  mostly,
  namesBothSides,
  sampleBelow,
} from './layout.ts';
import { type Cause, excerpt, type Place, remarkAt } from './remarks.ts';
import { looksLikeScore } from './score.ts';

const missing = (en: string, de: string): Cause => ({
  code: 'column-missing',
  en: `the header has no column for ${en}`,
  de: `In der Kopfzeile fehlt die Spalte für ${de}`,
});

const MISSING = {
  home: missing('the home side, such as “Home”', 'die Heimseite, etwa „Heim“'),
  away: missing('the away side, such as “Away”', 'die Gastseite, etwa „Gast“'),
  homeGoals: missing('the home side’s goals, such as “Home goals”', 'die Tore der Heimseite, etwa „Heimtore“'),
  awayGoals: missing('the away side’s goals, such as “Away goals”', 'die Tore der Gastseite, etwa „Gasttore“'),
  score: missing(
    'the score; call it “Result”, or “Home goals” and “Away goals”, even if it is still empty',
    'das Ergebnis; nenne sie „Ergebnis“ oder „Heimtore“ und „Gasttore“, auch wenn sie noch leer ist',
  ),
};

/** The layout of rows that are meant as results, even if a column is missing. */
export function resultsLayout(rows: readonly Row[]): Layout | undefined {
  const layout = layoutByHeader(rows);
  if (!layout) return layoutByCells(rows);
  if (namesBothSides(layout.columns)) return layout;
  const { home, away, homeGoals, awayGoals } = layout.columns;
  const isPartial = [home, away, homeGoals, awayGoals].some((column) => column !== undefined);
  return isPartial && filledCells(rows[layout.headerAt] ?? []).length > 1 ? layout : layoutByCells(rows);
}

/** A list of fixtures needs no score column, unless one whose heading we do not know may be it. */
function mayHoldScores(rows: readonly Row[], { headerAt, columns }: Layout): boolean {
  const figures = columnsOf(sampleBelow(rows, headerAt), (cell) => isNumber(cell) || looksLikeScore(cell));
  return figures.some((column) => !Object.values(columns).includes(column));
}

function missingColumn(rows: readonly Row[], layout: Layout): Cause | undefined {
  const { home, homeGoals, awayGoals, score } = layout.columns;
  if (!namesBothSides(layout.columns)) return home === undefined ? MISSING.home : MISSING.away;
  if (homeGoals === undefined && awayGoals !== undefined) return MISSING.homeGoals;
  if (homeGoals !== undefined && awayGoals === undefined) return MISSING.awayGoals;
  return homeGoals === undefined && score === undefined && mayHoldScores(rows, layout) ? MISSING.score : undefined;
}

/** Two lists side by side, or both legs in one row: reading only the first would lose the other. */
function repeatedColumn(rows: readonly Row[], { headerAt, columns }: Layout): Cause | undefined {
  const header = rows[headerAt] ?? [];
  const headings = SCORE_ROLES.map((role) => header[columns[role] ?? -1]).filter(Boolean);
  const twin = columnsOf(sampleBelow(rows, headerAt), (cell) => isNumber(cell) || looksLikeScore(cell)).find(
    (column) => !Object.values(columns).includes(column) && headings.includes(header[column]),
  );
  if (twin === undefined) return undefined;
  const heading = excerpt(header[twin] ?? '');
  return {
    code: 'column-repeated',
    en: `“${heading}” stands over more than one score; put the matches below each other, one to a row`,
    de: `„${heading}“ steht über mehr als einem Ergebnis; schreib die Spiele untereinander, eines pro Zeile`,
  };
}

export function insistOnColumns(rows: readonly Row[], layout: Layout, header: Place): void {
  const cause = missingColumn(rows, layout) ?? repeatedColumn(rows, layout);
  if (cause) throw new Refusal(cause.code, remarkAt(header, cause).text);
}

const GAME_POINTS_UNREAD: Cause = {
  code: 'game-points-unread',
  en: 'game points are not imported, so the goals decide each meeting',
  de: 'Spielpunkte werden nicht importiert, daher entscheiden die Tore jede Begegnung',
};

const AWAY_SIDE_FIRST: Cause = {
  code: 'away-side-first',
  en: 'the away side stands first, but each score is read with the home side’s goals first',
  de: 'Der Gast steht vorn, in jedem Ergebnis gilt aber die erste Zahl als Tore der Heimseite',
};

function rivalScore(rows: readonly Row[], { headerAt, columns }: Layout): Cause | undefined {
  const header = rows[headerAt] ?? [];
  const rival = columnsOf(sampleBelow(rows, headerAt), looksLikeScore).find((column) => {
    const role = recogniseHeading(header[column] ?? '')?.role;
    return column !== columns.score && (role === 'score' || role === 'goals');
  });
  if (rival === undefined || columns.score === undefined) return undefined;
  const [read, unread] = [columns.score, rival].map((column) => excerpt(header[column] ?? ''));
  return {
    code: 'score-unread',
    en: `the score is read from “${read}”, and not from “${unread}”`,
    de: `Das Ergebnis wird aus „${read}“ gelesen, nicht aus „${unread}“`,
  };
}

/** Where the header leaves room for another reading than the one that is taken. */
export function columnNotices(rows: readonly Row[], layout: Layout): Cause[] {
  const { home = 0, away = 0, score, homeGoals, gamePoints } = layout.columns;
  return [
    gamePoints !== undefined && mostly(sampleBelow(rows, layout.headerAt), gamePoints, isNumber) && GAME_POINTS_UNREAD,
    away < home && score !== undefined && homeGoals === undefined && AWAY_SIDE_FIRST,
    rivalScore(rows, layout),
  ].filter((cause) => !!cause);
}
