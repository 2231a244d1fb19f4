import { mindOf } from '../fairness/person.ts';
import { type ControllerMaker, playSeriesMatch, type SeriesMatch } from '../fairness/series.ts';
import type { ScriptedDevice } from '../people/hand.ts';
import { throughDevice } from '../people/through-device.ts';

const personOn =
  (device: ScriptedDevice): ControllerMaker =>
  (side, seed) =>
    throughDevice(device, mindOf(side, seed), side, seed);

export function deviceMatch([first, second, seed]: readonly [ScriptedDevice, ScriptedDevice, number]): SeriesMatch {
  return { ...playSeriesMatch(personOn(first), personOn(second), seed, {}), kicks: [] };
}
