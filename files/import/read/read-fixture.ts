import type { ListedResult, Pairs } from '../../../core/club/competitions/listed-league.ts';
import type { Place } from './remarks.ts';

/** A fixture as a file lists it. Each player is spelt one way throughout. */
export interface ReadFixture extends ListedResult {
  readonly place: Place;
}

export interface Sides {
  readonly fixtures: readonly ReadFixture[];
  /** Every player once, or in doubles every pair. */
  readonly names: readonly string[];
  readonly pairs?: Pairs;
}
