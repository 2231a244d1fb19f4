import { SIDES } from '../../../vocabulary.ts';
import type { Qualifier } from '../competition.ts';
import type { EntrantId } from '../entrant.ts';
import type { Feed } from '../stage.ts';
import { levelSets } from '../standings.ts';
import { type FixtureState, isEntrant, isOpen, latestMatches } from './fixture-state.ts';
import { ACROSS_GROUPS, type TableRow } from './group-table.ts';
import type { Tie, TieSettler } from './tie-settler.ts';

interface Candidate extends Qualifier {
  readonly row: TableRow;
}

export interface Qualification {
  /** By the stage they enter, in seeding order, as things stand. */
  readonly onward: ReadonlyMap<number, readonly Qualifier[]>;
  readonly ties: readonly Tie[];
}

const BY_RECORD = ACROSS_GROUPS.map((measure) => (candidate: Candidate) => measure(candidate.row));

/** A full bracket gives nobody a bye, so its pairings can be fixed beforehand: A1 against B2. */
export const seedsByGroupOrder = (feed: Feed, count: number): boolean =>
  feed.take === 'best' && feed.bestNext === 0 && Number.isInteger(Math.log2(count));

function seedingOrder(taken: readonly Candidate[], feed: Feed): Qualifier[] {
  const record = seedsByGroupOrder(feed, taken.length) ? [] : BY_RECORD;
  const sorted = levelSets(taken, [({ place }) => -place, ...record, ({ group }) => -group]).flat();
  return sorted.map(({ entrant, group, place }) => ({ entrant, group, place }));
}

/** The ties in one group that have entrants both above and below one of the cuts. */
function tiesAcross(pool: readonly Candidate[], table: readonly TableRow[], cuts: readonly number[]): Tie[] {
  return cuts.flatMap((cut) => {
    const [above, below] = [pool[cut - 1], pool[cut]];
    if (!above || above.row.rank !== below?.row.rank) return [];
    const entrants = table.filter(({ rank }) => rank === above.row.rank).map(({ id }) => id);
    return { entrants, group: above.group, place: above.row.rank, required: true };
  });
}

function takeBestNext(candidates: readonly Candidate[], count: number, settler: TieSettler, ties: Tie[]): Candidate[] {
  const order: EntrantId[] = [];
  const liesAcross = (size: number): boolean => order.length < count && count < order.length + size;
  for (const level of levelSets(candidates, BY_RECORD)) {
    const ids = level.map(({ entrant }) => entrant);
    for (const { entrants } of liesAcross(ids.length) ? settler.settle(ids) : [{ entrants: ids }]) {
      if (liesAcross(entrants.length))
        ties.push({ entrants, group: null, place: level[0]?.place ?? 0, required: true });
      order.push(...entrants);
    }
  }
  return candidates.filter(({ entrant }) => order.indexOf(entrant) < count);
}

/** Between groups every qualifying place matters, since it decides the opponent; in one table only the cut does. */
function cutsOf({ perGroup, bestNext }: Feed & { take: 'best' }, groups: number): number[] {
  const last = perGroup + Math.min(1, bestNext);
  return groups === 1 ? [last] : Array.from({ length: last }, (_, at) => at + 1);
}

export function qualifyFromTables(
  tables: readonly (readonly TableRow[])[],
  feeds: ReadonlyMap<number, Feed>,
  passedOver: readonly EntrantId[],
  settler: TieSettler,
): Qualification {
  let pools = tables.map((rows, group) =>
    rows
      .filter(({ id }) => !passedOver.includes(id))
      .map((row, at) => ({ entrant: row.id, group, place: at + 1, row })),
  );
  const onward = new Map<number, Qualifier[]>();
  const ties: Tie[] = [];
  for (const [stage, feed] of feeds) {
    const taken = pools.flatMap((pool) => (feed.take === 'best' ? pool.slice(0, feed.perGroup) : pool));
    if (feed.take === 'best') {
      const cuts = cutsOf(feed, tables.length);
      const inGroups = pools.flatMap((pool, group) => tiesAcross(pool, tables[group] ?? [], cuts));
      ties.push(...inGroups);
      const next = pools.flatMap((pool) => pool[feed.perGroup] ?? []);
      taken.push(...takeBestNext(next, feed.bestNext, settler, inGroups.length > 0 ? [] : ties));
    }
    onward.set(stage, seedingOrder(taken, feed));
    const gone = new Set(taken);
    pools = pools.map((pool) => pool.filter((candidate) => !gone.has(candidate)));
  }
  return { onward, ties: [...new Map(ties.map((tie) => [tie.entrants.join(), tie])).values()] };
}

/** Those who played their first match or series of a knockout and lost it; null until everyone has had theirs. */
export function firstMatchLosers(members: readonly EntrantId[], fixtures: readonly FixtureState[]): EntrantId[] | null {
  const lostFirst = new Map<EntrantId, boolean>();
  for (const state of latestMatches(fixtures).sort((a, b) => a.fixture.round - b.fixture.round)) {
    if (state.status === 'bye' || state.status === 'unneeded') continue;
    for (const side of SIDES) {
      const entrant = state[side];
      if (!isEntrant(entrant) || lostFirst.has(entrant)) continue;
      if (isOpen(state)) return null;
      lostFirst.set(entrant, state.status === 'played' && state.outcome !== side);
    }
  }
  return members.filter((id) => lostFirst.get(id));
}
