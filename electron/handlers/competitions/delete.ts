import { unlessDamaged } from '../../../db/competitions/damage.ts';
import { markDeleted } from '../../../db/competitions/deleted.ts';
import { loadSetup } from '../../../db/competitions/store.ts';
import { endRightsOf } from '../../../db/phones/rights.ts';
import type { Context } from '../context.ts';
import { callInOthers } from './apply.ts';

/** Its pads and desks end, and whoever was at its tables is free for the day's other competitions. */
export function deleteCompetition({ db, now }: Context, id: number): null {
  const setup = unlessDamaged(() => loadSetup(db, id));
  endRightsOf(db, id);
  markDeleted(db, id, now);
  if (setup) callInOthers(db, { id, setup }, now);
  return null;
}
