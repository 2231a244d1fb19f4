import { SIDES } from '../../../vocabulary.ts';
import { CENTRE_SPOT } from '../../table/dimensions.ts';
import type { RefereeEvent } from '../event.ts';
import { type Game, ownerOf } from '../game.ts';
import { startOf } from '../handicap.ts';
import { RULE_SETS } from '../rule-sets.ts';
import type { MatchSettings } from '../settings.ts';
import type { BreakReason } from '../terms.ts';
import type { DropReason } from '../verdict.ts';
import { clockStands, kickOffBy, runClock } from './periods.ts';
import { judgeRolling, LONGEST_ROLL } from './rolling.ts';
import { type Break, breakFor, type RefereeState, type Ruling, ruling } from './state.ts';
import { beginTurn, judgeStop } from './stop.ts';

/** How long each break lasts, so that the players can take in what happened. */
const BREAK_SECONDS: Readonly<Record<BreakReason, number>> = {
  toss: 2.5,
  goal: 2.5,
  out: 1.5,
  foul: 2.5,
  interval: 5,
  'shoot-out': 2,
  resume: 2,
};

/** A break lasts this long even if both players are ready, so that they see the decision. */
const SHORTEST_BREAK = 0.7;

/** The state at the start: the toss, or a kick-off where the rules have no toss. Home defends the end at -x. */
export function openingState(chosen: MatchSettings): RefereeState {
  const { fixed, opener } = RULE_SETS[chosen.ruleSet];
  const game: Game = {
    settings: { ...chosen, ...fixed },
    period: 'first-half',
    clock: 0,
    score: startOf(chosen.handicaps),
    shootOut: { home: [], away: [] },
    homeColour: chosen.homeColour,
    homeEnd: -1,
    tossWinner: opener && opener !== chosen.homeColour ? 'away' : 'home',
  };
  return { game, phase: opener ? breakFor('toss', kickOffBy(game, game.tossWinner)) : { name: 'toss', elapsed: 0 } };
}

function judgeToss(game: Game, elapsed: number, event: RefereeEvent): Ruling {
  const again = (reason: DropReason): Ruling =>
    ruling(game, { name: 'toss', elapsed: 0 }, { type: 'drop', at: CENTRE_SPOT, reason, rule: 'H1' });
  if (event.type === 'tick') {
    const waited = elapsed + event.seconds;
    return waited < LONGEST_ROLL ? ruling(game, { name: 'toss', elapsed: waited }) : again('still-moving');
  }
  if (event.type !== 'rest') return ruling(game, { name: 'toss', elapsed });
  const { colour, stuck } = event;
  if (stuck || !colour) return again(stuck ? 'stuck' : 'level');
  const side = ownerOf(game, colour);
  return ruling({ ...game, tossWinner: side }, breakFor('toss', kickOffBy(game, side)), {
    type: 'toss',
    colour,
    side,
    rule: 'R3',
  });
}

/** The clock runs while the ball is fetched or a delay is whistled. It stands for other fouls (H16) and goals (H14). */
const clockRuns = ({ reason, turn }: Break): boolean => reason === 'out' || (reason === 'foul' && !clockStands(turn));

function judgeBreak(before: Game, pause: Break, event: RefereeEvent): Ruling {
  if (event.type === 'ready') return ruling(before, { ...pause, ready: [...new Set([...pause.ready, event.side])] });
  if (event.type !== 'tick') return ruling(before, pause);
  const game = clockRuns(pause) ? runClock(before, event.seconds) : before;
  const elapsed = pause.elapsed + event.seconds;
  const seconds = pause.ready.length === SIDES.length ? SHORTEST_BREAK : BREAK_SECONDS[pause.reason];
  return elapsed < seconds ? ruling(game, { ...pause, elapsed }) : beginTurn(game, pause.turn);
}

/** The referee: from a state and what he sees to the next state and his verdicts. */
export function judge(state: RefereeState, event: RefereeEvent): Ruling {
  const { game, phase } = state;
  switch (phase.name) {
    case 'toss':
      return judgeToss(game, phase.elapsed, event);
    case 'wait':
    case 'kick':
      return judgeStop(game, phase, event);
    case 'rolling':
      return judgeRolling(game, phase, event);
    case 'break':
      return judgeBreak(game, phase, event);
    case 'full-time':
      return { state, verdicts: [] };
  }
}
