import type { Setup } from '../../core/tournament/competition.ts';
import { type ClockAction, type HallClock, NEW_CLOCK, operateClock } from '../../core/tournament/hall-clock.ts';
import { fairPlayRows, type MatchFoul } from '../../core/tournament/views/fair-play.ts';
import { formatName } from '../../core/tournament/views/labels.ts';
import { matchDayView } from '../../core/tournament/views/match-day.ts';
import { overviewOf } from '../../core/tournament/views/overview.ts';
import type {
  CompetitionSummary,
  CompetitionView,
  FairPlayRow,
  MatchDayView,
} from '../../core/tournament/views/types.ts';
import type { Db } from '../connection.ts';
import { lastChange } from './history.ts';
import { openSheet } from './sheet.ts';
import { unknownCompetition } from './store.ts';

type SummaryRow = Omit<CompetitionSummary, 'format' | 'archived' | 'imported' | 'winners'> & {
  readonly setup: string;
  readonly archived: number;
  readonly winners: string;
};

const SELECT_SUMMARIES = `
  SELECT id, name, date, setup, status, archived, entrant_count AS entrantCount, played, total, (
    SELECT json_group_array(coalesce(team_name, (
      SELECT players.name FROM entrant_players JOIN players ON players.id = player_id
      WHERE entrant_players.competition_id = entrants.competition_id AND entrant_id = entrants.id)))
    FROM entrants INDEXED BY winners WHERE competition_id = competitions.id AND place = 1 AND status = 'finished'
  ) AS winners FROM competitions`;

function summaryOf({ setup, archived, winners, ...row }: SummaryRow): CompetitionSummary {
  const { stages, imported }: Setup = JSON.parse(setup);
  return { ...row, format: formatName(stages), archived: archived === 1, imported, winners: JSON.parse(winners) };
}

export const listCompetitions = (db: Db): CompetitionSummary[] =>
  db.prepare<[], SummaryRow>(`${SELECT_SUMMARIES} ORDER BY date DESC, id DESC`).all().map(summaryOf);

export function competitionSummary(db: Db, id: number): CompetitionSummary {
  const row = db.prepare<[number], SummaryRow>(`${SELECT_SUMMARIES} WHERE id = ?`).get(id);
  if (!row) throw unknownCompetition(id);
  return summaryOf(row);
}

export const competitionView = (db: Db, id: number): CompetitionView => ({
  ...competitionSummary(db, id),
  ...overviewOf(openSheet(db, id)),
  lastChange: lastChange(db, id),
});

export function fairPlayTable(db: Db, id: number): FairPlayRow[] {
  const fouls = db.prepare<[number], MatchFoul>(
    'SELECT match_id AS matchId, side, kind FROM matches JOIN fouls ON match_id = matches.id WHERE competition_id = ?',
  );
  return fairPlayRows(openSheet(db, id), fouls.all(id));
}

function clockOf(db: Db, id: number): HallClock {
  const stored = db.prepare<[number], string | null>('SELECT clock FROM competitions WHERE id = ?').pluck().get(id);
  if (stored === undefined) throw unknownCompetition(id);
  return stored === null ? NEW_CLOCK : JSON.parse(stored);
}

export const matchDay = (db: Db, id: number, now: number): MatchDayView =>
  matchDayView(openSheet(db, id), clockOf(db, id), now);

/** The clock is no part of the history: undoing a result must not turn it back. */
export function setClock(
  db: Db,
  id: number,
  action: ClockAction,
  halfSeconds: number | undefined,
  now: number,
): HallClock {
  const before = clockOf(db, id);
  const isNewLength = halfSeconds !== undefined && halfSeconds !== before.halfSeconds;
  const clock = operateClock(isNewLength ? { ...NEW_CLOCK, halfSeconds } : before, action, now);
  db.prepare('UPDATE competitions SET clock = ? WHERE id = ?').run(JSON.stringify(clock), id);
  return clock;
}
