import type { MatchRules } from '../../../core/api/play-settings.ts';
import { awayKitAgainst } from '../../../core/club/kit.ts';
import type { MatchReport } from '../../../core/match/report.ts';
import type { Simulation } from '../../../core/opponent/simulate.ts';
import { Refusal } from '../../../core/refusal.ts';
import type { BySide } from '../../../core/vocabulary.ts';
import { call } from '../../api/client.ts';
import { drawSeed } from '../kick-off.ts';
import { isPlayable } from '../playable.ts';
import { WorkerLine } from './worker-line.ts';

const startSimulator = (): Worker => new Worker(new URL('./simulation.worker.ts', import.meta.url), { type: 'module' });

function simulate(order: Simulation, onShare: (share: number) => void, signal: AbortSignal): Promise<MatchReport> {
  signal.throwIfAborted();
  const simulator = new WorkerLine<Simulation, MatchReport>(startSimulator);
  signal.addEventListener('abort', () => simulator.close());
  return simulator.ask(order, onShare).finally(() => simulator.close());
}

/** Plays a fixture between two computers in a worker, and stores it like any other match. */
export async function resolveFixture(
  fixtureId: number,
  rules: MatchRules,
  onProgress: (names: BySide<string>, share: number) => void,
  signal: AbortSignal,
): Promise<void> {
  const { fixture } = await call('fixtures.get', { fixtureId });
  const [home, away] = [fixture.home.player, fixture.away.player];
  if (!isPlayable(fixture) || !home?.computer || !away?.computer) {
    throw new Refusal('not-computers', {
      en: 'Only an open fixture between two computers can be resolved at speed.',
      de: 'Im Zeitraffer läuft nur eine offene Partie zwischen zwei Computern.',
    });
  }
  const settings = { ...rules, needsWinner: fixture.needsWinner };
  const order = { levels: { home: home.computer, away: away.computer }, settings, seed: drawSeed() };
  const report = await simulate(order, (share) => onProgress({ home: home.name, away: away.name }, share), signal);
  await call('matches.report', {
    key: crypto.randomUUID(),
    fixtureId,
    players: { home: home.id, away: away.id },
    kits: { home: home.kit, away: awayKitAgainst(home.kit, away.kit) },
    report,
  });
}
