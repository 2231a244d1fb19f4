import type { Rules } from '../../core/club/competitions/rules.ts';
import type { CompetitionData } from '../../core/club/competitions/views/competition-data.ts';
import { fixturePage } from '../../core/club/competitions/views/rounds.ts';
import { crossTableViews, tableViews } from '../../core/club/competitions/views/tables.ts';
import type { SheetMaker } from './compose.ts';
import { crossTableShapes } from './sheets/cross-table.ts';
import { fixtureShapes, roundGroups } from './sheets/results.ts';
import { standingsShapes } from './sheets/standings.ts';

/** The sheets that need nothing but the results, so that a file which was never stored has them too. */
export function leagueSheets(
  sheet: CompetitionData,
  rules: Rules,
): Record<'standings' | 'cross-table' | 'results', SheetMaker> {
  return {
    standings: (language) => standingsShapes(tableViews(sheet), rules, language),
    'cross-table': (language) => crossTableShapes(crossTableViews(sheet), language),
    results: (language) => fixtureShapes(roundGroups(fixturePage(sheet).rounds, language), rules, language),
  };
}
