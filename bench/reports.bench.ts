import { createMatch } from '../core/game/match/match.ts';
import { simulateMatch } from '../core/game/opponent/simulate.ts';
import { createWorld, loadPhysics } from '../core/game/table/world.ts';
import { bySide } from '../core/vocabulary.ts';
import { withScratchClub } from '../scripts/app/scratch-club.ts';
import type { ScriptCaller } from '../scripts/app/script-caller.ts';
import { atMost, type Measurement, medianMs } from './measurement.ts';

const RUNS = 21;
const LIMIT_MS = 50;

async function measureIn(call: ScriptCaller): Promise<Measurement[]> {
  await loadPhysics();
  const report = simulateMatch({ levels: { home: 'club', away: 'beginner' }, seed: 1 });
  const world = createWorld();
  const snapshot = { ...createMatch({ world, settings: {}, seed: 1 }).snapshot(), report };
  world.free();
  const home = await call('players.add', { name: 'Home' });
  const away = await call('players.add', { name: 'Away' });
  const both = { home, away };
  const sides = bySide((side) => ({ ...both[side], playerId: both[side].id, device: null }));
  const sent = { fixtureId: null, players: bySide((side) => [both[side].id]), kits: bySide((side) => both[side].kit) };

  const lineUp = { key: crypto.randomUUID(), fixtureId: null, sides };
  const saving = await medianMs(RUNS, () => call('matches.save', { opening: lineUp.key, lineUp, snapshot }));
  const storing = await medianMs(RUNS, () => call('matches.report', { ...sent, key: crypto.randomUUID(), report }));
  const detail = `${report.goals.length} goals with replays, ${Math.round(JSON.stringify(report).length / 1000)} kB`;
  return [
    atMost('Saving a stoppage late in a match, ms', saving, LIMIT_MS, detail),
    atMost('Storing the report of a whole match, ms', storing, LIMIT_MS, detail),
  ];
}

export const measure = (): Promise<Measurement[]> => withScratchClub(measureIn);
