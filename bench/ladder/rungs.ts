import { ratingOf, shareExpected } from '../../core/game/opponent/ratings.ts';
import { LEVELS, type Level } from '../../core/vocabulary.ts';
import { computer, lead, playSeries, record, type SeriesMatch, sum, wins } from '../fairness/series.ts';
import { atMost, type Measurement, within } from '../measurement.ts';

export interface Rung {
  readonly upper: Level;
  readonly lower: Level;
  readonly played: readonly SeriesMatch[];
}

/** Each opponent plays the one below. */
export async function playRungs(matches: number, levels: readonly Level[] = LEVELS): Promise<Rung[]> {
  const pairings: Rung[] = [];
  for (const [index, upper] of levels.entries()) {
    const lower = levels[index - 1];
    if (!lower) continue;
    const played = await playSeries(computer(upper), computer(lower), {
      ruleSet: 'amateur',
      matches,
      firstSeed: 1000 * index,
    });
    pairings.push({ upper, lower, played });
  }
  return pairings;
}

/** With only neighbours playing, the most likely ratings are those that give each pairing's own share of wins. */
export function rungs(pairings: readonly Rung[]): Measurement[] {
  const fits = pairings.map(({ upper, lower, played }) => {
    const decided = played.filter((match) => lead(match) !== 0).length;
    const [share, listed] = [wins(played) / decided, shareExpected(ratingOf(upper) - ratingOf(lower))];
    const points = Math.round(400 * Math.log10(share / (1 - share)));
    return {
      errors: Math.abs(share - listed) / Math.sqrt((listed * (1 - listed)) / decided),
      measurement: within(
        `${upper} beats ${lower}, % of decided matches`,
        100 * share,
        [58, 78],
        `${record(played)}; ${points} points`,
      ),
    };
  });
  const detail = `${sum(pairings, ({ played }) => played.length)} matches`;
  return [
    ...fits.map(({ measurement }) => measurement),
    atMost(
      'largest gap between listed and fitted ratings, in standard errors',
      Math.max(...fits.map(({ errors }) => errors)),
      2,
      detail,
    ),
  ];
}
