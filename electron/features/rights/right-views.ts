import type { DeskView, IdleView, OfferedMatch, RightKind, RightView } from '../../../core/api/phone-link.ts';
import { awaitsDraw } from '../../../core/club/competitions/entry-list.ts';
import { type FixtureState, hasEnteredResult, isAtTable } from '../../../core/club/competitions/state/fixture-state.ts';
import { playersIn } from '../../../core/club/competitions/state/players.ts';
import type { CompetitionData } from '../../../core/club/competitions/views/competition-data.ts';
import { findEntries } from '../../../core/club/competitions/views/find-entries.ts';
import { viewFixture } from '../../../core/club/competitions/views/fixture-view.ts';
import { joined } from '../../../core/text/phrase.ts';
import { clockOf } from '../../../db/competitions/clocks.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { competitionsInHall, competitionsOfEvent } from '../../../db/competitions/events.ts';
import type { Db } from '../../../db/connection.ts';
import { padModeOf, type SealedRight } from '../../../db/phones/rights.ts';
import { hallHead, isOver } from '../hall/head.ts';
import { deskEntries } from './desk-entries.ts';
import { matchNews } from './match-news.ts';
import { ticketFor, writeTicket } from './tickets.ts';

const MOST_FOUND = 40;

/** Why a right cannot be used just now, or null if it can. */
export function idleness(db: Db, { competitionId, kind }: SealedRight): IdleView['kind'] | null {
  if (isOver(db, competitionId)) return 'over';
  return kind === 'pad' && padModeOf(db, competitionId) === 'off' ? 'off' : null;
}

interface HallMatch {
  readonly data: CompetitionData;
  readonly match: FixtureState;
}

const matchesIn = (hall: readonly CompetitionData[], test: (match: FixtureState) => boolean): HallMatch[] =>
  hall.flatMap((data) => data.state.matches.filter(test).map((match) => ({ data, match })));

/** The matches that fit a search: those at tables, the other open ones, then the latest results. A number finds a table. */
function matchesFound(hall: readonly CompetitionData[], { mayCorrect }: SealedRight, text: string): HallMatch[] {
  const key = text.trim();
  const players = new Map(hall.flatMap(({ playersById }) => [...playersById]));
  const people = [...players.values()].map(({ id, name }) => ({ id, name, players: [] }));
  const found = new Set(findEntries(people, text).map(({ id }) => id));
  const fits = ({ data, match }: HallMatch): boolean =>
    /^\d+$/.test(key)
      ? match.fixture.call?.table === Number(key)
      : playersIn(data.state, match).some((id) => found.has(id));
  const tableOf = ({ match }: HallMatch): number => match.fixture.call?.table ?? Number.MAX_SAFE_INTEGER;
  const open = matchesIn(hall, ({ status }) => status === 'ready').sort((a, b) => tableOf(a) - tableOf(b));
  const settled = mayCorrect ? matchesIn(hall, hasEnteredResult) : [];
  settled.sort((a, b) => (b.match.result?.at ?? 0) - (a.match.result?.at ?? 0));
  return [...open, ...settled].filter(fits).slice(0, MOST_FOUND);
}

/** What a phone has told of itself, besides its search. */
export interface Asker {
  /** The tickets of the matches that it follows. */
  readonly followed?: readonly string[];
  readonly phoneKey?: string;
}

/** Loads the event once, for all the phones that are connected. */
export function rightViews(
  db: Db,
  competitionId: number,
): (right: SealedRight, search: string, asker?: Asker) => RightView {
  const event = competitionsOfEvent(db, competitionId).map((id) => loadData(db, id));
  const inHall = competitionsInHall(db, competitionId);
  const hall = event.filter(({ state }) => inHall.includes(state.competition.id));
  const { name: competition, announcement, isRehearsal } = hallHead(db, competitionId);
  const clock = clockOf(db, competitionId);
  const called = matchesIn(hall, isAtTable);
  const isDrawn = hall.some(({ state }) => !awaitsDraw(state.competition));
  const newsOf = matchNews(db, event);
  const entriesFound = deskEntries(db, competitionId);
  const idle = new Map<RightKind, IdleView['kind'] | null>();

  const offer = (right: SealedRight, { data, match }: HallMatch): OfferedMatch => {
    const { title, home, away, needsWinner } = viewFixture(data, match);
    return {
      ...newsOf(right, writeTicket(right, ticketFor(data.state, match))),
      title: event.length > 1 ? joined([data.state.competition.setup.name, title], ' · ') : title,
      names: { home: home.label, away: away.label },
      needsWinner,
    };
  };

  return (right, text, { followed: tickets = [], phoneKey } = {}) => {
    const { kind, name } = right;
    const common = { competition, announcement, isRehearsal, followed: tickets.map((ticket) => newsOf(right, ticket)) };
    if (!idle.has(kind)) idle.set(kind, idleness(db, right));
    const why = idle.get(kind);
    if (why) return { ...common, kind: why };
    if (kind === 'pad') {
      const found = called.find(({ match }) => match.fixture.call?.table === Number(name));
      return { ...common, kind, table: Number(name), match: found ? offer(right, found) : null, clock };
    }
    const matches: DeskView['matches'] =
      kind === 'desk' ? matchesFound(hall, right, text).map((one) => offer(right, one)) : [];
    return { ...common, kind, text, matches, isDrawn, ...entriesFound(right, text, phoneKey) };
  };
}
