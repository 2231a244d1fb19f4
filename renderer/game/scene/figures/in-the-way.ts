import { type End, FIGURE_HEIGHT, GOAL, HALF_LENGTH } from '../../../../core/game/table/dimensions.ts';
import { above, add, type Spot, scale, subtract, type Vector } from '../../../../core/game/table/space.ts';

/** Hips, chest and head, as shares of a figure's height. */
const PARTS = [0.5, 0.7, 0.9];

/** Whether a figure standing there hides a part of that goal's mouth from the eye. */
export function hidesMouth(feet: Spot, end: End, eye: Vector): boolean {
  return PARTS.some((share) => {
    const sight = subtract(above(feet, share * FIGURE_HEIGHT), eye);
    const reach = (end * HALF_LENGTH - eye.x) / sight.x;
    const { y, z } = add(eye, scale(sight, reach));
    return reach > 1 && y > 0 && y < GOAL.height && Math.abs(z) < GOAL.width / 2;
  });
}
