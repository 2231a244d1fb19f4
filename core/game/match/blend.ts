import { bySide } from '../../vocabulary.ts';
import { between, distance, type Pose } from '../table/space.ts';
import type { KickerPose, TablePoses } from '../table/table-types.ts';

/** Whatever moves further than this between two frames was put there, and must not be seen gliding. */
const JUMP = 12;

const blendPose = (from: Pose, to: Pose, share: number): Pose =>
  distance(from.position, to.position) > JUMP ? from : between(from, to, share);

function blendKicker(from: KickerPose | null, to: KickerPose | null, share: number): KickerPose | null {
  if (!from || !to) return from;
  return {
    ...blendPose(from, to, share),
    foot: from.foot,
    legAngle: from.legAngle + (to.legAngle - from.legAngle) * share,
    hand: from.hand && to.hand ? blendPose(from.hand, to.hand, share) : from.hand,
  };
}

/** Interpolates between two frames; `share` runs from 0 to 1. */
export const blendPoses = (from: TablePoses, to: TablePoses, share: number): TablePoses => ({
  ball: blendPose(from.ball, to.ball, share),
  kickers: bySide((side) => blendKicker(from.kickers[side], to.kickers[side], share)),
  keepers: bySide((side) => blendPose(from.keepers[side], to.keepers[side], share)),
});
