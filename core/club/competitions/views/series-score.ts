import { joined, type Phrase } from '../../../text/phrase.ts';
import type { BySide } from '../../../vocabulary.ts';
import type { BracketFixture, FixtureView } from './types.ts';

/** How brackets and exports give the score of a series. */

/** The matches that each side has won. Null for a single match, and until a series has begun. */
export const seriesWins = ({ series }: FixtureView): BySide<number> | null =>
  series && series.bestOf > 1 && (series.isReplay || series.wins.home + series.wins.away > 0) ? series.wins : null;

export const matchesOfSeries = (latest: BracketFixture): FixtureView[] => [...(latest.earlier ?? []), latest];

/** "3:1, 2:2, 0:1". Null where there has been only one match. */
export function seriesScores(latest: BracketFixture): Phrase | null {
  const scores = matchesOfSeries(latest).flatMap(({ scoreText }) => scoreText ?? []);
  return latest.earlier ? joined(scores, ', ') : null;
}
