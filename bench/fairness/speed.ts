import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { simulateMatch } from '../../core/game/opponent/simulate.ts';
import { RULE_SET_IDS } from '../../core/game/rules/rule-sets.ts';
import { atLeast, cpuSeconds, type Measurement } from '../measurement.ts';
import { withRelease1 } from '../release-1.ts';
import { breathe } from './series.ts';

function timed(work: () => unknown): number {
  const start = cpuSeconds();
  work();
  return cpuSeconds() - start;
}

/** The two releases take turns, after a warm-up. */
export const speed = (matches: number): Promise<Measurement[]> =>
  withRelease1(async (folder) => {
    const released: { simulateMatch: typeof simulateMatch } = await import(
      pathToFileURL(join(folder, 'core/game/opponent/simulate.ts')).href
    );
    const seconds = { released: 0, amateur: 0, tournament: 0 };
    for (let seed = 0; seed <= matches; seed++) {
      const order = { levels: { home: 'league', away: 'league' }, seed } as const;
      const weight = seed === 0 ? 0 : 1 / matches;
      seconds.released += weight * timed(() => released.simulateMatch(order));
      for (const ruleSet of RULE_SET_IDS) {
        seconds[ruleSet] += weight * timed(() => simulateMatch({ ...order, settings: { ruleSet } }));
      }
      await breathe();
    }
    return RULE_SET_IDS.map((ruleSet) =>
      atLeast(
        `${ruleSet}: a league match, times as fast as release 1's`,
        seconds.released / seconds[ruleSet],
        2,
        `${seconds[ruleSet].toFixed(2)} s against ${seconds.released.toFixed(2)} s, mean of ${matches}`,
      ),
    );
  });
