import { onAllCores, seedsFrom } from '../cores.ts';
import { atLeast, type Measurement, namesOf, percentTrue, sum } from '../measurement.ts';
import { measurePromotion } from './weaknesses/promotion.ts';
import { type Character, playTrial, TRIALS } from './weaknesses/trial.ts';

/** Flaws, advice and people were tuned on seeds from 700,000 up. */
const FIRST_SEED = 25_001;
/** Cannon's weakness is the smallest, so it takes more matches to tell from luck. */
const matchesAgainst = (character: Character): number => (character === 'cannon' ? 150 : 50);

async function weakness(character: Character): Promise<Measurement> {
  const seeds = seedsFrom(FIRST_SEED, matchesAgainst(character));
  const orders = [false, true].flatMap((isAdvised) => seeds.map((seed) => ({ character, isAdvised, seed })));
  const leads = await onAllCores(import.meta.resolve('./weaknesses/trial.ts'), playTrial, orders);
  const won = leads.map((lead) => lead > 0);
  const [ignoring, advised] = [won.slice(0, seeds.length), won.slice(seeds.length)];
  const gains = advised.map((wins, at) => 100 * (Number(wins) - Number(ignoring[at])));
  const gain = sum(gains, Number) / gains.length;
  const error = Math.sqrt(sum(gains, (one) => (one - gain) ** 2) / (gains.length - 1) / gains.length);
  const shares = `${percentTrue(advised).toFixed(0)}% against ${percentTrue(ignoring).toFixed(0)}%`;
  return atLeast(
    `Playing on ${character}'s weakness, points of matches won above ignoring it`,
    gain,
    10,
    `${shares}, ±${(1.96 * error).toFixed(0)} at 95%; ${seeds.length} matches each of ${TRIALS[character].person.name}`,
  );
}

export async function measureWeaknesses(): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const character of namesOf(TRIALS)) measurements.push(await weakness(character));
  return [...measurements, ...(await measurePromotion())];
}
