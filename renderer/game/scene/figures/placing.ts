import { type Object3D, Vector3 } from 'three';
import type { Pose } from '../../../../core/game/table/space.ts';
import type { Cast } from '../drawing/marks.tsx';
import type { Capsule } from '../drawing/shadows.ts';

/** Puts a part in a pose, or hides it when there is none. */
export function place(part: Object3D | null, pose: Pose | null | undefined): void {
  if (!part) return;
  part.visible = Boolean(pose);
  if (!pose) return;
  const { x, y, z, w } = pose.rotation;
  part.position.copy(pose.position);
  part.quaternion.set(x, y, z, w);
}

/** Casts the shadow of capsules given in a part's own frame. */
export function shadowPart(cast: Cast, part: Object3D | null, capsules: readonly Capsule[]): void {
  for (const capsule of capsules) {
    if (!part?.visible) return;
    const from = part.localToWorld(new Vector3().copy(capsule.from));
    const to = part.localToWorld(new Vector3().copy(capsule.to));
    cast({ ...capsule, from, to });
  }
}
