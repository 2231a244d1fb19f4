import { type ChampionshipRun, playChampionship } from './championship/play.ts';
import { DAYS } from './championship/programme.ts';
import { atMost, type Measurement, median, percentile, sum } from './measurement.ts';

const SEEDS = [101, 102, 103, 104];

/** How far off the end of each day was, as foreseen after a quarter of its play, in per cent of the time that was left. */
export function forecastErrors({ outlooks }: ChampionshipRun): number[] {
  return DAYS.map(({ start }, at) => {
    const own = outlooks.filter((one) => one.at >= start && one.at < (DAYS[at + 1]?.start ?? Infinity));
    const end = own.at(-1)?.at ?? start;
    const seen = own.find((one) => one.at >= start + (end - start) / 4);
    return seen ? (100 * ((seen.dayEndsAt ?? seen.finishAt ?? 0) - end)) / (end - seen.at) : Number.NaN;
  });
}

export async function measure(): Promise<Measurement[]> {
  const runs: ChampionshipRun[] = [];
  for (const [at, seed] of SEEDS.entries())
    runs.push(await playChampionship(seed, { reserves: at % 2 === 1, withPhones: at === 0 }));
  const all = (part: 'saves' | 'answerBytes' | 'phoneBytes'): number[] => runs.flatMap((run) => run[part]);
  const [saves, errors] = [all('saves'), runs.flatMap(forecastErrors)];
  const idle = Math.max(...runs.map(({ witness }) => witness.longestIdleMs));
  return [
    atMost(
      'A person or a table in two places, times',
      sum(runs, ({ witness }) => witness.doubles),
      0,
      `${saves.length} results`,
    ),
    atMost(
      'A match called on the wrong day, times',
      sum(runs, ({ witness }) => witness.wrongDays),
      0,
    ),
    atMost('The longest that a table stood free while a match could be called, s', idle / 1000, 60),
    atMost(
      'The end of a day as foreseen after its first quarter, off by % of the time left, at worst',
      Math.max(...errors.map(Math.abs)),
      10,
      errors.map((error) => error.toFixed(1)).join(', '),
    ),
    atMost(
      'Saving a result, ms, 99th percentile',
      percentile(saves, 0.99),
      50,
      `median ${median(saves).toFixed(1)} ms`,
    ),
    atMost(
      'Saving a result, ms, at worst',
      Math.max(...saves),
      50,
      `${saves.filter((ms) => ms > 50).length} took longer`,
    ),
    atMost("The match day's answer, kB, at most", Math.max(...all('answerBytes')) / 1000, 100),
    atMost(
      'What a phone fetches after a result, kB, at most',
      Math.max(...all('phoneBytes')) / 1000,
      5,
      `${all('phoneBytes').length} results`,
    ),
  ];
}
