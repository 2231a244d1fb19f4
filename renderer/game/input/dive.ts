import type { Action } from '../../../core/api/play-settings.ts';
import type { Directions } from '../scene/camera/projection.ts';

/** Whether the goal line runs up the screen, as it does seen from the side, or across it. */
export const goalLineIsUpright = ({ right, up }: Directions): boolean => Math.abs(up.z) >= Math.abs(right.z);

/** The sign of z that an action dives towards from this camera; 0 if it is no dive. */
export function divingSide(action: Action, directions: Directions): -1 | 0 | 1 {
  const upright = goalLineIsUpright(directions);
  const first = upright ? directions.up.z : -directions.right.z;
  if (action === 'tilt-left' || (upright && action === 'raise')) return first > 0 ? 1 : -1;
  if (action === 'tilt-right' || (upright && action === 'lower')) return first > 0 ? -1 : 1;
  return 0;
}
