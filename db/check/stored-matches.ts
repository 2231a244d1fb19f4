import type { MatchFacts, ReportFacts } from '../../core/club/competitions/consistency/match.ts';
import { demand } from '../../core/club/competitions/consistency/values.ts';
import type { Score } from '../../core/club/competitions/score.ts';
import { minuteOf } from '../../core/game/rules/terms.ts';
import type { Side } from '../../core/vocabulary.ts';
import type { Db } from '../connection.ts';
import { matchesOfCompetition } from '../matches.ts';
import { statement } from '../statement.ts';

export type StoredFacts = MatchFacts & { readonly score: Score };

type Figure = Exclude<keyof ReportFacts, 'seconds' | 'goals'>;
type SideRow = Record<Figure | 'seconds', number> & { side: Side };
type GoalRow = { side: Side; second: number; position: number };

/** The rows of a table, by their match. */
function rowsOf<Row>(db: Db, competitionId: number | null, columns: string, from: string): Map<number, Row[]> {
  const rows = statement<[number | null], Row & { matchId: number }>(
    db,
    `SELECT match_id AS matchId, ${columns} FROM ${from} JOIN matches ON matches.id = match_id WHERE competition_id IS ?`,
  );
  return Map.groupBy(rows.all(competitionId), ({ matchId }) => matchId);
}

function reportOf(sides: readonly SideRow[], goals: readonly GoalRow[]): ReportFacts {
  const [home, away] = [sides.find(({ side }) => side === 'home'), sides.find(({ side }) => side === 'away')];
  demand(home && away, 'row', { part: 'report_sides' });
  // A replay is asked for by its goal's position.
  const areNumbered = goals.every(({ position }) => position >= 0 && position < goals.length);
  demand(areNumbered, 'row', { part: 'goals' });
  const both = (figure: Figure): ReportFacts[Figure] => ({ home: home[figure], away: away[figure] });
  return {
    seconds: home.seconds,
    goals: goals.map(({ side, second }) => ({ side, second, minute: minuteOf(second) })),
    shots: both('shots'),
    saves: both('saves'),
    corners: both('corners'),
    placingKicks: both('placingKicks'),
    colourKept: both('colourKept'),
  };
}

/** The matches that count in a competition, or with null the friendlies, by id. It reads no replay. */
export function storedMatches(
  db: Db,
  competitionId: number | null,
  which = { withReplaced: false },
): Map<number, StoredFacts> {
  const fouls = rowsOf<{ side: Side }>(db, competitionId, 'side', 'fouls');
  const goals = rowsOf<GoalRow>(db, competitionId, 'side, second, position', 'goals');
  const sides = rowsOf<SideRow>(
    db,
    competitionId,
    'side, seconds, shots, saves, corners, placing_kicks AS placingKicks, colour_kept AS colourKept',
    'reports JOIN report_sides USING (match_id)',
  );
  return new Map(
    matchesOfCompetition(db, competitionId, which).map(({ id, players, score, playedAt, origin }) => {
      const hasReport = origin === 'screen' && (sides.has(id) || goals.has(id));
      const report = hasReport ? reportOf(sides.get(id) ?? [], goals.get(id) ?? []) : null;
      return [id, { players, score, playedAt, fouls: fouls.get(id) ?? [], report }];
    }),
  );
}
