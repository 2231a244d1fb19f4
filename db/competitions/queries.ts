import { hallClockSchema } from '../../core/club/competitions/consistency/clock.ts';
import { isDate } from '../../core/club/competitions/consistency/values.ts';
import { type ClockAction, type HallClock, NEW_CLOCK, operateClock } from '../../core/club/competitions/hall-clock.ts';
import { historyText } from '../../core/club/competitions/history.ts';
import { setupSchema } from '../../core/club/competitions/setup.ts';
import type { CompetitionData } from '../../core/club/competitions/views/competition-data.ts';
import { fairPlayRows, type MatchFoul } from '../../core/club/competitions/views/fair-play.ts';
import { formatName } from '../../core/club/competitions/views/labels.ts';
import { matchDayView } from '../../core/club/competitions/views/match-day.ts';
import { overviewOf } from '../../core/club/competitions/views/overview.ts';
import type {
  CompetitionSummary,
  CompetitionView,
  FairPlayRow,
  HistoryEntry,
  MatchDayView,
} from '../../core/club/competitions/views/types.ts';
import { calendarDay } from '../../core/notation.ts';
import { refusal } from '../../core/refusal.ts';
import type { Db } from '../connection.ts';
import { loadData } from './competition-data.ts';
import { damageOf, knownDamage, unlessDamaged } from './damage.ts';
import type { LoggedChange } from './history.ts';
import { changesUntil, createdAt, lastChange } from './history.ts';
import { parseFacts } from './store.ts';

type SummaryRow = Pick<CompetitionSummary, 'id' | 'status' | 'entrantCount' | 'played' | 'total'> & {
  readonly name: string | null;
  readonly setup: string;
  readonly archived: number;
  readonly winners: string;
};

/** The list of competitions checks the newest, as long as they have no more than so many matches between them. */
const MATCHES_CHECKED_FOR_A_LIST = 3_000;

const SELECT_SUMMARIES = `
  SELECT id, name, setup, status, archived, entrant_count AS entrantCount, played, total, (
    SELECT json_group_array(coalesce(team_name, (
      SELECT group_concat(players.name, ' / ' ORDER BY position) FROM entrant_players JOIN players ON players.id = player_id
      WHERE entrant_players.competition_id = entrants.competition_id AND entrant_id = entrants.id)))
    FROM entrants INDEXED BY winners WHERE competition_id = competitions.id AND place = 1 AND status = 'finished'
  ) AS winners FROM competitions WHERE deleted_at IS NULL`;

function summaryOf(db: Db, { name, setup: stored, archived, winners, ...row }: SummaryRow): CompetitionSummary {
  const parsed = unlessDamaged(() => parseFacts(row.id, setupSchema, stored));
  const setup = parsed && isDate(parsed.date) ? parsed : undefined;
  return {
    ...row,
    name: name || `#${row.id}`,
    date: setup?.date ?? calendarDay(createdAt(db, row.id)),
    format: setup ? formatName(setup.stages) : '',
    archived: archived === 1,
    imported: setup?.imported ?? false,
    winners: JSON.parse(winners),
    damage: setup ? knownDamage(db, row.id) : (damageOf(db, row.id) ?? refusal('inconsistent/unreadable').text),
  };
}

const allSummaries = (db: Db): CompetitionSummary[] =>
  db
    .prepare<[], SummaryRow>(`${SELECT_SUMMARIES} AND career_id IS NULL ORDER BY date DESC, id DESC`)
    .all()
    .map((row) => summaryOf(db, row));

/** The sound ones, each checked whole: for whatever goes on to read them all, such as the website. */
export const listCompetitions = (db: Db): CompetitionSummary[] =>
  allSummaries(db).filter(({ id, damage }) => !damage && !damageOf(db, id));

/** With the damaged ones. It must be quick in a club of any size, so older damage shows once something has met it. */
export function listWithDamaged(db: Db): CompetitionSummary[] {
  let left = MATCHES_CHECKED_FOR_A_LIST;
  return allSummaries(db).map((summary) => {
    if (summary.damage || summary.total > left) return summary;
    left -= summary.total + summary.entrantCount;
    return { ...summary, damage: damageOf(db, summary.id) };
  });
}

export function competitionSummary(db: Db, id: number): CompetitionSummary {
  const row = db.prepare<[number], SummaryRow>(`${SELECT_SUMMARIES} AND id = ?`).get(id);
  if (!row) throw refusal('unknown-competition', { id });
  return summaryOf(db, row);
}

function historyEntry(
  { playersById }: CompetitionData,
  { fact, undoes: _undoes, ...change }: LoggedChange,
): HistoryEntry {
  return { ...change, text: historyText(fact, playersById) };
}

export function historyOf(db: Db, id: number, limit: number): HistoryEntry[] {
  const data = loadData(db, id);
  return changesUntil(db, id, (_, count) => count === limit).map((change) => historyEntry(data, change));
}

export function competitionView(db: Db, id: number): CompetitionView {
  const [data, last] = [loadData(db, id), lastChange(db, id)];
  return { ...competitionSummary(db, id), ...overviewOf(data), lastChange: last && historyEntry(data, last) };
}

export function fairPlayTable(db: Db, id: number): FairPlayRow[] {
  const fouls = db.prepare<[number], MatchFoul>(
    'SELECT match_id AS matchId, side, kind FROM matches JOIN fouls ON match_id = matches.id WHERE competition_id = ?',
  );
  return fairPlayRows(loadData(db, id), fouls.all(id));
}

export function clockOf(db: Db, id: number): HallClock {
  const stored = db
    .prepare<[number], string | null>('SELECT clock FROM competitions WHERE id = ? AND deleted_at IS NULL')
    .pluck()
    .get(id);
  if (stored === undefined) throw refusal('unknown-competition', { id });
  return stored === null ? NEW_CLOCK : parseFacts(id, hallClockSchema, stored);
}

export const matchDay = (db: Db, id: number, now: number): MatchDayView =>
  matchDayView(loadData(db, id), clockOf(db, id), now);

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
