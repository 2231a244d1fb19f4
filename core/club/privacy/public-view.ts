import type { ClubDetails } from '../club-details.ts';
import type { CompetitionData } from '../competitions/views/competition-data.ts';
import type { CompetitionSummary } from '../competitions/views/types.ts';
import type { Player, PlayerId } from '../people/player.ts';
import type { PlayerResults, RatingRow, SeasonView } from '../views.ts';

export interface PublicCompetition {
  readonly data: CompetitionData;
  /** What its calendar's events are known by. */
  readonly identity: { readonly uid: string; readonly changes: number };
  /** The public ones among the divisions that belong together with it, the highest first. */
  readonly divisions: readonly number[];
  /** Its event with all its competitions, unless the main one is left out. */
  readonly event?: { readonly name: string; readonly competitions: readonly number[] };
}

/**
 * All that the public may see of a club. It holds no person who is left out or erased, no held draw, no entry list, no
 * career and no competition that is left out, so a page that is made from it cannot show any of them.
 * What is large is asked for one at a time, within the transaction that made the view.
 */
export interface PublicView {
  readonly club: ClubDetails;
  /** The newest first. */
  readonly competitions: readonly CompetitionSummary[];
  /** Those of them that have a released draw, and so something to show. */
  readonly drawn: ReadonlySet<number>;
  /** Everyone who is named, in alphabetical order. All others stand as N. N. */
  readonly people: readonly Player[];
  /** Those of them who get a page. */
  readonly members: readonly Player[];
  /** The newest first. */
  readonly seasonIds: readonly number[];
  season(id: number): SeasonView;
  ratings(kind: 'singles' | 'doubles'): RatingRow[];
  competition(id: number): PublicCompetition;
  results(id: PlayerId): PlayerResults;
}
