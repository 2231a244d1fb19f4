import type { PLAIN_LEVELS } from '../../vocabulary.ts';
import { PITCH } from '../table/dimensions.ts';
import type { Foot } from '../table/figures.ts';
import { MAX_OFFSET } from '../table/stance.ts';
import { FITTED_WORTH } from './fitted-worth.ts';
import type { Worth } from './position-worth.ts';

/** How far a hand strays from what was meant, as standard deviations. A power error of 0.01 is 3.4% in speed. */
export interface Tremor {
  /** The error in aim at full power. */
  readonly aim: number;
  readonly power: number;
  readonly gap: number;
  readonly offset: number;
}

/** The shots that a computer can play: any combination of these feet, gaps, offsets and powers. */
export interface Repertoire {
  readonly feet: readonly [Foot, ...Foot[]];
  readonly gaps: readonly [number, ...number[]];
  readonly offsets: readonly [number, ...number[]];
  readonly powers: readonly [number, ...number[]];
}

const POWERS = [0.8, 0.75, 0.7, 0.66, 0.62, 0.59, 0.56, 0.53, 0.5, 0.47, 0.44, 0.41, 0.38, 0.34] as const;

/** The first value of each list makes up `drive`, his fallback shot. */
export const EVERY_SHOT: Repertoire = {
  feet: ['hard', 'all-round', 'lob'],
  gaps: [0, 0.6, 1, 1.3, 1.6, 2, 2.5],
  offsets: [0, -MAX_OFFSET, MAX_OFFSET],
  powers: [1, 0.9, ...POWERS],
};

/**
 * A failing that a person can bring out. Computers do not play in the way that it takes, so it leaves the ratings alone.
 * `flaws.ts` has the figures.
 */
export type CharacterFlaw =
  /** He drops his guard if the kick is long in coming. */
  | 'runs-down'
  /** He drops his guard if the kicker turns his back on the goal. */
  | 'dozes'
  /** He drops his guard if the kicker keeps changing his foot, and his hand shakes afterwards. */
  | 'overloads'
  /** His keeper goes where the kicker keeps aiming. */
  | 'follows-aim'
  /** His keeper goes to a post if the aim swings from corner to corner. */
  | 'gets-dizzy'
  /** A wall that stands far back makes his hand shake. */
  | 'misjudges-far-wall'
  /** A keeper who keeps moving makes his hand shake. */
  | 'needs-calm';

/** All that tells one level from another. Errors are standard deviations, in centimetres and radians. */
export interface Skill {
  readonly tremor: Tremor;
  /** The most trial kicks that he makes on the scratch table before a kick. */
  readonly trialKicks: number;
  readonly shots: Repertoire;
  /** How much he allows for the way that the ball's corners lie, from 0 to 1. */
  readonly readsLie: number;
  readonly worth: Worth;
  /** The factor by which he overrates a shot's chance. Above 1 he shoots from too far. */
  readonly optimism: number;
  /** From further than this he shoots only if he must. */
  readonly shotRange: number;
  /** How he stands to place the ball. The less loft, the better it keeps its colour. */
  readonly placing: { readonly foot: Foot; readonly gaps: readonly [number, number] };
  /** How long he takes over a move, as a multiple of the quickest. */
  readonly deliberation: number;
  /** How often he sets a wall at all, and how often he then lays it down. */
  readonly walls: { readonly set: number; readonly lying: number };
  /** His error in choosing the part of the goal that the wall hides. */
  readonly wallError: number;
  readonly keeper: {
    /** Real seconds from seeing to moving. */
    readonly reaction: number;
    /** Centimetres a real second. */
    readonly handSpeed: number;
    /** How far he comes out when there is no wall, as a share of what is allowed. */
    readonly cover: number;
    readonly placeError: number;
    /** His error in judging where a shot will arrive. */
    readonly readError: number;
    /** How far he moves towards the kicker's aim, against a shot that he has seen before. */
    readonly anticipation: number;
    /** How often he turns a ball in reach to his colour, rather than just clearing it. */
    readonly turns: number;
  };
  /** The chance of a foul through carelessness, each turn. */
  readonly lapses: number;
  readonly flaw?: CharacterFlaw;
}

const ANYWHERE = PITCH.length + PITCH.width;

export const PLAIN_SKILLS: Readonly<Record<(typeof PLAIN_LEVELS)[number], Skill>> = {
  beginner: {
    tremor: { aim: 0.1, power: 0.029, gap: 0.3, offset: 0.12 },
    trialKicks: 2,
    shots: { ...EVERY_SHOT, offsets: [0], powers: POWERS },
    readsLie: 0,
    worth: FITTED_WORTH.beginner,
    optimism: 1,
    shotRange: ANYWHERE,
    placing: { foot: 'all-round', gaps: [0.15, 1.15] },
    deliberation: 1.6,
    walls: { set: 1, lying: 0.5 },
    wallError: 1.6,
    keeper: {
      reaction: 0.245,
      handSpeed: 13,
      cover: 1,
      placeError: 0.42,
      readError: 2,
      anticipation: 0.2,
      turns: 0.3,
    },
    lapses: 0.02,
  },
  club: {
    tremor: { aim: 0.086, power: 0.0235, gap: 0.215, offset: 0.086 },
    trialKicks: 3,
    shots: { ...EVERY_SHOT, powers: POWERS },
    readsLie: 0.3,
    worth: FITTED_WORTH.club,
    optimism: 1,
    shotRange: ANYWHERE,
    placing: { foot: 'all-round', gaps: [0, 0.6] },
    deliberation: 1.6,
    walls: { set: 1, lying: 0.5 },
    wallError: 1.2,
    keeper: {
      reaction: 0.205,
      handSpeed: 15,
      cover: 1,
      placeError: 0.25,
      readError: 1.7,
      anticipation: 0.4,
      turns: 0.6,
    },
    lapses: 0.005,
  },
  league: {
    tremor: { aim: 0.058, power: 0.018, gap: 0.11, offset: 0.05 },
    trialKicks: 4,
    shots: EVERY_SHOT,
    readsLie: 0.6,
    worth: FITTED_WORTH.league,
    optimism: 1,
    shotRange: ANYWHERE,
    placing: { foot: 'all-round', gaps: [0, 0.5] },
    deliberation: 1.4,
    walls: { set: 1, lying: 0.5 },
    wallError: 0.9,
    keeper: {
      reaction: 0.2,
      handSpeed: 17,
      cover: 1,
      placeError: 0.25,
      readError: 1.5,
      anticipation: 0.7,
      turns: 0.9,
    },
    lapses: 0,
  },
  champion: {
    tremor: { aim: 0.045, power: 0.014, gap: 0.06, offset: 0.04 },
    trialKicks: 5,
    shots: EVERY_SHOT,
    readsLie: 0.9,
    worth: FITTED_WORTH.champion,
    optimism: 1,
    shotRange: ANYWHERE,
    placing: { foot: 'hard', gaps: [0, 0.4] },
    deliberation: 1.4,
    walls: { set: 1, lying: 0.5 },
    wallError: 0.6,
    keeper: { reaction: 0.18, handSpeed: 18, cover: 1, placeError: 0.2, readError: 1.2, anticipation: 1.2, turns: 1 },
    lapses: 0,
  },
};
