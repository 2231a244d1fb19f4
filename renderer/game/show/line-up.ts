import { restartPose } from '../../../core/game/table/ball.ts';
import { CENTRE_SPOT } from '../../../core/game/table/dimensions.ts';
import { LEG } from '../../../core/game/table/figures.ts';
import { turnToHeading, vector } from '../../../core/game/table/space.ts';
import type { KickerPose, TablePoses } from '../../../core/game/table/table-types.ts';

/** Each is half turned towards the side line at +z, where the camera is. */
const facing = (x: number, heading: number): KickerPose => ({
  position: vector(x, 0, -1.5),
  rotation: turnToHeading(heading),
  legAngle: LEG.restAngle,
  foot: 'all-round',
  hand: null,
});

/** The two kickers and the ball, as they stand for the opening. Home is on the left, as on its card. */
export const LINE_UP: Pick<TablePoses, 'ball' | 'kickers'> = {
  ball: restartPose(CENTRE_SPOT, 'white', { face: 'square', heading: 0.6 }),
  kickers: { home: facing(-5.5, 0.7), away: facing(5.5, Math.PI - 0.7) },
};
