import type { KickEnd, MatchEvent } from '../../core/game/match/events.ts';
import { createMatch } from '../../core/game/match/match.ts';
import type { RuleSetId } from '../../core/game/rules/rule-sets.ts';
import type { Award } from '../../core/game/rules/turn.ts';
import type { Pose } from '../../core/game/table/space.ts';
import { createWorld } from '../../core/game/table/world.ts';
import type { ControllerMaker } from './series.ts';

export interface Duel {
  readonly ruleSet: RuleSetId;
  readonly seed: number;
  /** The taker plays at home and attacks +x. */
  readonly taker: ControllerMaker;
  /** One defender faces all the kicks, so he can learn from the earlier ones. */
  readonly defender: ControllerMaker;
  /** Each may say exactly how the ball lies. */
  readonly awards: readonly (Omit<Award, 'side'> & { readonly ball?: Pose })[];
}

const OUTCOMES: ReadonlySet<MatchEvent['type']> = new Set(['kick-ended', 'foul', 'drop', 'period-end']);

/** Plays one kick for each award, in a real match against a defender who reacts. Returns how the taker's kicks ended. */
export function playKicks({ ruleSet, seed, taker, defender, awards }: Duel): KickEnd['outcome'][] {
  const world = createWorld();
  const match = createMatch({ world, seed, settings: { ruleSet } });
  const players = [taker('home', seed), defender('away', seed)];
  const outcomes = awards.flatMap(({ ball, ...award }) => {
    match.setUp({ ...award, side: 'home' }, ball);
    let events: readonly MatchEvent[];
    do {
      events = match.step();
      for (const control of players) control(match, events);
    } while (!events.some(({ type }) => OUTCOMES.has(type)));
    return events.flatMap((event) => (event.type === 'kick-ended' ? [event.outcome] : []));
  });
  match.dispose();
  world.free();
  return outcomes;
}

/** The number of goals from those kicks. */
export const playDuel = (duel: Duel): number => playKicks(duel).filter((outcome) => outcome === 'goal').length;
