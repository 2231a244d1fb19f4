import { add, distance, dot, type Pose, type Quaternion, scale, subtract } from '../table/space.ts';
import type { KickerPose, TablePoses } from '../table/table-types.ts';
import { bySide } from '../vocabulary.ts';

/** Whatever moves further than this between two frames was put there, and must not be seen gliding. */
const JUMP = 12;

function blendRotation(from: Quaternion, to: Quaternion, share: number): Quaternion {
  const towards = dot(from, to) + from.w * to.w < 0 ? -share : share;
  const axis = add(scale(from, 1 - share), scale(to, towards));
  const w = from.w * (1 - share) + to.w * towards;
  const size = Math.hypot(axis.x, axis.y, axis.z, w) || 1;
  return { ...scale(axis, 1 / size), w: w / size };
}

function blendPose(from: Pose, to: Pose, share: number): Pose {
  if (distance(from.position, to.position) > JUMP) return from;
  return {
    position: add(from.position, scale(subtract(to.position, from.position), share)),
    rotation: blendRotation(from.rotation, to.rotation, share),
  };
}

function blendKicker(from: KickerPose | null, to: KickerPose | null, share: number): KickerPose | null {
  if (!from || !to) return from;
  return {
    ...blendPose(from, to, share),
    foot: from.foot,
    legAngle: from.legAngle + (to.legAngle - from.legAngle) * share,
    hand: from.hand && to.hand ? blendPose(from.hand, to.hand, share) : from.hand,
  };
}

/** The table part of the way from one frame to the next. */
export const blendPoses = (from: TablePoses, to: TablePoses, share: number): TablePoses => ({
  ball: blendPose(from.ball, to.ball, share),
  kickers: bySide((side) => blendKicker(from.kickers[side], to.kickers[side], share)),
  keepers: bySide((side) => blendPose(from.keepers[side], to.keepers[side], share)),
});
