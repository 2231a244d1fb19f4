import { Refusal } from '../../../core/refusal.ts';
import { filledCells, type Row } from './grid.ts';
import {
  columnsOf,
  isNumber,
  type Layout,
  layoutByCells,
  layoutByHeader,
  namesBothSides,
  sampleBelow,
} from './layout.ts';
import { type Cause, type Place, remarkAt } from './remarks.ts';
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

export function insistOnColumns(rows: readonly Row[], layout: Layout, header: Place): void {
  const cause = missingColumn(rows, layout);
  if (cause) throw new Refusal(cause.code, remarkAt(header, cause).text);
}
