import { nameKey } from '../../../core/club/people/player.ts';
import { refusal } from '../../../core/refusal.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { damageOf } from '../../../db/competitions/damage.ts';
import { bringBack, markDeleted } from '../../../db/competitions/deleted.ts';
import { mainOf, sidesOf } from '../../../db/competitions/events.ts';
import { createdAt } from '../../../db/competitions/history.ts';
import type { Db } from '../../../db/connection.ts';
import { countedMatchesOf } from '../../../db/imports.ts';
import { endRightsOf } from '../../../db/phones/rights.ts';
import { sameResultsAs } from '../../../files/import/plan/same-results.ts';
import type { Context } from '../../context.ts';
import { callInEvent, rejoinHall } from '../events/shared-hall.ts';
import { clearAwayErased } from '../players/delete.ts';
import { send } from './door.ts';
import { competitionSummary } from './views.ts';

/** Each side competition then stands alone. */
export function releaseSides(context: Context, id: number): void {
  for (const side of sidesOf(context.db, id).filter((one) => !damageOf(context.db, one)))
    send(context, side, { kind: 'events.join', mainId: null }, { author: 'app', agreed: 'all' });
}

/** Its pads and desks end, and whoever was at its tables is free for the rest of its event. */
export function deleteCompetition(context: Context, id: number): void {
  const { db, now } = context;
  const main = mainOf(db, id);
  // The organiser cannot open a damaged main competition to take them out.
  if (sidesOf(db, id).length > 0 && damageOf(db, id)) releaseSides(context, id);
  if (sidesOf(db, id).length > 0) throw refusal('has-sides', { name: competitionSummary(db, id).name });
  endRightsOf(db, id);
  markDeleted(db, id, now);
  if (main !== id) callInEvent(context, main);
}

/** While a competition was deleted, an import could not see that it held a file's results. Bringing it back would then count them twice. */
function refuseIfImportedSince(db: Db, id: number, deletedAt: number): void {
  const keys = [...loadData(db, id).playersById.values()].map(({ name }) => nameKey(name));
  const byCompetition = Map.groupBy(countedMatchesOf(db, keys), ({ competitionId }) => competitionId);
  const isSame = sameResultsAs(byCompetition.get(id) ?? []);
  for (const [other, matches] of byCompetition) {
    if (other === id || createdAt(db, other) < deletedAt) continue;
    const { name, imported, played } = competitionSummary(db, other);
    if (imported && isSame(matches, played)) throw refusal('cannot-bring-back/twin', { name });
  }
}

export function bringCompetitionBack(context: Context, id: number): void {
  const { db } = context;
  const deletedAt = bringBack(db, id);
  refuseIfImportedSince(db, id, deletedAt);
  clearAwayErased(context);
  rejoinHall(context, id);
}
