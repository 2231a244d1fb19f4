import { z } from 'zod';
import { type BySide, bySide, SIDES } from '../../vocabulary.ts';
import { bySideSchema } from './terms.ts';

/** The top of the slider. */
export const HIGHEST_STEP = 10;
export const MOST_GOALS_OF_START = 9;

const share = z.number().min(0).max(1).default(0);

/** What one side is given to even out a match. Each of the three aids runs from 0, for none, to 1. */
const handicapSchema = z.object({
  /** Where the slider stood. It is only shown, and changes nothing in play. */
  step: z.int().min(0).max(HIGHEST_STEP).default(0),
  /** Shots at his goal are slowed further. */
  slowShots: share,
  /** His keeper stretches towards a shot by himself. */
  keeper: share,
  /** His kicks stray less, and a shot that would just miss is turned inside the post. */
  foot: share,
  /** Goals of start. They are part of the score from the kick-off. */
  goals: z.int().min(0).max(MOST_GOALS_OF_START).default(0),
});
export type Handicap = Readonly<z.output<typeof handicapSchema>>;

export const handicapsSchema = bySideSchema(handicapSchema.prefault({})).prefault({});
export type Handicaps = BySide<Handicap>;

export const NO_HANDICAPS: Handicaps = handicapsSchema.parse({});

const hasHandicap = ({ slowShots, keeper, foot, goals }: Handicap): boolean => slowShots + keeper + foot + goals > 0;

/** A match in which either side had a handicap moves no rating of any kind. */
export const movesRatings = ({ handicaps = NO_HANDICAPS }: { readonly handicaps?: Handicaps }): boolean =>
  !SIDES.some((side) => hasHandicap(handicaps[side]));

/** The score at the kick-off. */
export const startOf = (handicaps: Handicaps = NO_HANDICAPS): BySide<number> => bySide((side) => handicaps[side].goals);

/** Goals of start and no other aid, as a competition gives them. */
export const withStart = (start: BySide<number> | null): Handicaps =>
  bySide((side) => ({ ...NO_HANDICAPS[side], goals: start?.[side] ?? 0 }));
