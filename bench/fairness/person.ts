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

/** The scripted player's errors, as standard deviations in radians and seconds, and his reaction time in seconds. */
export const HUMAN = { aim: Math.PI / 180, timing: 0.06, reaction: 0.3 } as const;

/** The scripted player plans like `league`, but allows for a person's errors, and reads the ball's lie no better than a person. */
export const PERSON: Skill = {
  ...SKILLS.league,
  tremor: { aim: HUMAN.aim, power: 0.03, gap: 0, offset: 0 },
  placing: { foot: 'hard', gaps: [0, 0] },
  keeper: { ...SKILLS.league.keeper, reaction: HUMAN.reaction },
};

const HOLDS = Array.from({ length: 1000 }, (_, index) => index * 0.0025);

/** Adds a person's errors in aim and timing to a stroke. The power gauge stops at its end, so full power has no timing error. */
export function mistimed(stroke: Stroke, random: Random, aimError: number = HUMAN.aim): Stroke {
  const hold = stroke.power < 1 ? HOLDS.find((seconds) => powerAt(chargeAfter(seconds)) >= stroke.power) : undefined;
  const power = hold === undefined ? 1 : powerAt(chargeAfter(hold + random.normal(HUMAN.timing)));
  return { ...stroke, aim: stroke.aim + random.normal(aimError), power };
}

export interface Habits extends Partial<Skill> {
  readonly think?: (request: PlanRequest) => Plan;
  readonly aimError?: number;
}

/** A scripted player with a person's inputs and errors. */
export function createPerson(side: Side, seed: number, { think = plan, aimError, ...habits }: Habits = {}): Controller {
  const skill = { ...PERSON, ...habits };
  return createOpponent({
    side,
    seed,
    level: { ...skill, tremor: { aim: 0, power: 0, gap: 0, offset: 0 } },
    think(request) {
      const meant = think({ ...request, skill });
      return { ...meant, stroke: mistimed(meant.stroke, createRandom(request.seed, 1), aimError) };
    },
  });
}

/** Wraps a match so that only the inputs for which `passes` is true reach it. */
export const filtered = (match: Match, passes: (input: MatchInput) => boolean): Match =>
  Object.assign(Object.create(null), {
    view: () => match.view(),
    layout: () => match.layout(),
    send: (side: Side, input: MatchInput) => passes(input) && match.send(side, input),
    pace: match.pace,
  });
