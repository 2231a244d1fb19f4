import type { Controller } from '../match/driver.ts';
import type { MatchEvent } from '../match/events.ts';
import type { Match } from '../match/match-types.ts';
import { createRandom } from '../random.ts';
import type { Turn } from '../rules/terms.ts';
import { STEP_SECONDS } from '../table/dimensions.ts';
import { type Level, SIDES, type Side } from '../vocabulary.ts';
import { attack } from './attacking.ts';
import { defend } from './defending.ts';
import { keepGoal } from './goalkeeping.ts';
import type { Plan, PlanRequest, Think } from './plan-types.ts';
import { BEAT, type Routine, type Seat } from './seat.ts';
import { SKILLS } from './skills.ts';

export interface OpponentOptions {
  readonly side: Side;
  readonly level: Level;
  readonly seed: number;
  readonly think: Think;
}

/** With less than this on the clock, he will not get another kick. */
const LAST_SECONDS = 5;

/** Each of these ends whatever he was doing. */
const WHISTLES: ReadonlySet<MatchEvent['type']> = new Set([
  'foul',
  'out',
  'goal',
  'drop',
  'period-end',
  'shoot-out-kick',
  'full-time',
]);

/** A plan on its way. It is null if the thinking failed. */
interface Thought {
  arrived: boolean;
  plan: Plan | null;
}

function startThinking(think: Think, request: PlanRequest): Thought {
  const answer = think(request);
  if (!(answer instanceof Promise)) return { arrived: true, plan: answer };
  const thought: Thought = { arrived: false, plan: null };
  void answer.catch(() => null).then((plan) => Object.assign(thought, { arrived: true, plan }));
  return thought;
}

class Opponent {
  readonly #options: OpponentOptions;
  #routine: Routine | null = null;
  /** Real seconds until the routine goes on. */
  #wait = 0;
  #thought: Thought | null = null;
  #routines = 0;
  #kicksInARow = 0;

  constructor(options: OpponentOptions) {
    this.#options = options;
  }

  /** His next move needs a plan that has not come yet. */
  get behind(): boolean {
    return this.#thought?.arrived === false && this.#wait <= 0;
  }

  control(match: Match, events: readonly MatchEvent[]): void {
    for (const event of events) this.#notice(match, event);
    if (this.#routine && this.#wait <= 0) {
      const next = this.#routine.next();
      if (next.done) this.#begin(null);
      else this.#wait += next.value;
    }
    this.#wait -= STEP_SECONDS / match.pace;
  }

  #notice(match: Match, event: MatchEvent): void {
    const { side } = this.#options;
    if (event.type === 'turn') {
      const seat = this.#seat(match);
      const { turn } = event;
      if (turn.side !== side || turn.restart) this.#kicksInARow = 0;
      this.#begin(
        turn.side === side ? attack(seat, (seconds) => this.#ponder(match, seat, turn, seconds)) : defend(seat, turn),
      );
    } else if (event.type === 'kick') {
      if (event.side === side) this.#kicksInARow++;
      this.#begin(event.side !== side && event.shot ? keepGoal(this.#seat(match)) : null);
    } else if (WHISTLES.has(event.type)) this.#begin(null);
  }

  #begin(routine: Routine | null): void {
    this.#routine = routine;
    this.#wait = 0;
    this.#thought = null;
  }

  #seat(match: Match): Seat {
    const { side, level, seed } = this.#options;
    return {
      side,
      skill: SKILLS[level],
      random: createRandom(seed, SIDES.indexOf(side), this.#routines++),
      look: () => match.view(),
      send: (input) => match.send(side, input),
    };
  }

  /** However soon the plan comes, he takes it up at the same step of the match. */
  *#ponder(match: Match, { side, random, look }: Seat, turn: Turn, seconds: number): Routine<Plan | null> {
    const { colours, period, periodSeconds, clock } = look();
    const thought = startThinking(this.#options.think, {
      level: this.#options.level,
      seed: random.integer(0, 2 ** 30),
      layout: match.layout(),
      turn,
      colour: colours[side],
      kicksInARow: this.#kicksInARow,
      lastChance: period === 'shoot-out' || periodSeconds - clock < LAST_SECONDS,
    });
    this.#thought = thought;
    yield seconds;
    while (!thought.arrived) yield BEAT;
    return thought.plan;
  }
}

/** A computer player, as a controller for the match's driver. It runs no physics itself: `think` does. */
export function createOpponent(options: OpponentOptions): Controller {
  const opponent = new Opponent(options);
  const control = (match: Match, events: readonly MatchEvent[]): void => opponent.control(match, events);
  return Object.assign(control, { isBehind: () => opponent.behind });
}
