import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { simulateMatch } from '../../../core/opponent/simulate.ts';
import { RULE_SET_IDS } from '../../../core/rules/rule-sets.ts';
import { atLeast, cpuSeconds, type Measurement } from '../measurement.ts';
import { breathe } from './series.ts';

const RELEASE_1 = 'e60d98e';
const ROOT = join(import.meta.dirname, '../../..');

function timed(work: () => unknown): number {
  const start = cpuSeconds();
  work();
  return cpuSeconds() - start;
}

/** Release 1 comes from the repository's history and runs on today's packages. The two take turns, after a warm-up. */
export async function speed(matches: number): Promise<Measurement[]> {
  const folder = mkdtempSync(join(tmpdir(), 'tipp-club-release-'));
  try {
    const input = execFileSync('git', ['archive', RELEASE_1, 'core', 'package.json'], { cwd: ROOT, maxBuffer: 1e8 });
    execFileSync('tar', ['-xf', '-'], { cwd: folder, input });
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
    const released: { simulateMatch: typeof simulateMatch } = await import(
      pathToFileURL(join(folder, 'core/opponent/simulate.ts')).href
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
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
