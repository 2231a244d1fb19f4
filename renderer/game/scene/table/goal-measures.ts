import { GOAL, HALF_LENGTH } from '../../../../core/game/table/dimensions.ts';

// The middle lines of the frame of the goal at +x. The other goal is the same, turned about the centre spot.

export const FRONT = HALF_LENGTH + GOAL.postRadius;
export const BACK = HALF_LENGTH + GOAL.depth;
export const SIDE = GOAL.width / 2 + GOAL.postRadius;
export const TOP = GOAL.height + GOAL.postRadius;
