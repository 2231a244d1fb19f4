import type { AgeLimit } from './people/ages.ts';

export interface ClubDetails {
  /** Empty until it is given. */
  readonly name: string;
  readonly categories: readonly string[];
  /** For those of the categories that follow from age. */
  readonly ageLimits: readonly AgeLimit[];
  readonly timeZone: string;
  /** A PNG. */
  readonly logo: Uint8Array | null;
}
