import type { Controller } from '../../core/game/match/driver.ts';
import { createOpponent } from '../../core/game/opponent/opponent.ts';
import type { PlanRequest } from '../../core/game/opponent/plan-types.ts';
import { plan } from '../../core/game/opponent/planner.ts';
import type { Skill } from '../../core/game/opponent/skills.ts';
import type { Side } from '../../core/vocabulary.ts';
import { PERSON } from '../fairness/person.ts';

/** The scripted person's mind, without a hand's errors or slowness, which his device adds. `change` alters what he plans for. */
export const mindOf = (side: Side, seed: number, change: Partial<PlanRequest> = {}): Controller => {
  const level: Skill = {
    ...PERSON,
    tremor: { aim: 0, power: 0, gap: 0, offset: 0 },
    deliberation: 0.8,
    keeper: { ...PERSON.keeper, handSpeed: Infinity },
  };
  return createOpponent({ side, seed, level, think: (request) => plan({ ...request, skill: PERSON, ...change }) });
};
