import type { Side } from '../../vocabulary.ts';
import { distance, wrapAngle } from '../table/space.ts';
import type { Placement } from '../table/stance.ts';
import type { TableLayout } from '../table/table-types.ts';

/** The least that he notices: a shift in centimetres, a turn of the wall in radians, and a share of a dive. */
const NOTICED = { shift: 0.3, turn: 0.15, dive: 0.1 } as const;
/** A wall that is laid, stood up or lifted differs by this many times the least that he notices. */
const OTHER_WALL = 10;

/** Real seconds between two glimpses, how many he keeps in mind, and how many pass from his last look to the strike. */
const GLIMPSES = { every: 0.05, kept: 40, toStrike: 3 } as const;
/**
 * He recalls moments at which the defence stood `within` so many noticed changes of now. He prefers those that it came to
 * in the same way, judged at so many glimpses `before`, and allows for the `most` of them.
 */
const RECALL = { within: 2, before: [0, 2, 4, 7, 10], most: 4 } as const;

/** A keeper is restless if he has gone so many centimetres within the last so many glimpses. */
const RESTLESS = { way: 1.3, glimpses: 24 } as const;

function wallChange(a: Placement, b: Placement): number {
  if (a.kind !== 'wall' || b.kind !== 'wall') return a.kind === b.kind ? 0 : OTHER_WALL;
  if (a.lying !== b.lying) return OTHER_WALL;
  return Math.max(distance(a.at, b.at) / NOTICED.shift, Math.abs(wrapAngle(a.facing - b.facing)) / NOTICED.turn);
}

/** How much two defences differ, as a multiple of the least that he notices. */
function change(a: TableLayout, b: TableLayout, defender: Side): number {
  const [before, after] = [a.keepers[defender], b.keepers[defender]];
  return Math.max(
    wallChange(a.kickers[defender], b.kickers[defender]),
    Math.hypot(before.slide - after.slide, before.forward - after.forward) / NOTICED.shift,
    Math.abs(before.dive - after.dive) / NOTICED.dive,
  );
}

export const sameDefence = (a: TableLayout, b: TableLayout, defender: Side): boolean => change(a, b, defender) < 1;

/** At most `count` of the items, evenly spaced. */
const spread = <T>(items: readonly T[], count: number): T[] =>
  items.filter(
    (_, index) => Math.round(((index + 1) * count) / items.length) > Math.round((index * count) / items.length),
  );

/** What a taker has seen of wall and keeper in the last two seconds. */
export class DefenceWatch {
  readonly #defender: Side;
  /** The latest comes first. */
  #glimpses: TableLayout[] = [];
  #due = 0;

  constructor(defender: Side) {
    this.#defender = defender;
  }

  pass(seconds: number, look: () => TableLayout): void {
    this.#due -= seconds;
    if (this.#due > 0) return;
    this.#due += GLIMPSES.every;
    this.#glimpses = [look(), ...this.#glimpses.slice(0, GLIMPSES.kept - 1)];
  }

  /** Whether the keeper has just been moving along his line. */
  get isRestless(): boolean {
    const slides = this.#glimpses.slice(0, RESTLESS.glimpses).map(({ keepers }) => keepers[this.#defender].slide);
    return Math.max(...slides) - Math.min(...slides) > RESTLESS.way;
  }

  /**
   * Where the defence may be at the strike: where it went next when it last stood as now. So he times a rhythm, and allows
   * for a defence that jumps about. Empty if he expects it to stay.
   */
  expect(now: TableLayout): readonly TableLayout[] {
    const seen = [now, ...this.#glimpses.slice(1)];
    const unlike = (age: number, back: number): number =>
      change(seen[back] ?? now, seen[age + back] ?? seen.at(-1) ?? now, this.#defender);
    const alike = seen
      .map((_, age) => ({ age, by: RECALL.before.reduce((sum: number, back) => sum + unlike(age, back), 0) }))
      .filter(({ age }) => age >= GLIMPSES.toStrike && unlike(age, 0) < RECALL.within);
    const least = Math.min(...alike.map(({ by }) => by));
    const best = alike.filter(({ by }) => by < least + RECALL.within);
    const sequels = spread(best, RECALL.most).map(({ age }) => seen[age - GLIMPSES.toStrike] ?? now);
    return sequels.every((sequel) => sameDefence(sequel, now, this.#defender)) ? [] : sequels;
  }
}
