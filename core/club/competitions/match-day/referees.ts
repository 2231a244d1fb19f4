import type { EntrantId } from '../entrant.ts';
import type { Hall } from '../setup.ts';
import type { Attendee, Occupancy } from './attendance.ts';
/** A match on screen has its own referee, and with only two people in the hall nobody could be one. */
export const needsReferee = (hall: Hall, table: number, occupancy: Occupancy): boolean =>
  hall.referees && hall.tables[table - 1] === 'real' && occupancy.humans.length > 2;

/** Chooses whoever has refereed least. Among those it prefers one who has just played, so that rested players stay free to play. */
export function chooseReferee({ humans }: Occupancy, preferred: readonly EntrantId[] = []): Attendee | undefined {
  const all = humans.filter(({ busy }) => !busy);
  const own = all.filter(({ member }) => preferred.includes(member.entrant));
  const free = own.length > 0 ? own : all;
  return free.sort((a, b) => a.refereed - b.refereed || b.lastPlayedAt - a.lastPlayedAt || a.ready - b.ready)[0];
}
