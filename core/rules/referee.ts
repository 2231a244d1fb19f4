import { CENTRE_SPOT } from '../table/dimensions.ts';
import type { RefereeEvent } from './event.ts';
import { kickOffBy, runClock } from './periods.ts';
import { judgeRolling, LONGEST_ROLL } from './rolling.ts';
import type { MatchSettings } from './settings.ts';
import {
  type Break,
  type BreakReason,
  breakFor,
  type Game,
  ownerOf,
  type RefereeState,
  type Ruling,
  ruling,
} from './state.ts';
import { beginTurn, judgeStop } from './stop.ts';
import type { DropReason } from './verdict.ts';

/** Long enough to take in what happened. */
const BREAK_SECONDS: Readonly<Record<BreakReason, number>> = {
  toss: 2.5,
  goal: 2.5,
  out: 1.5,
  foul: 2.5,
  interval: 5,
  'shoot-out': 2,
  resume: 2,
};

/** A key that is still being pressed must not skip a break unseen. */
const SHORTEST_BREAK = 1;

/** Before the toss. Home starts by defending the end at -x. */
export const openingState = (settings: MatchSettings): RefereeState => ({
  game: {
    settings,
    period: 'first-half',
    clock: 0,
    score: { home: 0, away: 0 },
    shootOut: { home: [], away: [] },
    homeColour: settings.homeColour,
    homeEnd: -1,
    tossWinner: 'home',
  },
  phase: { name: 'toss', elapsed: 0 },
});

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
  return ruling({ ...game, tossWinner: side }, breakFor('toss', kickOffBy(side)), {
    type: 'toss',
    colour,
    side,
    rule: 'R3',
  });
}

/** The clock runs while the ball is fetched or a foul is given. It stands for a goal's replay (H14). */
const clockRuns = ({ reason }: Break): boolean => reason === 'out' || reason === 'foul';

export const mayCutShort = (pause: Break): boolean => !clockRuns(pause) && pause.elapsed >= SHORTEST_BREAK;

function judgeBreak(before: Game, pause: Break, event: RefereeEvent): Ruling {
  if (event.type === 'ready' && mayCutShort(pause)) return beginTurn(before, pause.turn);
  if (event.type !== 'tick') return ruling(before, pause);
  const game = clockRuns(pause) ? runClock(before, event.seconds) : before;
  const elapsed = pause.elapsed + event.seconds;
  return elapsed < BREAK_SECONDS[pause.reason] ? ruling(game, { ...pause, elapsed }) : beginTurn(game, pause.turn);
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
