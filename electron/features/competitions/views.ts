import { isDate } from '../../../core/club/competitions/consistency/values.ts';
import { formatOf } from '../../../core/club/competitions/formats/registry.ts';
import { type HistoryEntry, historyEntry } from '../../../core/club/competitions/history.ts';
import { isOpenEnded } from '../../../core/club/competitions/progress.ts';
import { isImported, setupSchema } from '../../../core/club/competitions/setup.ts';
import { peopleAtTables } from '../../../core/club/competitions/state/players.ts';
import { stateOf } from '../../../core/club/competitions/state/state.ts';
import type { CompetitionData } from '../../../core/club/competitions/views/competition-data.ts';
import { fairPlayRows } from '../../../core/club/competitions/views/fair-play.ts';
import { formatName } from '../../../core/club/competitions/views/labels.ts';
import { matchDayView } from '../../../core/club/competitions/views/match-day.ts';
import { overviewOf } from '../../../core/club/competitions/views/overview.ts';
import type {
  CompetitionSummary,
  CompetitionView,
  FairPlayRow,
  MatchDayView,
} from '../../../core/club/competitions/views/types.ts';
import { refusal } from '../../../core/refusal.ts';
import { clubDay } from '../../../db/club-details.ts';
import { clockOf } from '../../../db/competitions/clocks.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { damageOf, knownDamage, unlessDamaged } from '../../../db/competitions/damage.ts';
import { competitionsInHall, competitionsOfEvent } from '../../../db/competitions/events.ts';
import { changesUntil, createdAt, currentVersion, lastChange } from '../../../db/competitions/history.ts';
import { sameDayCompetitions } from '../../../db/competitions/same-day.ts';
import { loadCompetition, parseFacts } from '../../../db/competitions/store.ts';
import { type SummaryRow, summaryRow, summaryRows } from '../../../db/competitions/summaries.ts';
import type { Db } from '../../../db/connection.ts';
import { foulsOfCompetition } from '../../../db/matches.ts';
import { eventView } from '../events/views.ts';

/** The list of competitions checks the newest, as long as they have no more than so many matches between them. */
const MATCHES_CHECKED_FOR_A_LIST = 3_000;

function summaryOf(db: Db, { name, setup: stored, archived, winners, ...row }: SummaryRow): CompetitionSummary {
  const parsed = unlessDamaged(() => parseFacts(row.id, setupSchema, stored));
  const setup = parsed && isDate(parsed.date) ? parsed : undefined;
  const mayBeOpenEnded = row.status !== 'finished' && setup?.stages.some((stage) => formatOf(stage).matchDay);
  return {
    ...row,
    isOpenEnded: (mayBeOpenEnded && unlessDamaged(() => isOpenEnded(loadCompetition(db, row.id)))) ?? false,
    name: name || `#${row.id}`,
    date: setup?.date ?? clubDay(db, createdAt(db, row.id)),
    format: setup ? formatName(setup.stages) : '',
    archived: archived === 1,
    imported: setup !== undefined && isImported(setup),
    ...(setup?.partOf && { partOf: setup.partOf }),
    winners: JSON.parse(winners),
    damage: setup ? knownDamage(db, row.id) : (damageOf(db, row.id) ?? refusal('inconsistent/unreadable').text),
  };
}

const allSummaries = (db: Db): CompetitionSummary[] => summaryRows(db).map((row) => summaryOf(db, row));

/** The undamaged competitions, each checked in full. It is for work that goes on to read them all, such as the website. */
export const listCompetitions = (db: Db): CompetitionSummary[] =>
  allSummaries(db).filter(({ id, damage }) => !damage && !damageOf(db, id));

/** Includes the damaged ones. To stay quick it checks only the newest, so damage in an old one shows once that has been opened. */
export function listWithDamaged(db: Db): CompetitionSummary[] {
  let left = MATCHES_CHECKED_FOR_A_LIST;
  return allSummaries(db).map((summary) => {
    if (summary.damage || summary.total > left) return summary;
    left -= summary.total + summary.entrantCount;
    return { ...summary, damage: damageOf(db, summary.id) };
  });
}

export const competitionSummary = (db: Db, id: number): CompetitionSummary => summaryOf(db, summaryRow(db, id));

export function historyOf(db: Db, id: number, limit: number): HistoryEntry[] {
  const { playersById } = loadData(db, id);
  return changesUntil(db, id, (_, count) => count === limit).map((change) => historyEntry(change, playersById));
}

export function competitionView(db: Db, id: number): CompetitionView {
  const [data, last, version] = [loadData(db, id), lastChange(db, id), currentVersion(db, id)];
  return {
    ...competitionSummary(db, id),
    ...overviewOf(data),
    event: eventView(db, id),
    lastChange: last && historyEntry(last, data.playersById),
    version,
  };
}

export const fairPlayTable = (db: Db, id: number): FairPlayRow[] =>
  fairPlayRows(loadData(db, id), foulsOfCompetition(db, id));

/** The organiser's screen lists no more of the next matches and the latest results, so that its answer stays small. */
const MOST_LISTED = 8;

function calledInBoth(db: Db, { state, playersById }: CompetitionData, now: number): MatchDayView['calledInBoth'] {
  const [own, event] = [new Set(peopleAtTables(state)), competitionsOfEvent(db, state.competition.id)];
  return sameDayCompetitions(db, state.competition, now).flatMap((other) => {
    const both = event.includes(other.id) ? [] : peopleAtTables(stateOf(other)).filter((id) => own.has(id));
    const players = both.flatMap((id) => playersById.get(id) ?? []);
    return players.length > 0 ? { id: other.id, name: other.setup.name, players } : [];
  });
}

/** The competitions that share a hall with this one, in their order. One that is archived is alone. */
export function hallData(db: Db, data: CompetitionData): CompetitionData[] {
  const [{ id }, ids] = [data.state.competition, competitionsInHall(db, data.state.competition.id)];
  return ids.includes(id) ? ids.map((one) => (one === id ? data : loadData(db, one))) : [data];
}

export function matchDay(db: Db, id: number, now: number): MatchDayView {
  const data = loadData(db, id);
  const view = matchDayView(data, clockOf(db, id), now, { event: hallData(db, data), most: MOST_LISTED });
  return { ...view, calledInBoth: calledInBoth(db, data, now) };
}
