import type { End } from '../../../../core/game/table/dimensions.ts';
import type { Vector } from '../../../../core/game/table/space.ts';
import type { TablePoses } from '../../../../core/game/table/table-types.ts';
import type { Side } from '../../../../core/vocabulary.ts';

/** The table once the ball has settled in the net. */
export interface GoalScene {
  readonly kind: 'goal';
  readonly poses: TablePoses;
  /** Who struck the ball. */
  readonly scorer: Side;
}

/** What the camera shows while nobody plays. It cuts whenever this is another object. */
export type Staging =
  | GoalScene
  | { readonly kind: 'flight'; readonly struckFrom: Vector; readonly path: readonly Vector[]; readonly end: End }
  /** The opening's way from the centre spot at 0 to the whole table at 1. */
  | { readonly kind: 'round'; readonly share: number };
