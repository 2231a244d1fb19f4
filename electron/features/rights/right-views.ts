import type { DeskView, IdleView, OfferedMatch, RightView } from '../../../core/api/phone-link.ts';
import { needsWinner } from '../../../core/club/competitions/competition.ts';
import { awaitsDraw } from '../../../core/club/competitions/entry-list.ts';
import { playersIn } from '../../../core/club/competitions/match-day/occupancy.ts';
import { type FixtureState, hasEnteredResult } from '../../../core/club/competitions/state/fixture-state.ts';
import type { CompetitionData } from '../../../core/club/competitions/views/competition-data.ts';
import { entryListView } from '../../../core/club/competitions/views/entry-list.ts';
import { findEntries } from '../../../core/club/competitions/views/find-entries.ts';
import { viewFixture } from '../../../core/club/competitions/views/fixture-view.ts';
import { scoreText } from '../../../core/club/competitions/wording.ts';
import { clockOf } from '../../../db/competitions/clocks.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import type { Db } from '../../../db/connection.ts';
import { padModeOf, type SealedRight } from '../../../db/phones/rights.ts';
import { uncountedResults } from '../../../db/phones/sent-results.ts';
import { competitionSummary } from '../competitions/views.ts';
import { ticketFor, writeTicket } from './tickets.ts';

const MOST_FOUND = 40;

export function isOver(db: Db, competitionId: number): boolean {
  const { status, archived } = competitionSummary(db, competitionId);
  return archived || status === 'finished';
}

/** Why a right cannot be used just now, or null if it can. */
export function idleness(db: Db, { competitionId, kind }: SealedRight): IdleView['kind'] | null {
  if (isOver(db, competitionId)) return 'over';
  return kind === 'pad' && padModeOf(db, competitionId) === 'off' ? 'off' : null;
}

/** The matches that fit a search: those at tables, the other open ones, then the latest results. A number finds a table. */
function matchesFound(
  { state, playersById }: CompetitionData,
  { mayCorrect }: SealedRight,
  text: string,
): FixtureState[] {
  const key = text.trim();
  const people = [...playersById.values()].map(({ id, name }) => ({ id, name, players: [], present: false }));
  const found = new Set(findEntries(people, text).map(({ id }) => id));
  const fits = (match: FixtureState): boolean =>
    /^\d+$/.test(key) ? match.fixture.call?.table === Number(key) : playersIn(state, match).some((id) => found.has(id));
  const tableOf = ({ fixture }: FixtureState): number => fixture.call?.table ?? Number.MAX_SAFE_INTEGER;
  const open = state.matches.filter(({ status }) => status === 'ready').sort((a, b) => tableOf(a) - tableOf(b));
  const settled = mayCorrect ? state.matches.filter(hasEnteredResult) : [];
  settled.sort((a, b) => (b.result?.at ?? 0) - (a.result?.at ?? 0));
  return [...open, ...settled].filter(fits).slice(0, MOST_FOUND);
}

/** Loads the competition once, for all the phones that are connected. */
export function rightViews(db: Db, competitionId: number): (right: SealedRight, search: string) => RightView {
  const data = loadData(db, competitionId);
  const { state } = data;
  const competition = state.competition.setup.name;
  const clock = clockOf(db, competitionId);
  const uncounted = uncountedResults(db, competitionId);
  const called = state.matches.filter(({ fixture, status }) => fixture.call && status === 'ready');

  const offer = (right: SealedRight, match: FixtureState): OfferedMatch => {
    const { id, title, home, away, table, scoreText: result } = viewFixture(data, match);
    const sent = uncounted.findLast(({ rightId, fixtureId }) => rightId === right.id && fixtureId === id);
    return {
      ticket: writeTicket(right, ticketFor(state, match)),
      title,
      names: { home: home.label, away: away.label },
      table,
      needsWinner: needsWinner(match.fixture),
      result,
      sent:
        sent && !result
          ? { score: scoreText(sent.score), state: sent.state === 'waiting' ? 'waiting' : 'dismissed' }
          : null,
    };
  };

  const entryList = awaitsDraw(state.competition) ? entryListView(data).rows : null;
  /** A player's own phone lists nobody until a name is typed. */
  const entriesFound = ({ kind }: SealedRight, text: string): DeskView['entries'] => {
    const found = entryList && (kind === 'desk' || text.trim() ? findEntries(entryList, text) : []);
    return found?.slice(0, MOST_FOUND).map(({ id, name, club, present }) => ({ id, name, club, present })) ?? null;
  };

  return (right, text) => {
    const { kind, name } = right;
    const idle = idleness(db, right);
    if (idle) return { kind: idle, competition };
    if (kind === 'pad') {
      const match = called.find(({ fixture }) => fixture.call?.table === Number(name));
      return { kind, competition, table: Number(name), match: match ? offer(right, match) : null, score: null, clock };
    }
    const matches: DeskView['matches'] =
      kind === 'desk' ? matchesFound(data, right, text).map((one) => offer(right, one)) : [];
    return { kind, competition, text, matches, entries: entriesFound(right, text) };
  };
}
