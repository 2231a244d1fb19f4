import type { PlayerId } from '../../people/player.ts';
import type { Span } from '../schedule.ts';
import type { Hall, Setup } from '../setup.ts';

/** A match of another competition that is at a table. */
export interface OtherCall {
  readonly table: number;
  /** Its players and its referee. */
  readonly people: readonly PlayerId[];
  /** From this moment it no longer holds anyone up. That never comes for a competition that goes first. */
  readonly stallsAt: number;
}

/** What the other competitions of an event mean for one of them. */
export interface Elsewhere {
  /** Null for the main competition itself. */
  readonly main: Pick<Setup, 'name' | 'date' | 'schedule' | 'hall'> | null;
  /** It has the first choice of tables and players. */
  readonly goesFirst: boolean;
  readonly calls: readonly OtherCall[];
  /** Those who did not come to a match of a competition that goes before this one. */
  readonly away: ReadonlySet<PlayerId>;
  /** The tables that unfinished competitions have reserved, each from the start of its date. */
  readonly reserved: readonly (Span & { readonly since: number })[];
}

const isWithin = (range: Span | undefined, table: number): boolean =>
  range !== undefined && table >= range.from && table <= range.to;

/** The tables that a competition may use, its reserved ones first. Reservations that would leave it none do not count. */
export function usableTables({ tables, reserved }: Hall, elsewhere: Elsewhere | undefined, now: number): number[] {
  const all = tables.map((_, at) => at + 1);
  if (!elsewhere) return all;
  const isKept = (table: number): boolean => elsewhere.reserved.some((one) => one.since <= now && isWithin(one, table));
  const own = all.filter((table) => isWithin(reserved, table));
  const usable = [...own, ...all.filter((table) => !isWithin(reserved, table) && !isKept(table))];
  return usable.length > 0 ? usable : all;
}

export const withoutStalled = (elsewhere: Elsewhere, now: number): Elsewhere => ({
  ...elsewhere,
  calls: elsewhere.calls.filter(({ stallsAt }) => stallsAt > now),
});

/** As if the others had taken every table but these. */
export const withOnlyTables = (elsewhere: Elsewhere, { tables }: Hall, own: readonly number[]): Elsewhere => ({
  ...elsewhere,
  calls: [
    ...elsewhere.calls,
    ...tables.flatMap((_, at) =>
      own.includes(at + 1) ? [] : { table: at + 1, people: [], stallsAt: Number.POSITIVE_INFINITY },
    ),
  ],
});
