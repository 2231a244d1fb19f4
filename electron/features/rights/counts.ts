import { dequal } from 'dequal';
import { type Count, isUntouched, mergeCounts, scoreIn } from '../../../core/api/pad-count.ts';
import type { PhoneSays } from '../../../core/api/phone-messages.ts';
import type { FixtureId } from '../../../core/club/competitions/competition.ts';
import { startIn } from '../../../core/club/competitions/goals-of-start.ts';
import { type State, stateOf } from '../../../core/club/competitions/state/state.ts';
import type { BySide } from '../../../core/vocabulary.ts';
import { loadCompetition } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';
import { countsOf, saveCount } from '../../../db/phones/counts.ts';
import type { SealedRight } from '../../../db/phones/rights.ts';
import { matchOf, readTicket } from './tickets.ts';

/** Adds what one phone has counted to its match's count. */
export function countOn(db: Db, right: SealedRight, { ticket, count }: Omit<PhoneSays<'count'>, 'type'>): void {
  const { fixtureId, players } = readTicket(right, ticket);
  const stored = countsOf(db, right.competitionId, fixtureId).find((one) => dequal(one.players, players))?.count ?? {};
  const merged = mergeCounts(stored, count);
  if (!dequal(merged, stored)) saveCount(db, right.competitionId, { fixtureId, players, count: merged });
}

/** What the pads of any table have counted between the players whom the fixture has now. */
export const countOf = (db: Db, state: State, fixtureId: FixtureId): Count =>
  countsOf(db, state.competition.id, fixtureId)
    .filter((stored) => matchOf(db, state, stored))
    .reduce((all: Count, { count }) => mergeCounts(all, count), {});

export function runningScores(db: Db, competitionId: number): Record<FixtureId, BySide<number>> {
  const state = stateOf(loadCompetition(db, competitionId));
  return Object.fromEntries(
    state.matches.flatMap((match) => {
      const { fixture, status } = match;
      const count = fixture.call && status === 'ready' ? countOf(db, state, fixture.id) : {};
      return isUntouched(count) ? [] : [[fixture.id, scoreIn(count, startIn(state, match))]];
    }),
  );
}
