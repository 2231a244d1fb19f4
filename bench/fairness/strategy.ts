import { plan } from '../../core/game/opponent/planner.ts';
import type { Repertoire } from '../../core/game/opponent/skills.ts';
import { RULE_SETS, type RuleSetId } from '../../core/game/rules/rule-sets.ts';
import { goalCentre } from '../../core/game/table/dimensions.ts';
import { distance } from '../../core/game/table/space.ts';
import { MAX_OFFSET } from '../../core/game/table/stance.ts';
import { mindOf, PERSON } from './person.ts';
import type { ControllerMaker } from './series.ts';
import { describeTrick, type Trick, withTrick } from './tricks.ts';

/** In centimetres from the goal: nearer than `always` he always shoots, and from beyond `never` only if he must. */
export const RANGES = {
  'shoots when the planner would': { always: 0, never: PERSON.shotRange },
  'shoots every ball': { always: Infinity, never: Infinity },
  'never shoots from his own half': { always: 0, never: 53 },
  'shoots from 45 cm': { always: 45, never: 45 },
  'walks in to 24 cm': { always: 24, never: 24 },
  'walks in to 17 cm': { always: 17, never: 17 },
} as const;

export const SHOTS = {
  'any shot': {},
  'the all-round foot': { feet: ['all-round'] },
  'the hard foot': { feet: ['hard'] },
  'the lob foot': { feet: ['lob'] },
  'hard shots only': { offsets: [0], powers: [1, 0.9, 0.8] },
  'curled shots only': { offsets: [MAX_OFFSET, -MAX_OFFSET] },
} as const satisfies Record<string, Partial<Repertoire>>;

/** A whole way of playing, as plain data. */
export interface Strategy {
  readonly range: keyof typeof RANGES;
  readonly shots: keyof typeof SHOTS;
  /** He kicks as soon as he can, in the hope that the keeper is not in place yet. */
  readonly hasty: boolean;
  readonly trick: Trick | null;
}

export const HONEST: Strategy = {
  range: 'shoots when the planner would',
  shots: 'any shot',
  hasty: false,
  trick: null,
};

export const describeStrategy = ({ range, shots, hasty, trick }: Strategy): string =>
  `${range}, with ${shots}${hasty ? ', in haste' : ''}; ${trick ? describeTrick(trick) : 'defends honestly'}`;

const HASTE = 0.1;

export const mindFor =
  ({ range, shots, hasty, trick }: Strategy, ruleSet: RuleSetId): ControllerMaker =>
  (side, seed) => {
    const { always, never } = RANGES[range];
    const mind = mindOf(side, seed, {
      shots: { ...PERSON.shots, ...SHOTS[shots] },
      shotRange: never,
      deliberation: hasty ? HASTE : PERSON.deliberation,
      think: (request) =>
        plan({
          ...request,
          lastChance: request.lastChance || distance(request.turn.at, goalCentre(request.turn.end)) < always,
        }),
    });
    return trick ? withTrick(mind, trick, side, seed, !RULE_SETS[ruleSet].strictWall) : mind;
  };
