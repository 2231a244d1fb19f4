import { SIDES } from '../../vocabulary.ts';
import type { EntrantId } from '../competition.ts';
import { hasTable } from '../format.ts';
import { levelSets, ranked } from '../standings.ts';
import { type FixtureState, isEntrant } from './fixture-state.ts';
import { ACROSS_GROUPS, leftBefore } from './group-table.ts';
import type { StageState } from './stage-state.ts';
import type { State } from './state.ts';

/** Best first; each set shares a place. */
type Order = EntrantId[][];

function tableOrder({ tables, annulled }: StageState): Order {
  const across = tables.length > 1 ? ACROSS_GROUPS : [];
  const sets = levelSets(tables.flat(), [({ id }) => -Number(annulled.has(id)), ({ rank }) => -rank, ...across]);
  return sets.map((set) => set.map(({ id }) => id));
}

/** Those who withdrew without having played, whom a bye must not carry past those who came. */
function neverPlayed(fixtures: readonly FixtureState[]): Set<FixtureState['home']> {
  const played = new Set(fixtures.flatMap(({ status, home, away }) => (status === 'played' ? [home, away] : [])));
  const leavers = fixtures.flatMap((state) =>
    SIDES.filter((side) => leftBefore(state, side)).map((side) => state[side]),
  );
  return new Set(leavers.filter((seat) => !played.has(seat)));
}

/** The last match of each tells their place. A side event only orders those who went out in the same round. */
function knockoutOrder({ index, draw, fixtures }: StageState, sideEvent: Order): Order {
  const reached = new Map<EntrantId, number>();
  const winners = new Set<EntrantId>();
  for (const state of fixtures.toSorted((a, b) => a.fixture.round - b.fixture.round)) {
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
  const absentees = neverPlayed(index === 0 ? fixtures : []);
  return levelSets(draw?.groups.flat() ?? [], [
    (id) => -Number(absentees.has(id)),
    (id) => -(reached.get(id) ?? 1),
    (id) => (aside.size > 0 ? -sideRank(id) : 0),
  ]);
}

function orderOf(state: State, stage: StageState): Order {
  const later = state.stages.filter(({ index }) => stage.onward.has(index)).flatMap((next) => orderOf(state, next));
  return hasTable(stage.stage) ? [...later, ...tableOrder(stage)] : knockoutOrder(stage, later);
}

/** Everyone's place, by the furthest stage they reached. It is final once the competition is finished. */
export function placesOf(state: State): Map<EntrantId, number> {
  const [first] = state.stages;
  const placed = new Set<EntrantId>();
  const sets = [...(first ? orderOf(state, first) : []), [...state.entrants.keys()]].map((set) => {
    const fresh = set.filter((id) => !placed.has(id));
    for (const id of fresh) placed.add(id);
    return fresh.map((id) => ({ id }));
  });
  // When neither finalist comes, both are out and nobody has won.
  const deserted = state.fixtures.filter(({ fixture, outcome }) => fixture.stakes && outcome === 'nobody');
  const absent = new Set(deserted.flatMap(({ home, away }) => [home, away]));
  return new Map(ranked(sets).map(({ id, rank }) => [id, rank === 1 && absent.has(id) ? 2 : rank]));
}
