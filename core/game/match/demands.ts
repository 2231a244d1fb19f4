import type { Turn } from '../rules/turn.ts';
import { distance } from '../table/space.ts';
import type { Trial } from '../table/trial.ts';
import { kindOfKick } from './shots.ts';

/** Whether this trial kick does what the turn demands (R6, R18, H17, T3, T4). */
export function meetsDemands(turn: Turn, { events, path, launch }: Trial): boolean {
  if (turn.mustShoot) return kindOfKick(turn, launch) !== 'placing';
  if (turn.mustLeave) return events.some(({ type }) => type === 'left' || type === 'crossed');
  return path.some((point) => distance(turn.at, point) >= turn.mustRoll);
}

export const hasDemands = ({ mustShoot, mustLeave, mustRoll }: Turn): boolean =>
  mustShoot !== null || mustLeave !== null || mustRoll > 0;
