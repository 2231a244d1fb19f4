import { createRandom } from '../../random.ts';
import { type Level, otherSide, SIDES, type Side } from '../../vocabulary.ts';
import type { Controller } from '../match/driver.ts';
import type { MatchEvent } from '../match/events.ts';
import type { Match } from '../match/match-types.ts';
import { realStep } from '../match/slow-motion.ts';
import type { Turn } from '../rules/turn.ts';
import { attack } from './attacking.ts';
import { DefenceWatch, sameDefence } from './defence-watch.ts';
import { defend } from './defending.ts';
import { keepGoal } from './goalkeeping.ts';
import { type ComputerHands, INPUT_INTERVAL, type OpponentHands, type Routine } from './hands.ts';
import { SKILLS } from './ladder.ts';
import type { Plan, PlanRequest, Think } from './plan-types.ts';
import { type SeenShot, ShotMemory } from './shot-memory.ts';
import type { Skill } from './skills.ts';

export interface OpponentOptions {
  readonly side: Side;
  readonly level: Level | Skill;
  readonly seed: number;
  /** Without it he only defends, and leaves his side's kicks to someone else. */
  readonly think?: Think;
}

/** With less than this on the clock, he will not get another kick. */
const LAST_SECONDS = 5;

/** Each of these events ends the computer's routine, and he sends Ready at once. */
const WHISTLES: ReadonlySet<MatchEvent['type']> = new Set([
  'foul',
  'out',
  'goal',
  'drop',
  'period-end',
  'shoot-out-kick',
  'full-time',
  'toss',
]);

/** A plan that has been asked for. `plan` stays null if the planner fails. */
interface Thought {
  readonly request: PlanRequest;
  arrived: boolean;
  plan: Plan | null;
}

function startThinking(think: Think, request: PlanRequest): Thought {
  const answer = think(request);
  if (!(answer instanceof Promise)) return { request, arrived: true, plan: answer };
  const thought: Thought = { request, arrived: false, plan: null };
  void answer.catch(() => null).then((plan) => Object.assign(thought, { arrived: true, plan }));
  return thought;
}

/** Whether a plan that was made for one request answers a later one of the same turn too. */
const stillHolds = (earlier: PlanRequest, later: PlanRequest): boolean =>
  earlier.lastChance === later.lastChance &&
  [earlier, later].every(({ expected }) => !expected?.length) &&
  sameDefence(earlier.layout, later.layout, otherSide(later.turn.side));

class Opponent {
  readonly #options: OpponentOptions;
  #routine: Routine | null = null;
  /** Real seconds until the routine goes on. */
  #wait = 0;
  #thought: Thought | null = null;
  #routines = 0;
  /** Real seconds since the turn began, or since he ended his wait. */
  #waited = 0;
  /** Only in his own turn. */
  #watch: DefenceWatch | null = null;
  readonly #upset = { kicks: 0 };
  readonly #memory = new ShotMemory();
  #habit: readonly SeenShot[] = [];

  constructor(options: OpponentOptions) {
    this.#options = options;
  }

  /** His next move needs a plan that has not come yet. */
  get behind(): boolean {
    return this.#thought?.arrived === false && this.#wait <= 0;
  }

  control(match: Match, events: readonly MatchEvent[]): void {
    for (const event of events) this.#notice(match, event);
    this.#watch?.pass(realStep(match.pace), () => match.layout());
    if (this.#routine && this.#wait <= 0) {
      const next = this.#routine.next();
      if (next.done) this.#begin(null);
      else this.#wait += next.value;
    }
    this.#wait -= realStep(match.pace);
    this.#waited += realStep(match.pace);
  }

  #notice(match: Match, event: MatchEvent): void {
    const { side, think } = this.#options;
    if (event.type === 'turn') {
      const hands = this.#hands(match);
      const { turn } = event;
      this.#habit = turn.side === side ? [] : this.#memory.habit(turn);
      this.#waited = 0;
      if (turn.side !== side) this.#begin(defend(hands, turn, this.#habit));
      else if (!think) this.#begin(null);
      else {
        this.#begin(attack(hands, (seconds) => this.#makePlan(hands, think, turn, seconds)));
        this.#watch = new DefenceWatch(otherSide(side));
      }
    } else if (event.type === 'kick') {
      const { turn, ball } = match.view();
      if (event.side !== side && event.threatens && turn) this.#memory.note(turn, ball);
      if (event.side === side) this.#upset.kicks = Math.max(0, this.#upset.kicks - 1);
      this.#begin(event.side === side ? null : keepGoal(this.#hands(match), this.#habit.length > 0));
    } else if (WHISTLES.has(event.type)) {
      if (event.type === 'goal' && this.#habit.length > 0) this.#memory.distrust();
      this.#begin(null);
      match.send(side, { type: 'ready' });
    }
  }

  #begin(routine: Routine | null): void {
    this.#routine = routine;
    this.#wait = 0;
    this.#thought = null;
    this.#watch = null;
  }

  #hands(match: Match): OpponentHands {
    const { side, level, seed } = this.#options;
    return {
      side,
      skill: typeof level === 'string' ? SKILLS[level] : level,
      random: createRandom(seed, SIDES.indexOf(side), this.#routines++),
      look: () => match.view(),
      layout: () => match.layout(),
      send: (input) => {
        if (input.type === 'ready' && match.view().phase === 'wait') this.#waited = 0;
        match.send(side, input);
      },
      upset: this.#upset,
      waited: () => this.#waited,
      facesRestlessKeeper: () => this.#watch?.isRestless ?? false,
    };
  }

  /** However soon the plan comes, he takes it up at the same step of the match. */
  *#makePlan(
    { side, skill, random, look, layout }: ComputerHands,
    think: Think,
    first: Turn,
    seconds: number,
  ): Routine<Plan | null> {
    const { colours, period, periodSeconds, clock, turn } = look();
    const request: PlanRequest = {
      skill,
      seed: random.integer(0, 2 ** 30),
      layout: layout(),
      expected: this.#watch?.expect(layout()),
      turn: turn ?? first,
      colour: colours[side],
      lastChance: period === 'shoot-out' || periodSeconds - clock < LAST_SECONDS,
    };
    const earlier = this.#thought;
    const thought = earlier && stillHolds(earlier.request, request) ? earlier : startThinking(think, request);
    this.#thought = thought;
    yield seconds;
    while (!thought.arrived) yield INPUT_INTERVAL;
    return thought.plan;
  }
}

/** A computer player, as a controller for the match's driver. It runs no physics itself: `think` does. */
export function createOpponent(options: OpponentOptions): Controller {
  const opponent = new Opponent(options);
  const control = (match: Match, events: readonly MatchEvent[]): void => opponent.control(match, events);
  return Object.assign(control, { isBehind: () => opponent.behind });
}
