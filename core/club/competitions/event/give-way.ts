import type { Competition } from '../competition.ts';
import { withoutCallsWhere } from '../match-day/calling.ts';
import { peopleAt } from '../state/players.ts';
import { type Elsewhere, withoutStalled } from './elsewhere.ts';

/** Takes back each call of a person or a table that another competition of the event has. */
export function giveWay(competition: Competition, elsewhere: Elsewhere | undefined, now: number): Competition {
  const calls = elsewhere ? withoutStalled(elsewhere, now).calls : [];
  if (calls.length === 0) return competition;
  const [tables, people] = [new Set(calls.map(({ table }) => table)), new Set(calls.flatMap(({ people }) => people))];
  return withoutCallsWhere(
    competition,
    (state, match) => tables.has(match.fixture.call?.table ?? 0) || peopleAt(state, match).some((id) => people.has(id)),
  );
}
