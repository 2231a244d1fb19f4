import type { OpenReplay } from '../../../../core/game/match/replay.ts';
import { strikerOf } from '../../../../core/game/show/shot-facts.ts';
import type { KickerPose, TablePoses } from '../../../../core/game/table/table-types.ts';
import type { Side } from '../../../../core/vocabulary.ts';

/** The figure that struck the ball, as it last stood. It has no pose if the keeper played the ball. */
export interface KeptScorer {
  readonly side: Side;
  readonly pose: KickerPose | null;
}

const SEARCH_STEP = 0.03;

export function scorerOf(replay: OpenReplay): KeptScorer {
  const side = strikerOf(replay) ?? replay.side;
  let pose: KickerPose | null = null;
  for (let time = replay.seconds; !pose && time > -SEARCH_STEP; time -= SEARCH_STEP)
    pose = replay.posesAt(time).kickers[side];
  return { side, pose: pose && { ...pose, hand: null } };
}

/** A kicker is lifted off just after his kick. For the picture he stays. */
export const withScorer = (poses: TablePoses, { side, pose }: KeptScorer): TablePoses =>
  poses.kickers[side] ? poses : { ...poses, kickers: { ...poses.kickers, [side]: pose } };
