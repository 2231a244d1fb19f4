import { callAutomatically } from '../../../core/club/competitions/changes/hall.ts';
import { clubDay } from '../../../db/club-details.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { unlessDamaged } from '../../../db/competitions/damage.ts';
import { competitionsInHall, competitionsOn } from '../../../db/competitions/events.ts';
import type { Context, TaskContext } from '../../context.ts';
import { send } from '../competitions/door.ts';

/** Today's competitions that would call a match now, those of an event in their order. */
function waitingToCall({ db, now }: Context): number[] {
  const ids = new Set(competitionsOn(db, clubDay(db, now)).flatMap((id) => competitionsInHall(db, id)));
  return [...ids].filter((id) =>
    unlessDamaged(() => {
      const data = loadData(db, id);
      const { competition } = data.state;
      return competition.setup.hall.autoCall && callAutomatically(data, now).competition !== competition;
    }),
  );
}

/** Makes the calls that time alone has brought, as at the start of a day. It writes nothing if there are none. */
export function callWhatIsDue({ read, write }: TaskContext): void {
  if (read(waitingToCall).length === 0) return;
  write((context) => {
    for (const id of waitingToCall(context))
      send(context, id, { kind: 'matchDay.fill' }, { author: 'app', agreed: 'all' });
  });
}
