import type { Foot } from '../table/figures.ts';
import type { Level } from '../vocabulary.ts';
import type { Tremor } from './hand-noise.ts';

/** All that tells one level from another. Errors are standard deviations, in centimetres and radians. */
export interface Skill {
  readonly tremor: Tremor;
  /** The most that he tries in his head before a kick. */
  readonly trialKicks: number;
  /** The hardest that he dares to shoot. */
  readonly shotPower: number;
  /** How he stands to place the ball. The less loft, the better it keeps its colour. */
  readonly placing: { readonly foot: Foot; readonly gaps: readonly [number, number] };
  /** How long he takes over a move, as a multiple of the quickest. */
  readonly deliberation: number;
  /** In where on the goal line his wall's shadow falls. */
  readonly wallError: number;
  readonly keeper: {
    /** Real seconds from seeing to moving. */
    readonly reaction: number;
    /** Centimetres a real second. */
    readonly handSpeed: number;
    /** The share of the goal that he comes out to cover when there is no wall. */
    readonly cover: number;
    readonly placeError: number;
    /** In judging where a shot will arrive. */
    readonly readError: number;
    /** How often he turns a ball in reach to his colour, rather than just clearing it. */
    readonly turns: number;
  };
  /** The chance of a foul through carelessness, each turn. */
  readonly lapses: number;
}

export const SKILLS: Readonly<Record<Level, Skill>> = {
  beginner: {
    tremor: { aim: 0.085, power: 0.03, gap: 0.2, offset: 0.12 },
    trialKicks: 4,
    shotPower: 0.7,
    placing: { foot: 'all-round', gaps: [0.7, 1.5] },
    deliberation: 1.5,
    wallError: 3.5,
    keeper: { reaction: 0.42, handSpeed: 8, cover: 0.7, placeError: 1.2, readError: 2, turns: 0.2 },
    lapses: 0.02,
  },
  club: {
    tremor: { aim: 0.06, power: 0.02, gap: 0.13, offset: 0.08 },
    trialKicks: 10,
    shotPower: 0.8,
    placing: { foot: 'all-round', gaps: [0, 0.45] },
    deliberation: 1.4,
    wallError: 2.2,
    keeper: { reaction: 0.32, handSpeed: 12, cover: 0.95, placeError: 0.7, readError: 1.4, turns: 0.6 },
    lapses: 0.005,
  },
  league: {
    tremor: { aim: 0.04, power: 0.012, gap: 0.08, offset: 0.05 },
    trialKicks: 20,
    shotPower: 0.9,
    placing: { foot: 'all-round', gaps: [0, 0.1] },
    deliberation: 1.3,
    wallError: 1.2,
    keeper: { reaction: 0.25, handSpeed: 16, cover: 1.2, placeError: 0.47, readError: 0.9, turns: 0.9 },
    lapses: 0,
  },
  champion: {
    tremor: { aim: 0.024, power: 0.007, gap: 0.04, offset: 0.03 },
    trialKicks: 40,
    shotPower: 1,
    placing: { foot: 'hard', gaps: [0, 0.4] },
    deliberation: 1.2,
    wallError: 0.6,
    keeper: { reaction: 0.19, handSpeed: 22, cover: 1.4, placeError: 0.2, readError: 0.6, turns: 1 },
    lapses: 0,
  },
};
