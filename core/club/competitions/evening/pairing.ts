import type { Random } from '../../../random.ts';
import { cheapestMatching, type Edge } from '../draw/matching.ts';
import type { EntrantId } from '../entrant.ts';

export interface Waiting {
  readonly id: EntrantId;
  readonly waits: number;
}

/** How often two have been partners, and how often opponents. */
export type Met = Readonly<Record<'partners' | 'opponents', (one: EntrantId, other: EntrantId) => number>>;

/** Each side is one entrant or two. */
export type EveningMatch = readonly [home: readonly EntrantId[], away: readonly EntrantId[]];

/** Pairs all items but `spare` of those that `mayWait`, at the least cost. */
function paired<Item>(
  items: readonly Item[],
  cost: (a: Item, b: Item) => number,
  spare = 0,
  mayWait = (_: Item) => true,
): [Item, Item][] {
  const edges = items.flatMap((one, from): Edge[] => [
    ...items.slice(from + 1).map((other, at): Edge => [from, from + 1 + at, cost(one, other) ** 2]),
    ...Array.from({ length: mayWait(one) ? spare : 0 }, (_, bench): Edge => [from, items.length + bench, 0]),
  ]);
  return cheapestMatching(items.length + spare, edges).flatMap((partner, at) => {
    const [one, other] = [items[at], items[partner]];
    return partner > at && one && other ? [[one, other] satisfies [Item, Item]] : [];
  });
}

/**
 * Whoever has waited most plays. Among those who have waited alike, it is those with whom the fewest partners or
 * opponents come round again.
 */
export function pairEvening(
  free: readonly Waiting[],
  matches: number,
  partners: boolean,
  met: Met,
  random: Random,
): EveningMatch[] {
  const places = matches * (partners ? 4 : 2);
  const queue = random.shuffled(free).sort((a, b) => b.waits - a.waits);
  const least = queue[places - 1]?.waits;
  if (least === undefined) return [];
  const due = queue.filter(({ waits }) => waits >= least);
  const first = partners ? met.partners : met.opponents;
  const pairs = paired(
    due,
    (a, b) => first(a.id, b.id),
    due.length - places,
    ({ waits }) => waits === least,
  ).map((pair) => pair.map(({ id }) => id));
  if (!partners) return pairs.map((pair) => [pair.slice(0, 1), pair.slice(1)]);
  return paired(pairs, (home, away) =>
    home.reduce((sum, one) => away.reduce((own, other) => own + met.opponents(one, other), sum), 0),
  );
}
