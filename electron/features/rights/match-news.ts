import type { MatchNews } from '../../../core/api/phone-link.ts';
import type { FixtureState } from '../../../core/club/competitions/state/fixture-state.ts';
import { findFixture } from '../../../core/club/competitions/state/state.ts';
import type { CompetitionData } from '../../../core/club/competitions/views/competition-data.ts';
import { viewFixture } from '../../../core/club/competitions/views/fixture-view.ts';
import { scoreText } from '../../../core/club/competitions/wording.ts';
import type { Db } from '../../../db/connection.ts';
import type { SealedRight } from '../../../db/phones/rights.ts';
import { sentByFixture } from '../../../db/phones/sent-results.ts';
import { countOf } from './counts.ts';
import { changeSince, fateOf } from './sent-results.ts';
import { matchOf, type Ticket, ticketIn } from './tickets.ts';

const NO_MATCH = { change: 'repaired', table: null, result: null, sent: null, count: {} } as const;

/** Tells how things stand with the match of any ticket. */
export function matchNews(
  db: Db,
  event: readonly CompetitionData[],
): (right: SealedRight, ticket: string) => MatchNews {
  const sentIn = event.map(({ state }) => sentByFixture(db, state.competition.id));
  return (right, ticket) => {
    const shown = ticketIn(right, ticket);
    if (!shown) return { ...NO_MATCH, ticket };
    const data = event.find(({ state }) => findFixture(state, shown.fixtureId));
    const matchFor = (one: Omit<Ticket, 'result'>): FixtureState | undefined => data && matchOf(db, data.state, one);
    const match = matchFor(shown);
    const isPad = right.kind === 'pad';
    const latest = sentIn
      .flatMap((sentFor) => sentFor(shown.fixtureId))
      .findLast((one) => (isPad ? one.sender.kind === 'pad' : one.rightId === right.id) && matchFor(one) === match);
    const sent = latest ? { id: latest.id, score: scoreText(latest.score), state: fateOf(db, match, latest) } : null;
    if (!data || !match) return { ...NO_MATCH, ticket, sent };
    const { table, start, scoreText: result } = viewFixture(data, match);
    const count = isPad ? countOf(db, data.state, shown.fixtureId) : {};
    return { ticket, change: changeSince(match, shown.result, right), table, result, sent, start, count };
  };
}
