import type { Controller } from '../../core/game/match/driver.ts';
import type { MatchInput } from '../../core/game/match/input.ts';
import type { Match } from '../../core/game/match/match-types.ts';
import { SKILLS } from '../../core/game/opponent/ladder.ts';
import { createOpponent } from '../../core/game/opponent/opponent.ts';
import type { Plan, PlanRequest, Stroke } from '../../core/game/opponent/plan-types.ts';
import { plan } from '../../core/game/opponent/planner.ts';
import type { Skill } from '../../core/game/opponent/skills.ts';
import { createRandom, type Random } from '../../core/random.ts';
import type { Side } from '../../core/vocabulary.ts';
import { chargeAfter, powerAt } from '../../renderer/game/input/power.ts';
import { ERRORS } from '../people/hand.ts';
import { throughDevice } from '../people/through-device.ts';
import type { ControllerMaker } from './series.ts';

/** The error in aim that the scripted player allows for, in radians, and his errors of time in seconds. */
export const HUMAN = { aim: Math.PI / 180, timing: ERRORS.timing, reaction: ERRORS.reaction } as const;

/** The scripted player plans like `league`, but allows for a person's errors. He values a position as the coach does. */
export const PERSON: Skill = {
  ...SKILLS.league,
  tremor: { aim: HUMAN.aim, power: 0.03, gap: 0, offset: 0 },
  placing: { foot: 'hard', gaps: [0, 0] },
  trialKicks: 5,
  // His device takes a hand's time, so his mind need not.
  deliberation: 0.8,
  keeper: { ...SKILLS.league.keeper, reaction: HUMAN.reaction, handSpeed: Infinity, placeError: 0.3 },
};

const HOLDS = Array.from({ length: 1000 }, (_, index) => index * 0.0025);

/** For trial kicks, which have no device: adds the errors of a kick by key. Full power has no timing error. */
export function mistimed(stroke: Stroke, random: Random, aimError: number = HUMAN.aim): Stroke {
  const hold = stroke.power < 1 ? HOLDS.find((seconds) => powerAt(chargeAfter(seconds)) >= stroke.power) : undefined;
  const power = hold === undefined ? 1 : powerAt(chargeAfter(hold + random.normal(HUMAN.timing)));
  return { ...stroke, aim: stroke.aim + random.normal(aimError), power };
}

export interface Habits extends Partial<Skill> {
  readonly think?: (request: PlanRequest) => Plan;
  /** An error in aim on top of his hand's, in radians. */
  readonly aimError?: number;
}

/** The scripted player's mind. It sends its inputs without a hand's errors, which his device adds. */
export function mindOf(side: Side, seed: number, { think = plan, aimError = 0, ...habits }: Habits = {}): Controller {
  const skill = { ...PERSON, ...habits };
  return createOpponent({
    side,
    seed,
    level: { ...skill, tremor: { aim: 0, power: 0, gap: 0, offset: 0 } },
    think(request) {
      const meant = think({ ...request, skill });
      const aim = meant.stroke.aim + createRandom(request.seed, 1).normal(aimError);
      return { ...meant, stroke: { ...meant.stroke, aim } };
    },
  });
}

/** The player who carries out that mind's inputs with a mouse. */
export const byMouse =
  (mind: ControllerMaker): ControllerMaker =>
  (side, seed) =>
    throughDevice('mouse', mind(side, seed), side, seed);

export const personWith = (habits: Habits): ControllerMaker => byMouse((side, seed) => mindOf(side, seed, habits));

export const createPerson: ControllerMaker = personWith({});

/** Wraps a match so that only the inputs for which `passes` is true reach it. */
export const filtered = (match: Match, passes: (input: MatchInput) => boolean): Match =>
  Object.assign(Object.create(null), {
    view: () => match.view(),
    layout: () => match.layout(),
    send: (side: Side, input: MatchInput) => passes(input) && match.send(side, input),
    pace: match.pace,
  });
