import type { MatchEvent } from '../../core/game/match/events.ts';
import { createMatch } from '../../core/game/match/match.ts';
import type { RuleSetId } from '../../core/game/rules/rule-sets.ts';
import type { Award } from '../../core/game/rules/turn.ts';
import { createWorld } from '../../core/game/table/world.ts';
import type { ControllerMaker } from './series.ts';

export interface Duel {
  readonly ruleSet: RuleSetId;
  readonly seed: number;
  /** The taker plays at home and attacks +x. */
  readonly taker: ControllerMaker;
  /** One defender faces all the kicks, so he can learn from the earlier ones. */
  readonly defender: ControllerMaker;
  readonly awards: readonly Omit<Award, 'side'>[];
}

const OUTCOMES: ReadonlySet<MatchEvent['type']> = new Set(['kick-ended', 'foul', 'drop']);

/** Plays one kick for each award, in a real match against a defender who reacts. Returns the number of goals. */
export function playDuel({ ruleSet, seed, taker, defender, awards }: Duel): number {
  const world = createWorld();
  const match = createMatch({ world, seed, settings: { ruleSet } });
  const players = [taker('home', seed), defender('away', seed)];
  for (const award of awards) {
    match.setUp({ ...award, side: 'home' });
    for (let events = match.step(); !events.some(({ type }) => OUTCOMES.has(type)); events = match.step()) {
      for (const control of players) control(match, events);
    }
  }
  const goals = match.view().score.home;
  match.dispose();
  world.free();
  return goals;
}
