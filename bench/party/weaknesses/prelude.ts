import type { Controller } from '../../../core/game/match/driver.ts';
import type { MatchEvent } from '../../../core/game/match/events.ts';
import type { Match } from '../../../core/game/match/match-types.ts';
import { realStep } from '../../../core/game/match/slow-motion.ts';
import type { Routine } from '../../../core/game/opponent/hands.ts';
import { plan } from '../../../core/game/opponent/planner.ts';
import type { Turn } from '../../../core/game/rules/turn.ts';
import type { Side } from '../../../core/vocabulary.ts';
import { type Habits, mindOf } from '../../fairness/person.ts';

/** What a person does between choosing to shoot and choosing the shot. */
export type Prelude = (match: Match, turn: Turn) => Routine;

const ENDS_PRELUDE: ReadonlySet<MatchEvent['type']> = new Set(['turn', 'kick', 'foul', 'period-end']);

/** A mind that goes through the prelude before each shot but a penalty, and then plans afresh. */
export function withPrelude(side: Side, seed: number, habits: Habits, prelude: Prelude): Controller {
  let [wantsToShoot, isDue, wait] = [false, false, 0];
  let routine: Routine | null = null;
  let awarded: readonly MatchEvent[] = [];
  const mind = mindOf(side, seed, {
    ...habits,
    think(request) {
      const meant = (habits.think ?? plan)(request);
      wantsToShoot = meant.intent === 'shot' && request.turn.restart !== 'penalty' && !request.lastChance;
      return meant;
    },
  });
  return (match, events) => {
    if (events.some(({ type }) => ENDS_PRELUDE.has(type))) [routine, wantsToShoot, isDue] = [null, false, true];
    if (events.some(({ type }) => type === 'turn')) awarded = events;
    const turn = (routine || (isDue && wantsToShoot)) && wait <= 0 ? match.view().turn : null;
    if (turn) {
      [routine, isDue] = [routine ?? prelude(match, turn), false];
      const next = routine.next();
      if (next.done) {
        routine = null;
        return mind(match, awarded);
      }
      wait = next.value;
    }
    wait -= realStep(match.pace);
    if (!routine) mind(match, events);
  };
}
