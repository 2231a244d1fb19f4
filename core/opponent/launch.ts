import { restartPose } from '../table/ball.ts';
import { CENTRE_SPOT } from '../table/dimensions.ts';
import type { Foot } from '../table/figures.ts';
import { KEEPER_AT_HOME } from '../table/keeping.ts';
import { footSpeed } from '../table/power.ts';
import { length } from '../table/space.ts';
import { LIFTED } from '../table/stance.ts';
import type { Layout } from '../table/table-types.ts';
import { createTrialTable } from '../table/trial.ts';
import { bySide } from '../vocabulary.ts';

/** How the ball leaves a foot. */
export interface Launch {
  readonly loft: number;
  /** The ball's speed, as a multiple of the foot's. */
  readonly gain: number;
}

const TEST_POWER = 0.6;

const known = new Map<string, Launch>();

function measure(foot: Foot, gap: number): Launch {
  const layout: Layout = {
    ball: restartPose(CENTRE_SPOT, 'white'),
    homeEnd: -1,
    kickers: { home: { kind: 'at-ball', ball: CENTRE_SPOT, aim: 0, gap, offset: 0, foot, held: false }, away: LIFTED },
    keepers: bySide(() => KEEPER_AT_HOME),
  };
  const table = createTrialTable();
  const { velocity } = table.kick(layout, 'home', TEST_POWER, (ball) => !ball.resting).ball;
  table.dispose();
  return { loft: Math.atan2(velocity.y, velocity.x), gain: length(velocity) / footSpeed(TEST_POWER) };
}

/** What a player knows of his kickers. It is measured on the table once, so it never falls out of step with it. */
export function launchOf(foot: Foot, gap: number): Launch {
  const key = `${foot} ${gap}`;
  const launch = known.get(key) ?? measure(foot, gap);
  known.set(key, launch);
  return launch;
}
