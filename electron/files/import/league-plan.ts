import type { ImportRequest } from '../../../core/api/files.ts';
import {
  type LeaguePreview,
  type PreviewFixture,
  type PreviewStanding,
  ROW_EFFECTS,
} from '../../../core/files/importing.ts';
import { DEFAULT_RULES, type Rules, withRules } from '../../../core/tournament/rules.ts';
import { standings } from '../../../core/tournament/standings.ts';
import { pairText } from '../../../core/tournament/wording.ts';
import type { BySide } from '../../../core/vocabulary.ts';
import { importLeague, updateLeague } from '../../../db/competitions/import-league.ts';
import type { Db } from '../../../db/connection.ts';
import type { Findings } from '../read/remarks.ts';
import type { ReadFixture } from '../read/results.ts';
import { matchFixtures, type RowMatch, swapped } from './match-fixtures.ts';
import type { StoredPairing, Target } from './target-league.ts';

type Match = RowMatch<ReadFixture, StoredPairing>;

export interface LeaguePlan {
  readonly preview: LeaguePreview;
  /** Returns the league's id. */
  store(db: Db, now: number): number;
}

const MOST_PREVIEWED = 1_000;

/** As the row has the sides. */
const storedGoals = ({ stored, isSwapped }: Match): BySide<number> | null =>
  isSwapped ? swapped(stored?.goals ?? null) : (stored?.goals ?? null);

function previewFixture(match: Match): PreviewFixture {
  const { place, home, away, goals, round = null, date = null } = match.row;
  return {
    row: place.row,
    round,
    date,
    home,
    away,
    goals,
    effect: match.effect,
    stored: match.effect === 'differs' ? storedGoals(match) : null,
  };
}

function tableOf(rows: readonly ReadFixture[], rules: Rules): PreviewStanding[] {
  const names = [...new Set(rows.flatMap(({ home, away }) => [home, away]))];
  const meetings = rows.flatMap(({ home, away, goals }) => (goals && home !== away ? { home, away, goals } : []));
  return standings(names, meetings, rules).map(({ id, rank, played, goalsFor, goalsAgainst, points }) => ({
    rank,
    name: id,
    played,
    goalsFor,
    goalsAgainst,
    points,
  }));
}

function reportConflict(match: Match, findings: Findings): void {
  const { place, home, away, goals } = match.row;
  const [inFile, inLeague] = [goals, storedGoals(match)].map((score) => score && pairText(score));
  findings.problem(place, {
    code: 'result-differs',
    en: `${home} – ${away} is ${inFile} in the file but ${inLeague} in the league; choose which results win`,
    de: `${home} – ${away} steht in der Datei ${inFile}, in der Liga aber ${inLeague}; wähle, welche Ergebnisse gelten`,
  });
}

/** `rows` hold the names that their players have in the club. */
export function planLeague(
  rows: readonly ReadFixture[],
  target: Target,
  request: ImportRequest,
  findings: Findings,
): LeaguePlan {
  const { name, league, fixtures } = target;
  const rules = withRules(league?.setup.rules ?? DEFAULT_RULES, request.rules);
  const matches = matchFixtures(rows, fixtures);
  const { differs = [], filled = [], added = [], unchanged = [] } = Object.groupBy(matches, ({ effect }) => effect);
  const byEffect = { differs, filled, added, unchanged };
  // If the file is the same as before, it is the league that has been corrected since.
  const conflicts = request.conflicts ?? (target.knowsFile ? 'stored' : null);
  if (conflicts === null) for (const match of differs) reportConflict(match, findings);
  const results = [...filled, ...(conflicts === 'file' ? differs : [])].flatMap(({ row, stored, isSwapped }) => {
    const goals = isSwapped ? swapped(row.goals) : row.goals;
    return stored && goals ? { fixtureId: stored.id, goals, date: row.date } : [];
  });
  return {
    preview: {
      name,
      existingId: league?.id ?? null,
      rules,
      results: rows.filter(({ goals }) => goals).length,
      effects: { differs: differs.length, filled: filled.length, added: added.length, unchanged: unchanged.length },
      notInFile: fixtures.length - (rows.length - added.length),
      conflicts,
      fixtures: ROW_EFFECTS.flatMap((effect) => byEffect[effect].slice(0, MOST_PREVIEWED))
        .slice(0, MOST_PREVIEWED)
        .map(previewFixture),
      standings: tableOf(rows, rules),
    },
    store(db, now) {
      if (!league) return importLeague(db, { name, rules, rows, now });
      updateLeague(db, { id: league.id, rules, results, rows: added.map(({ row }) => row), now });
      return league.id;
    },
  };
}
