import type { ImportRequest } from '../../../core/api/files.ts';
import type { FixtureId } from '../../../core/club/competitions/competition.ts';
import type { AdjustmentsBySide } from '../../../core/club/competitions/listed-adjustments.ts';
import { type Listing, type Pairs, sidesIn } from '../../../core/club/competitions/listed-league.ts';
import { DEFAULT_RULES, type Rules, withRules } from '../../../core/club/competitions/rules.ts';
import { standings } from '../../../core/club/competitions/standings.ts';
import type { CompetitionView } from '../../../core/club/competitions/views/types.ts';
import {
  type ConflictChoice,
  type LeaguePreview,
  type PreviewFixture,
  type PreviewStanding,
  ROW_EFFECTS,
  type RowEffect,
} from '../../../core/files/importing.ts';
import { listedScoreText } from '../../../core/files/score-text.ts';
import { leaderOf, SIDES } from '../../../core/vocabulary.ts';
import type { Findings } from '../read/findings.ts';
import type { ReadFixture } from '../read/read-fixture.ts';
import type { Place } from '../read/remarks.ts';
import { matchFixtures, type RowMatch } from './match-fixtures.ts';
import { type Pairing, turned } from './pairing.ts';
import { changedAdjustments, type LeagueSides } from './sides.ts';

export interface StoredPairing extends Pairing {
  readonly id: FixtureId;
}

/** The league that a file's results would go into. */
export interface TargetLeague {
  readonly name: string;
  /** Null when it is still to be created. */
  readonly league: CompetitionView | null;
  readonly fixtures: readonly StoredPairing[];
  /** The same file has been imported into this league before. */
  readonly knowsFile: boolean;
}

interface PlannedRow extends RowMatch<ReadFixture, StoredPairing> {
  readonly key: string;
  /** Only for a row that disagrees with the league; null until the user has chosen. */
  readonly choice?: ConflictChoice | null;
}

export interface LeagueChanges extends Listing {
  readonly name: string;
  readonly rules: Rules;
  /** Only in doubles. */
  readonly pairs?: Pairs;
}

export interface LeaguePlan {
  readonly preview: LeaguePreview;
  readonly changes: LeagueChanges;
  /** Names in the file whose stored fixture has a different name in their place. */
  readonly replacing: readonly { readonly name: string; readonly into: string }[];
}

const MOST_PREVIEWED = 1_000;

/** The stored fixture, with its sides in the order of the row. */
const storedAsRow = ({ stored, isSwapped }: PlannedRow): Pairing | undefined =>
  stored && isSwapped ? turned(stored) : stored;

function previewFixture(planned: PlannedRow): PreviewFixture {
  const { row, key, effect, choice } = planned;
  const { place, round = null, date = null, ...pairing } = row;
  const stored = storedAsRow(planned);
  const conflict = stored && choice !== undefined ? { stored, choice } : null;
  return { ...pairing, key, row: place.row, round, date, effect, conflict };
}

function tableOf(rows: readonly ReadFixture[], rules: Rules, adjusted: AdjustmentsBySide): PreviewStanding[] {
  const meetings = rows.flatMap(({ home, away, goals, shootOut, decidedBy }) => {
    const level = decidedBy === 'walkover' ? ('nobody' as const) : ('draw' as const);
    return goals && home !== away ? { home, away, goals, winner: leaderOf(shootOut ?? goals) ?? level } : [];
  });
  const adjustmentOf = (name: string): number => adjusted.get(name)?.reduce((sum, { points }) => sum + points, 0) ?? 0;
  return standings(sidesIn(rows), meetings, rules, adjustmentOf).map((row) => {
    const { id, rank, played, goalsFor, goalsAgainst, points } = row;
    return { rank, name: id, played, goalsFor, goalsAgainst, points };
  });
}

function reportConflict(planned: PlannedRow, findings: Findings): void {
  const { row, effect, key } = planned;
  const stored = storedAsRow(planned) ?? row;
  const values = {
    home: row.home,
    away: row.away,
    inFile: listedScoreText(row),
    inLeague: listedScoreText(stored),
    key,
  };
  if (effect === 'differs') findings.problem(row.place, 'result-differs', values);
  else findings.problem(row.place, 'row-resembles', { ...values, storedHome: stored.home, storedAway: stored.away });
}

/** A cross table has several fixtures in one row. */
export function keyMaker(): (place: Place) => string {
  let [last, count] = ['', 0];
  return ({ row, worksheet }) => {
    const key = worksheet === null ? String(row) : `${worksheet}!${row}`;
    [last, count] = [key, key === last ? count + 1 : 1];
    return count > 1 ? `${key}.${count}` : key;
  };
}

/** Counts the rows by what they do, and lists the first of them. */
export function listedByEffect<Row extends { readonly effect: RowEffect }>(
  rows: readonly Row[],
): Pick<LeaguePreview, 'effects'> & { fixtures: Row[] } {
  const byEffect = Map.groupBy(rows, ({ effect }) => effect);
  const count = (effect: RowEffect): number => byEffect.get(effect)?.length ?? 0;
  const first = (effect: RowEffect): Row[] => byEffect.get(effect)?.slice(0, MOST_PREVIEWED) ?? [];
  return {
    effects: {
      differs: count('differs'),
      resembles: count('resembles'),
      filled: count('filled'),
      moved: count('moved'),
      added: count('added'),
      unchanged: count('unchanged'),
    },
    fixtures: ROW_EFFECTS.flatMap(first).slice(0, MOST_PREVIEWED),
  };
}

function changesOf(planned: readonly PlannedRow[]): Pick<LeagueChanges, 'rewritten' | 'added'> {
  const rewritten = planned.flatMap(({ row, stored, isSwapped, effect, choice }) => {
    if (!stored || !(effect === 'filled' || effect === 'moved' || choice === 'file')) return [];
    const listed = isSwapped ? turned(row) : row;
    // A row that only moves a fixture, or only corrects a name, leaves its result as the league has it.
    const { goals, decidedBy, shootOut, start } = effect === 'moved' || !row.goals ? stored : listed;
    return { fixtureId: stored.id, row: { ...listed, goals, decidedBy, shootOut, start } };
  });
  return {
    rewritten,
    added: planned.flatMap(({ row, effect, choice }) => (effect === 'added' || choice === 'both' ? row : [])),
  };
}

/** The names in `rows` must already be those that the players have in the club. */
export function planLeague(
  rows: readonly ReadFixture[],
  sides: LeagueSides,
  target: TargetLeague,
  request: ImportRequest,
  findings: Findings,
): LeaguePlan {
  const { name, league, fixtures, knowsFile } = target;
  const rules = withRules(league?.setup.rules ?? DEFAULT_RULES, request.rules);
  // If this file was imported before, a difference is a later correction in the app, which should stay.
  const conflicts = request.conflicts ?? (knowsFile ? 'stored' : null);
  const keyOf = keyMaker();
  const planned = matchFixtures(rows, fixtures).map((match): PlannedRow => {
    const key = keyOf(match.row.place);
    const disagrees = match.effect === 'differs' || match.effect === 'resembles';
    const effect = knowsFile && match.effect === 'moved' ? 'unchanged' : match.effect;
    return { ...match, key, effect, choice: disagrees ? (request.rowConflicts?.[key] ?? conflicts) : undefined };
  });
  for (const row of planned) if (row.choice === null) reportConflict(row, findings);
  const listed = listedByEffect(planned);
  const changes = changesOf(planned);
  const adjusted = rows.length > 0 ? changedAdjustments(request.adjustments, sides, league) : new Map();
  return {
    preview: {
      name,
      existingId: league?.id ?? null,
      isDrawn: false,
      version: league?.version ?? null,
      rules,
      results: rows.filter(({ goals }) => goals).length,
      effects: listed.effects,
      notInFile: fixtures.length - (rows.length - changes.added.length),
      conflicts,
      fixtures: listed.fixtures.map(previewFixture),
      standings: tableOf(rows, rules, adjusted),
    },
    changes: { name, rules, pairs: sides.pairs, adjusted, ...changes },
    replacing: planned
      .filter(({ effect }) => effect === 'resembles')
      .flatMap((one) => {
        const stored = storedAsRow(one) ?? one.row;
        return SIDES.flatMap((side) =>
          stored[side] === one.row[side] ? [] : { name: one.row[side], into: stored[side] },
        );
      }),
  };
}
