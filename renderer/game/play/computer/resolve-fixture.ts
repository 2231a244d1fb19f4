import { proxy } from 'comlink';
import { isPlayable } from '../../../../core/club/competitions/views/playable.ts';
import { withStart } from '../../../../core/game/rules/handicap.ts';
import { awayKitAgainst } from '../../../../core/kit.ts';
import { refusal } from '../../../../core/refusal.ts';
import { type BySide, bySide } from '../../../../core/vocabulary.ts';
import { call } from '../../../api/client.ts';
import { drawSeed } from '../kick-off.ts';
import { startWorker } from './start-worker.ts';

interface Resolving {
  /** Ends the worker. */
  readonly signal: AbortSignal;
  /** Leaves out the replays and the kick log, which are most of a match's size. */
  readonly isBrief?: boolean;
  onProgress?(names: BySide<string>, share: number): void;
}

/** Plays a fixture between two computers in a worker, and stores it like any other match. */
export async function resolveFixture(fixtureId: number, { signal, isBrief, onProgress }: Resolving): Promise<void> {
  const { fixture, rules } = await call('fixtures.get', { fixtureId });
  const [[home], [away]] = [fixture.home.players, fixture.away.players];
  const hasPerson = [...fixture.home.players, ...fixture.away.players].some(({ computer }) => !computer);
  if (!isPlayable(fixture) || hasPerson || !home?.computer || !away?.computer) throw refusal('not-computers');
  const settings = { ...rules, needsWinner: fixture.needsWinner, handicaps: withStart(fixture.start) };
  const order = { levels: { home: home.computer, away: away.computer }, settings, seed: drawSeed() };
  const onShare = proxy((share: number) => onProgress?.({ home: home.name, away: away.name }, share));
  const report = await startWorker(signal)((computer) => computer.simulate(order, onShare));
  await call('matches.report', {
    key: crypto.randomUUID(),
    fixtureId,
    players: bySide((side) => fixture[side].players.map(({ id }) => id)),
    kits: { home: home.kit, away: awayKitAgainst(home.kit, away.kit) },
    rules,
    report: isBrief
      ? { ...report, kicks: [], nearThings: [], goals: report.goals.map((goal) => ({ ...goal, replay: null })) }
      : report,
  });
}
