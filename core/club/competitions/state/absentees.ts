import { SIDES } from '../../../vocabulary.ts';
import type { EntrantId } from '../entrant.ts';
import { entrantsIn, entrantsOn, type FixtureState, type Holder, matchesOf } from './fixture-state.ts';
import { missed } from './group-table.ts';

/** Those who never came: they played no match, and missed one or withdrew. Winning only by walkovers is no absence. */
export function absenteesOf(fixtures: readonly FixtureState[], leavers: readonly EntrantId[]): Set<Holder> {
  const absentees = new Set<Holder>(leavers);
  for (const state of fixtures)
    for (const side of SIDES) if (missed(state, side)) for (const id of entrantsOn(state, side)) absentees.add(id);
  for (const match of absentees.size > 0 ? matchesOf(fixtures) : [])
    if (match.status === 'played') for (const id of entrantsIn(match)) absentees.delete(id);
  return absentees;
}
