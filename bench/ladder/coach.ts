import { positionOf } from '../../core/game/coach/position.ts';
import { reviewMatch } from '../../core/game/coach/review.ts';
import { findWeakness, type Weakness } from '../../core/game/coach/weakness.ts';
import { tryStroke, worthOfTrial } from '../../core/game/coach/worth.ts';
import { readKicks } from '../../core/game/match/kick-log.ts';
import type { Stroke } from '../../core/game/opponent/plan-types.ts';
import { TrialTable } from '../../core/game/table/trial.ts';
import { createRandom } from '../../core/random.ts';
import { type Habits, HUMAN, mistimed, personWith } from '../fairness/person.ts';
import { breathe, computer, playSeries, type SeriesMatch } from '../fairness/series.ts';
import { atLeast, atMost, cpuSeconds, type Measurement, percentTrue, sum } from '../measurement.ts';

const ruleSet = 'amateur';
const REPEATS = 50;

const PLANTED: Readonly<Record<Weakness['kind'] | 'none', Habits>> = {
  none: {},
  colour: { placing: { foot: 'all-round', gaps: [0.9, 1.5] } },
  range: { optimism: 100, shotRange: 80 },
  aim: { aimError: 8 * HUMAN.aim },
  wall: { wallError: 15 },
};

const playWith = (habits: Habits, matches: number, firstSeed: number): Promise<SeriesMatch[]> =>
  playSeries(personWith(habits), computer('league'), { ruleSet, matches, firstSeed });

/** Replays each stroke that the coach advises, with fresh errors and luck. The advice has `held` if it beats the stroke played. */
function checkAdvice({ kicks, side }: SeriesMatch, { aimError }: Habits): { held: boolean[]; seconds: number } {
  const start = cpuSeconds();
  const { moments } = reviewMatch({ kicks, side, ruleSet });
  const seconds = cpuSeconds() - start;
  const [table, random] = [new TrialTable(), createRandom(kicks.length)];
  const held = moments.flatMap((moment) => {
    const kick = readKicks(kicks)[moment.index];
    if (!kick || moment.kind !== 'stroke') return [];
    const position = positionOf(kick, ruleSet);
    const worth = (stroke: Stroke): number =>
      sum(Array.from({ length: REPEATS }), () =>
        worthOfTrial(
          position.turn,
          tryStroke(table, position, mistimed(stroke, random, aimError), random.integer(0, 2 ** 30)),
        ),
      );
    return [worth(moment.better) > worth(kick.stroke)];
  });
  table.dispose();
  return { held, seconds };
}

/** Plays `matches` with each planted weakness, and looks for it in all of them. The first `reviewed` also get a full review. */
export async function coach(matches: number, reviewed: number): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  const reviews: { held: boolean[]; seconds: number; match: SeriesMatch }[] = [];
  for (const [planted, habits] of Object.entries(PLANTED)) {
    const played = await playWith(habits, matches, 1);
    const named = played.map(({ kicks, side }) => findWeakness(readKicks(kicks), side, ruleSet)?.kind ?? 'none');
    const wrong = named.filter((kind) => kind !== planted);
    const detail = `of ${matches}${wrong.length > 0 ? `; instead: ${wrong.join(', ')}` : ''}`;
    measurements.push(
      atLeast(`the coach names the weakness "${planted}", %`, 100 * (1 - wrong.length / matches), 90, detail),
    );
    for (const match of played.slice(0, reviewed)) {
      reviews.push({ ...checkAdvice(match, habits), match });
      await breathe();
    }
  }
  const held = reviews.flatMap((review) => review.held);
  const ratio = sum(reviews, ({ seconds }) => seconds) / sum(reviews, ({ match }) => match.cpuSeconds);
  return [
    ...measurements,
    atLeast(
      'the better stroke does better, % of moments',
      percentTrue(held),
      90,
      `${held.length} moments in ${reviews.length} matches`,
    ),
    atMost('time to review a match over time to simulate it', ratio, 1, `${reviews.length} matches`),
  ];
}
