import { dequal } from 'dequal';
import { type Count, isUntouched, mergeCounts, scoreIn } from '../../../core/api/pad-count.ts';
import type { PhoneSays } from '../../../core/api/phone-messages.ts';
import type { FixtureId } from '../../../core/club/competitions/competition.ts';
import { startIn } from '../../../core/club/competitions/goals-of-start.ts';
import { isAtTable } from '../../../core/club/competitions/state/fixture-state.ts';
import { type State, stateOf } from '../../../core/club/competitions/state/state.ts';
import type { BySide } from '../../../core/vocabulary.ts';
import { competitionsInHall } from '../../../db/competitions/events.ts';
import { loadCompetition } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';
import { countsOf, saveCount } from '../../../db/phones/counts.ts';
import type { SealedRight } from '../../../db/phones/rights.ts';
import { competitionOfTicket, matchOf, readTicket } from './tickets.ts';

/** Adds what one phone has counted to its match's count. */
export function countOn(db: Db, right: SealedRight, { ticket, count }: Omit<PhoneSays<'count'>, 'type'>): void {
  const { fixtureId, players } = readTicket(right, ticket);
  const competitionId = competitionOfTicket(db, right, fixtureId);
  const stored = countsOf(db, competitionId, fixtureId).find((one) => dequal(one.players, players))?.count ?? {};
  const merged = mergeCounts(stored, count);
  if (!dequal(merged, stored)) saveCount(db, competitionId, { fixtureId, players, count: merged });
}

/** What the pads of any table have counted between the players whom the fixture has now. */
export const countOf = (db: Db, state: State, fixtureId: FixtureId): Count =>
  countsOf(db, state.competition.id, fixtureId)
    .filter((stored) => matchOf(db, state, stored))
    .reduce((all: Count, { count }) => mergeCounts(all, count), {});

export function runningScores(db: Db, competitionId: number): Record<FixtureId, BySide<number>> {
  const states = competitionsInHall(db, competitionId).map((id) => stateOf(loadCompetition(db, id)));
  return Object.fromEntries(
    states.flatMap((state) =>
      state.matches.filter(isAtTable).flatMap((match) => {
        const count = countOf(db, state, match.fixture.id);
        return isUntouched(count) ? [] : [[match.fixture.id, scoreIn(count, startIn(state, match))]];
      }),
    ),
  );
}
