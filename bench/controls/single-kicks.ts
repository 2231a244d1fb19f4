import type { Kick } from '../../core/game/match/events.ts';
import { createMatch } from '../../core/game/match/match.ts';
import type { Stroke } from '../../core/game/opponent/plan-types.ts';
import { wrapAngle } from '../../core/game/table/space.ts';
import { MAX_OFFSET } from '../../core/game/table/stance.ts';
import { createWorld } from '../../core/game/table/world.ts';
import { seedsFrom } from '../cores.ts';
import { atMost, type Measurement, median, percentile } from '../measurement.ts';
import { DEVICES, type ScriptedDevice } from '../people/hand.ts';
import { SoloTable } from './solo-table.ts';

const FLAT = { foot: 'all-round', gap: 0, offset: 0 } as const;
const STROKES = {
  'a placing kick': { ...FLAT, aim: 0.6, power: 0.33 },
  'a flat shot': { ...FLAT, aim: -0.08, power: 1 },
  'a curled lob': { ...FLAT, aim: -0.15, gap: 1.8, offset: MAX_OFFSET, power: 0.55 },
} as const satisfies Record<string, Stroke>;

/** Whether the kick is the one that was meant, within what a hand's errors explain. */
const isAsMeant = ({ stance }: Kick, meant: Stroke): boolean =>
  Math.abs(wrapAngle(stance.aim - meant.aim)) < 0.2 &&
  Math.abs(stance.gap - meant.gap) < 0.4 &&
  Math.abs(stance.offset - meant.offset) < 0.3;

/** A kick that does not come off as meant counts as one that never ends. */
function kickOnce(device: ScriptedDevice, stroke: Stroke, seed: number): { gestures: number; seconds: number } {
  const world = createWorld();
  const match = createMatch({ world, seed, settings: { wallSeconds: 0, shotClockSeconds: null } });
  match.setUp({ side: 'home', at: { x: 18, z: 0 } });
  const table = new SoloTable(match, device, seed);
  table.wait(1);
  table.play(table.hand.kick(stroke));
  const kick = table.events.find((event) => event.type === 'kick');
  world.free();
  if (!kick || !isAsMeant(kick, stroke)) return { gestures: Infinity, seconds: Infinity };
  return { gestures: table.hand.gestures, seconds: (kick.ms - table.hand.aimedAt) / 1000 };
}

/** A gesture is a finger or a mouse button going down. A gamepad and keys have no gestures, so their presses are only told. */
export function singleKicks(kicks: number, firstSeed: number): Measurement[] {
  const played = (device: ScriptedDevice, stroke: Stroke): ReturnType<typeof kickOnce>[] =>
    seedsFrom(firstSeed, kicks).map((seed) => kickOnce(device, stroke, seed));
  const gestures = Object.entries(STROKES).map(([name, stroke]) => {
    const counts = (device: ScriptedDevice): number[] => played(device, stroke).map((kick) => kick.gestures);
    const detail = `${kicks} kicks each; presses by gamepad ${median(counts('gamepad'))}, by keys ${median(counts('keys'))}`;
    const most = Math.max(...counts('mouse'), ...counts('touch'));
    return atMost(`gestures for ${name} by mouse or touch`, most, stroke.gap > 0 ? 2 : 1, detail);
  });
  const times = DEVICES.map((device) => {
    const seconds = played(device, STROKES['a flat shot']).map((kick) => kick.seconds);
    const name = `${device}: from a settled aim to a full-power strike, 95th percentile in s`;
    return atMost(name, percentile(seconds, 0.95), 0.5, `median ${median(seconds).toFixed(2)} of ${kicks}`);
  });
  return [...gestures, ...times];
}
