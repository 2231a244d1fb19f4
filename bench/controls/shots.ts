import type { Match } from '../../core/game/match/match-types.ts';
import type { Plan, PlanRequest } from '../../core/game/opponent/plan-types.ts';
import { plan } from '../../core/game/opponent/planner.ts';
import { goalCentre, penaltySpot } from '../../core/game/table/dimensions.ts';
import { stepFrom } from '../../core/game/table/space.ts';
import { createRandom } from '../../core/random.ts';
import { playDuel } from '../fairness/duel.ts';
import { mindOf } from '../fairness/person.ts';
import type { ControllerMaker } from '../fairness/series.ts';
import type { ScriptedDevice } from '../people/hand.ts';
import { Screen } from '../people/screen.ts';
import { throughDevice } from '../people/through-device.ts';
import { type Reads, reader } from './reader.ts';

interface Shots {
  readonly device: ScriptedDevice;
  readonly reads: Reads;
  readonly keepsSecrets: boolean;
  readonly seed: number;
}

/** Shots in one go: one penalty, and the others from 12 to 55 cm, up to 35° off the goal's axis. */
export const SHOTS = 20;

/** The taker looks at his kick for this many seconds before he lets it go, which gives a reader time. */
const DWELL = 1;

const think = (request: PlanRequest): Plan => plan({ ...request, lastChance: true });

/** The defender has the keys, with which a wall is laid or stood up soonest. */
export function goalsFrom({ device, reads, keepsSecrets, seed }: Shots): number {
  const random = createRandom(seed, 20);
  const awards = Array.from({ length: SHOTS }, (_, shot) =>
    shot === 0
      ? ({ restart: 'penalty', at: penaltySpot(1) } as const)
      : { at: stepFrom(goalCentre(1), Math.PI + random.between(-0.6, 0.6), random.between(12, 55)) },
  );
  const taker: ControllerMaker = (side) => throughDevice(device, mindOf(side, seed, { think }), side, seed, DWELL);
  const defender: ControllerMaker = (side) => {
    let screen = new Screen();
    const person = throughDevice(
      'keys',
      reader(() => screen, seed, reads),
      side,
      seed,
    );
    return (match: Match, events) => {
      screen = Object.assign(Screen.of(match), { keepsSecrets });
      person(match, events);
    };
  };
  return playDuel({ ruleSet: 'amateur', seed, taker, defender, awards });
}
