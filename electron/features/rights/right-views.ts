import type { DeskView, IdleView, OfferedMatch, RightView } from '../../../core/api/phone-link.ts';
import { type FixtureState, hasEnteredResult } from '../../../core/club/competitions/state/fixture-state.ts';
import { playersIn } from '../../../core/club/competitions/state/players.ts';
import type { CompetitionData } from '../../../core/club/competitions/views/competition-data.ts';
import { findEntries } from '../../../core/club/competitions/views/find-entries.ts';
import { viewFixture } from '../../../core/club/competitions/views/fixture-view.ts';
import { clockOf } from '../../../db/competitions/clocks.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import type { Db } from '../../../db/connection.ts';
import { padModeOf, type SealedRight } from '../../../db/phones/rights.ts';
import { competitionSummary } from '../competitions/views.ts';
import { deskEntries } from './desk-entries.ts';
import { matchNews } from './match-news.ts';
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
  const people = [...playersById.values()].map(({ id, name }) => ({ id, name, players: [] }));
  const found = new Set(findEntries(people, text).map(({ id }) => id));
  const fits = (match: FixtureState): boolean =>
    /^\d+$/.test(key) ? match.fixture.call?.table === Number(key) : playersIn(state, match).some((id) => found.has(id));
  const tableOf = ({ fixture }: FixtureState): number => fixture.call?.table ?? Number.MAX_SAFE_INTEGER;
  const open = state.matches.filter(({ status }) => status === 'ready').sort((a, b) => tableOf(a) - tableOf(b));
  const settled = mayCorrect ? state.matches.filter(hasEnteredResult) : [];
  settled.sort((a, b) => (b.result?.at ?? 0) - (a.result?.at ?? 0));
  return [...open, ...settled].filter(fits).slice(0, MOST_FOUND);
}

/** What a phone has told of itself, besides its search. */
export interface Asker {
  /** The tickets of the matches that it follows. */
  readonly followed?: readonly string[];
  readonly phoneKey?: string;
}

/** Loads the competition once, for all the phones that are connected. */
export function rightViews(
  db: Db,
  competitionId: number,
): (right: SealedRight, search: string, asker?: Asker) => RightView {
  const data = loadData(db, competitionId);
  const { state } = data;
  const competition = state.competition.setup.name;
  const clock = clockOf(db, competitionId);
  const called = state.matches.filter(({ fixture, status }) => fixture.call && status === 'ready');
  const newsOf = matchNews(db, data);

  const offer = (right: SealedRight, match: FixtureState): OfferedMatch => {
    const { title, home, away, needsWinner } = viewFixture(data, match);
    return {
      ...newsOf(right, writeTicket(right, ticketFor(state, match))),
      title,
      names: { home: home.label, away: away.label },
      needsWinner,
    };
  };

  const entriesFound = deskEntries(db, competitionId);

  return (right, text, { followed: tickets = [], phoneKey } = {}) => {
    const { kind, name } = right;
    const common = { competition, followed: tickets.map((ticket) => newsOf(right, ticket)) };
    const idle = idleness(db, right);
    if (idle) return { ...common, kind: idle };
    if (kind === 'pad') {
      const match = called.find(({ fixture }) => fixture.call?.table === Number(name));
      return { ...common, kind, table: Number(name), match: match ? offer(right, match) : null, clock };
    }
    const matches: DeskView['matches'] =
      kind === 'desk' ? matchesFound(data, right, text).map((one) => offer(right, one)) : [];
    return { ...common, kind, text, matches, ...entriesFound(right, text, phoneKey) };
  };
}
