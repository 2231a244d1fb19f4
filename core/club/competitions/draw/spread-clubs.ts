import { type Contender, nearestFirst } from './clubs.ts';

/** How many of the nearest groups are tried as a new place for a club mate. */
const GROUPS_COMPARED = 24;

/** Two groups swap their members of these pots. */
interface Exchange {
  readonly to: number;
  readonly pots: readonly number[];
  /** How many it moves out of their own group, for each club that it evens out. */
  readonly cost: number;
}

const cheapestFirst = (a: Exchange, b: Exchange): number =>
  a.cost - b.cost || Math.min(...b.pots) - Math.min(...a.pots);

/** The groups as they are dealt, with one seat for each pot. A seat of the last pot may be empty. */
class Seats {
  readonly groups: (Contender | undefined)[][];
  readonly #dealt: readonly (readonly Contender[])[];
  readonly #counts: Map<number, number>[];
  readonly #mixes: boolean;

  constructor(dealt: readonly (readonly Contender[])[]) {
    const length = Math.max(...dealt.map((members) => members.length));
    this.#dealt = dealt;
    this.#mixes = dealt.some((members) => members.some(({ group }) => group > 0));
    this.groups = dealt.map((members) => Array.from({ length }, (_, pot) => members[pot]));
    this.#counts = dealt.map((_, group) => this.#count(group));
  }

  #count(group: number): Map<number, number> {
    const counts = new Map<number, number>();
    for (const one of this.groups[group] ?? [])
      if (one?.club !== undefined) counts.set(one.club, (counts.get(one.club) ?? 0) + 1);
    return counts;
  }

  /** The clubs that have more than one in this group. */
  crowding(group: number): number[] {
    return [...(this.#counts[group] ?? [])].flatMap(([club, count]) => (count > 1 ? club : []));
  }

  surplus(club: number, from: number, to: number): number {
    return (this.#counts[from]?.get(club) ?? 0) - (this.#counts[to]?.get(club) ?? 0);
  }

  /** Those who have met in a group of the stage before are not brought together for a club's sake. */
  #reunites(from: number, to: number, pot: number): boolean {
    if (!this.#mixes) return false;
    const met = (seat: number, group: number): number =>
      this.groups[group]?.filter((one, at) => at !== pot && one && one.group === this.groups[seat]?.[pot]?.group)
        .length ?? 0;
    return met(from, to) + met(to, from) > met(from, from) + met(to, to);
  }

  #moved(from: number, to: number, pot: number): number {
    const change = (group: number, other: number): number => {
      const one = this.groups[group]?.[pot];
      return one ? Number(one === this.#dealt[group]?.[pot]) - Number(one === this.#dealt[other]?.[pot]) : 0;
    };
    return change(from, to) + change(to, from);
  }

  /**
   * The shortest exchanges that move one of a club to another group and crowd no other club. Where the one who comes
   * back would meet a club mate, that mate is sent over too, and so on; such a chain always ends.
   */
  exchanges(club: number, from: number, to: number): Exchange[] {
    const seen = new Set([club]);
    const found: Exchange[] = [];
    for (let chains = [{ club, pots: [] as number[] }]; chains.length > 0 && found.length === 0; ) {
      chains = chains.flatMap((chain) =>
        (this.groups[from] ?? []).flatMap((one, pot) => {
          if (one?.club !== chain.club || this.#reunites(from, to, pot)) return [];
          const [pots, back] = [[...chain.pots, pot], this.groups[to]?.[pot]?.club];
          const room = back === undefined ? 1 : this.surplus(back, to, from);
          const moved = pots.reduce((sum, at) => sum + this.#moved(from, to, at), 0);
          if (room > 0) found.push({ to, pots, cost: moved / Math.min(2, room) });
          return back === undefined || room > 0 || seen.size === seen.add(back).size ? [] : { club: back, pots };
        }),
      );
    }
    return found;
  }

  exchange(from: number, { to, pots }: Exchange): void {
    const [one = [], other = []] = [this.groups[from], this.groups[to]];
    for (const pot of pots) [one[pot], other[pot]] = [other[pot], one[pot]];
    for (const group of [from, to]) this.#counts[group] = this.#count(group);
  }
}

function bestExchange(seats: Seats, club: number, from: number): Exchange | undefined {
  const found: Exchange[][] = [];
  for (const to of nearestFirst(from, seats.groups.length)) {
    const exchanges = seats.surplus(club, from, to) > 1 ? seats.exchanges(club, from, to) : [];
    if (exchanges.length > 0 && found.push(exchanges) === GROUPS_COMPARED) break;
  }
  return found.flat().sort(cheapestFirst)[0];
}

/**
 * Spreads every club evenly over the groups. Everyone stays in their pot, so the groups stay equally strong.
 * Exchanges that part two pairs at once come first, and of equal ones that which moves the lowest seeds.
 */
export function spreadClubs(dealt: readonly Contender[][]): readonly Contender[][] {
  if (dealt.length < 2 || dealt.every((members) => members.every(({ club }) => club === undefined))) return dealt;
  const seats = new Seats(dealt);
  const pass = (dearest: number): boolean => {
    let hasMoved = false;
    for (const from of dealt.keys()) {
      for (const club of seats.crowding(from)) {
        const best = bestExchange(seats, club, from);
        if (!best || best.cost > dearest) continue;
        seats.exchange(from, best);
        hasMoved = true;
      }
    }
    return hasMoved;
  };
  pass(1);
  while (pass(Number.POSITIVE_INFINITY));
  return seats.groups.map((members) => members.filter((one) => one !== undefined));
}
