import { type BySide, PLAIN_LEVELS } from '../../core/vocabulary.ts';
import { atLeast, below, type Measurement, sum, within } from '../measurement.ts';
import { playAgainst } from './players.ts';
import type { Series, SeriesMatch } from './series.ts';

/** Counts goals and own goals when a level plays itself, and the champion's goals with spin. */
export async function equals(series: Series): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const level of PLAIN_LEVELS) {
    const played = await playAgainst(level, { level }, series);
    const total = (pick: (match: SeriesMatch) => BySide<number>): number =>
      sum(played, (match) => pick(match).home + pick(match).away);
    const goals = total(({ score }) => score);
    const own = total(({ counts }) => counts.ownGoals);
    const run = Math.max(...played.flatMap(({ counts }) => Object.values(counts.longestRun)));
    measurements.push(
      within(`${level}, goals a match`, goals / played.length, [4, 8], `${played.length} matches, longest run ${run}`),
      below(`${level}, % own goals`, (100 * own) / goals, 2, `${own} of ${goals}`),
    );
    if (level !== 'champion') continue;
    measurements.push(
      atLeast('champion, % of goals with spin', (100 * total(({ counts }) => counts.spinGoals)) / goals, 10),
    );
  }
  return measurements;
}
