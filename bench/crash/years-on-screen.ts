import { simulateMatch } from '../../core/game/opponent/simulate.ts';
import { loadPhysics } from '../../core/game/table/world.ts';
import { bySide } from '../../core/vocabulary.ts';
import type { ScriptCaller } from '../../scripts/app/script-caller.ts';

/** Three years of two evenings a week, with 20 matches each. */
const MATCHES = 3 * 52 * 2 * 20;
/** This many reports are longer than gzip's window, so repeating them does not make a backup smaller. */
const DIFFERENT_MATCHES = 6;

/** Stores matches between computers, each with its replays and its kicks. */
export async function playYearsOnScreen(call: ScriptCaller): Promise<void> {
  await loadPhysics();
  const reports = Array.from({ length: DIFFERENT_MATCHES }, (_, seed) =>
    simulateMatch({ levels: { home: 'league', away: 'club' }, seed }),
  );
  const both = { home: await call('players.add', { name: 'Home' }), away: await call('players.add', { name: 'Away' }) };
  const sides = { fixtureId: null, players: bySide((side) => [both[side].id]), kits: bySide((side) => both[side].kit) };
  for (let stored = 0; stored < MATCHES; stored += reports.length)
    for (const report of reports) await call('matches.report', { ...sides, key: crypto.randomUUID(), report });
}
