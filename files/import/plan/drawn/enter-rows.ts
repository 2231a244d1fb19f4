import { dequal } from 'dequal';
import { appointmentOf } from '../../../../core/club/competitions/calendar.ts';
import { dateFixture } from '../../../../core/club/competitions/changes/league.ts';
import { typeResult } from '../../../../core/club/competitions/changes/matches.ts';
import type { ClubRecords } from '../../../../core/club/competitions/changes/records.ts';
import { enterWalkover } from '../../../../core/club/competitions/changes/results.ts';
import { settle } from '../../../../core/club/competitions/changes/settle.ts';
import {
  type Competition,
  type Fixture,
  type FixtureId,
  isPlayed,
  withFixtures,
} from '../../../../core/club/competitions/competition.ts';
import { startIn } from '../../../../core/club/competitions/goals-of-start.ts';
import { withReturned } from '../../../../core/club/competitions/presence.ts';
import type { Appointment } from '../../../../core/club/competitions/setup.ts';
import { playersIn } from '../../../../core/club/competitions/state/players.ts';
import { stateOf } from '../../../../core/club/competitions/state/state.ts';
import type { CompetitionData } from '../../../../core/club/competitions/views/competition-data.ts';
import { pairText } from '../../../../core/club/competitions/wording.ts';
import type { PlayerId } from '../../../../core/club/people/player.ts';
import { Refusal, refusal } from '../../../../core/refusal.ts';
import { dayIn } from '../../../../core/time-zone.ts';
import { leaderOf, otherSide } from '../../../../core/vocabulary.ts';
import { turned } from '../pairing.ts';
import { isTurned, type ListedPairing, type PaperRow } from './meetings.ts';

/** Does to a fixture what typing its row would do. */

export interface RowToEnter {
  readonly row: PaperRow;
  readonly meeting: ListedPairing;
  /** Without it, only the row's date is taken. */
  readonly takesResult: boolean;
}

const NO_START = { home: 0, away: 0 };

/** A time or a venue that the row does not give stays as it is. */
const appointed = ({ date, time, venue }: PaperRow, old?: Appointment | null): Appointment | undefined =>
  date ? { date, time: time ?? old?.time ?? null, venue: venue ?? old?.venue ?? null } : undefined;

function withResult(data: CompetitionData, { row, meeting }: RowToEnter, club: ClubRecords): Competition {
  const [{ match }, listed] = [meeting, isTurned(row, meeting) ? turned(row) : row];
  const { goals, decidedBy: decider = 'regular-time', shootOut = null, start } = listed;
  const fixtureId = match.fixture.id;
  if (!goals) return data.state.competition;
  if (decider === 'walkover') {
    const winner = leaderOf(goals);
    return enterWalkover(data, fixtureId, winner ? otherSide(winner) : 'both', club.now).competition;
  }
  if (match.games.length > 0) throw refusal('fixture-has-games/row');
  if (match.series && row.hasParts) throw refusal('series-in-one-row');
  const given = startIn(data.state, match) ?? NO_START;
  if (start && !dequal(start, given)) throw refusal('other-start', { inFile: pairText(start), start: pairText(given) });
  return typeResult(data, { kind: 'results.enter', fixtureId, goals, decider, shootOut }, club).competition;
}

/** A match that was played early may still be listed under the date that was planned for it. */
function withDayOfPlay(fixture: Fixture, row: PaperRow, data: CompetitionData, today: string): Fixture {
  const playedOn = appointed(row, fixture.playedOn);
  if (!playedOn || !isPlayed(fixture.result) || dequal(playedOn, fixture.playedOn)) return fixture;
  if (playedOn.date <= today) return { ...fixture, playedOn };
  if (playedOn.date === appointmentOf(data.state, fixture)?.date) return fixture;
  throw refusal('played-in-future');
}

function withDate(data: CompetitionData, { row, meeting: { match } }: RowToEnter, today: string): Competition {
  const planned = appointmentOf(data.state, match.fixture);
  const appointment = appointed(row, planned);
  if (!appointment || match.outcome !== null || dequal(appointment, planned)) return data.state.competition;
  const postponed = match.fixture.postponedFrom !== undefined;
  return dateFixture(data, { kind: 'calendar.dateFixture', fixtureId: match.fixture.id, appointment, postponed }, today)
    .competition;
}

/** The fixtures that the row changes, as it leaves them. */
function changedBy(data: CompetitionData, entry: RowToEnter, club: ClubRecords): Fixture[] {
  const [{ row, meeting, takesResult }, { competition }] = [entry, data.state];
  const [{ fixture, games }, today] = [meeting.match, dayIn(club.zone, club.now)];
  const own = new Set([fixture, ...games.map((game) => game.fixture)].map(({ id }) => id)).add(fixture.game?.of ?? 0);
  const after = takesResult ? withResult(data, entry, club) : row.goals ? competition : withDate(data, entry, today);
  return after.fixtures.flatMap((one, at) => {
    if (!own.has(one.id)) return [];
    const dated = row.goals && one.id === fixture.id ? withDayOfPlay(one, row, data, today) : one;
    return dated === competition.fixtures[at] ? [] : dated;
  });
}

/**
 * Enters rows that do not depend on each other, and settles what follows only once, since that is the slow part.
 * A row's outcome is whether it changed anything, or why it was refused.
 */
export function enterRows(
  data: CompetitionData,
  entries: readonly RowToEnter[],
  club: ClubRecords,
): { data: CompetitionData; outcomes: Map<PaperRow, boolean | Refusal> } {
  const changed = new Map<FixtureId, Fixture>();
  const outcomes = new Map<PaperRow, boolean | Refusal>();
  const present = new Set<PlayerId>();
  for (const entry of entries) {
    const { row, meeting, takesResult } = entry;
    try {
      const fixtures = changedBy(data, entry, club);
      for (const fixture of fixtures) changed.set(fixture.id, fixture);
      outcomes.set(row, fixtures.length > 0);
      // Someone who has missed a match is back if a later row has him play.
      for (const player of takesResult && !isPlayed(meeting.match.result) ? playersIn(data.state, meeting.match) : [])
        present[row.decidedBy === 'walkover' ? 'delete' : 'add'](player);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcomes.set(row, error);
    }
  }
  if (changed.size === 0) return { data, outcomes };
  const entered = withFixtures(data.state.competition, (one) => changed.get(one.id) ?? one);
  const settled = settle(withReturned(stateOf(entered), [...present]), club.now);
  return { data: { ...data, state: stateOf(settled) }, outcomes };
}
