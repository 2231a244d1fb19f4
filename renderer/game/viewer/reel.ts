import type { Venue } from '../../../core/api/scene-settings.ts';
import type { ReplayedMoment } from '../../../core/game/show/moment.ts';
import type { Side } from '../../../core/vocabulary.ts';
import type { Teams } from '../report/teams.ts';

/** One moment of a match, or its highlights. */
export interface Reel {
  readonly moments: readonly ReplayedMoment[];
  readonly teams: Teams;
  /** The side that the crowd is behind: that of the only person in a match against a computer. */
  readonly favourite?: Side;
  readonly venue?: Venue;
}

/** The camera keeps clear of the score above and the caption below. */
export const MARGINS = { top: 0.15, bottom: 0.19 } as const;
