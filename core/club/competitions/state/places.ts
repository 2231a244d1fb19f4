import { SIDES } from '../../../vocabulary.ts';
import type { EntrantId } from '../entrant.ts';
import { hasTable } from '../formats/registry.ts';
import { levelSets, ranked } from '../standings.ts';
import { absenteesOf } from './absentees.ts';
import { entrantsIn, isEntrant, latestMatches } from './fixture-state.ts';
import { ACROSS_GROUPS } from './group-table.ts';
import type { StageState } from './stage-state.ts';
import type { State } from './state.ts';

/** Best first; each set shares a place. */
type Order = EntrantId[][];

function tableOrder({ tables, annulled }: StageState): Order {
  const across = tables.length > 1 ? ACROSS_GROUPS : [];
  const sets = levelSets(tables.flat(), [({ id }) => -Number(annulled.has(id)), ({ rank }) => -rank, ...across]);
  return sets.map((set) => set.map(({ id }) => id));
}

/** Each entrant's last match decides their place. A side event only orders those who went out in the same round. */
function knockoutOrder({ draw, fixtures }: StageState, sideEvent: Order): Order {
  const reached = new Map<EntrantId, number>();
  const winners = new Set<EntrantId>();
  for (const state of latestMatches(fixtures).sort((a, b) => a.fixture.round - b.fixture.round)) {
    const { stakes } = state.fixture;
    for (const side of SIDES) {
      const entrant = state[side];
      if (!stakes || !state.outcome || !isEntrant(entrant)) continue;
      const behindTheLosers = 2 * stakes.loser - stakes.winner - 0.5;
      reached.set(
        entrant,
        state.outcome === side ? stakes.winner : state.outcome === 'nobody' ? behindTheLosers : stakes.loser,
      );
      if (state.outcome === side && state.status !== 'bye') winners.add(entrant);
    }
  }
  const aside = new Map(sideEvent.flatMap((set, at) => set.map((id) => [id, at] as const)));
  const sideRank = (id: EntrantId): number => aside.get(id) ?? (winners.has(id) ? -1 : sideEvent.length);

  return levelSets(draw?.groups.flat() ?? [], [
    (id) => -(reached.get(id) ?? 1),
    (id) => (aside.size > 0 ? -sideRank(id) : 0),
  ]);
}

export function orderOf(state: State, stage: StageState): Order {
  const later = state.stages.filter(({ index }) => stage.onward.has(index)).flatMap((next) => orderOf(state, next));
  return hasTable(stage.stage) ? [...later, ...tableOrder(stage)] : knockoutOrder(stage, later);
}

/** Everyone's place, by the furthest stage they reached; whoever never came is last. It is final once the competition is finished. */
export function placesOf(state: State): Map<EntrantId, number> {
  const [first] = state.stages;
  const everyone = [...state.entrants.keys()];
  const absentees = absenteesOf(
    state.fixtures,
    everyone.filter((id) => state.entrants.get(id)?.withdrawn),
  );
  const order = first ? orderOf(state, first) : [];
  const placed = new Set(absentees);
  const came = [...order, everyone].map((set) => set.filter((id) => !placed.has(id) && placed.add(id)));
  const sets = [...came, everyone.filter((id) => absentees.has(id))].filter((set) => set.length > 0);
  // If neither finalist comes, or the best has had no match at all, there is no winner, and the places begin at 2.
  const best = new Set(sets[0]);
  const deserted = state.fixtures.filter(({ fixture, outcome }) => fixture.stakes && outcome === 'nobody');
  const isVacant =
    absentees.size === everyone.length ||
    !state.fixtures.some((one) => one.outcome && entrantsIn(one).some((id) => best.has(id))) ||
    deserted.some(({ home }) => order[0]?.some((id) => id === home));
  const down = Number(isVacant && sets[0]?.length === 1);
  const rows = ranked(sets.map((set) => set.map((id) => ({ id }))));
  return new Map(rows.map(({ id, rank }) => [id, Math.max(rank + down, isVacant ? 2 : 1)]));
}

/** The entrants who have played a match. */
export const whoPlayed = ({ matches }: State): Set<EntrantId> =>
  new Set(matches.filter(({ status }) => status === 'played').flatMap(entrantsIn));

/**
 * The places that bring season points, prizes and certificates. That takes a played match, or first place by walkovers.
 * A format may ask for more matches of those who get no further.
 */
export function earnedPlaces(state: State): Map<EntrantId, number> {
  const [played, [first, ...later]] = [whoPlayed(state), state.stages];
  const wentOn = new Set(later.flatMap(({ draw }) => draw?.groups.flat() ?? []));
  const tooFew = new Set(
    first?.tables.flatMap((table) => first.format.ranking?.tooFew(table, first.draw) ?? []).map(({ id }) => id),
  );
  const isEarned = (id: EntrantId, place: number): boolean =>
    played.has(id) ? wentOn.has(id) || !tooFew.has(id) : place === 1 && !state.entrants.get(id)?.withdrawn;
  return new Map([...placesOf(state)].filter(([id, place]) => isEarned(id, place)));
}
