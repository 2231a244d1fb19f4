import type { PlayerTraces } from '../../../core/api/players.ts';
import type { PlayerId } from '../../../core/club/people/player.ts';
import { deleteCareer, listCareers } from '../../../db/careers.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { unlessDamaged } from '../../../db/competitions/damage.ts';
import { wasHandedOver } from '../../../db/competitions/handed.ts';
import type { Db } from '../../../db/connection.ts';
import { eraseName, textsNaming } from '../../../db/erasure.ts';
import { matchesOfPlayer } from '../../../db/matches.ts';
import { changesThatEnter, closeHistoryUpTo, isInUse, removePlayer } from '../../../db/player-references.ts';
import { competitionsOfPlayer, erasedIds, getPlayer, refuseErased } from '../../../db/players.ts';
import { forgetPractice } from '../../../db/practice.ts';
import { readSiteSettings } from '../../../db/site.ts';
import type { Context } from '../../context.ts';
import { sendOrRefuse } from '../competitions/door.ts';
import { competitionSummary } from '../competitions/views.ts';

/** Deletes a player whom nothing refers to, and says whether it did. */
export function deleteIfUnused(db: Db, id: PlayerId): boolean {
  if (isInUse(db, id)) return false;
  // An undo must not bring back someone who is gone.
  for (const change of changesThatEnter(db, id)) closeHistoryUpTo(db, change);
  removePlayer(db, id);
  return true;
}

export function tracesOf(db: Db, id: PlayerId): PlayerTraces {
  const own = competitionsOfPlayer(db, getPlayer(db, id).id, { undrawn: false }).map((one) =>
    competitionSummary(db, one.id),
  );
  return {
    matches: matchesOfPlayer(db, id).length,
    hasCareer: listCareers(db).some(({ playerId }) => playerId === id),
    hasSite: readSiteSettings(db).folder !== '',
    drawnInto: own.flatMap(({ name, status, archived, imported }) =>
      status === 'finished' || archived || imported ? [] : name,
    ),
    texts: textsNaming(db, id),
  };
}

/** A team keeps its entry, and the organiser fills the gap. A finished competition stays as it is. */
function strikeFromEntryLists(context: Context, id: PlayerId): void {
  const { db } = context;
  for (const own of competitionsOfPlayer(db, id).filter(({ place }) => place === null)) {
    const data = unlessDamaged(() => loadData(db, own.id));
    if (!data || data.state.finished) continue;
    const entry = data.state.competition.entrants.find(
      ({ kind, players, undrawn }) => undrawn && kind !== 'team' && players.includes(id),
    );
    if (entry) sendOrRefuse(context, own.id, { kind: 'entrants.remove', entrantId: entry.id });
  }
}

/** Erased players have no career, no practice and no entry. A restore, or a competition that is back, may bring these. */
export function clearAwayErased(context: Context): void {
  const { db } = context;
  const careers = listCareers(db);
  for (const id of erasedIds(db)) {
    for (const career of careers) if (career.playerId === id) deleteCareer(db, career.id);
    forgetPractice(db, id);
    strikeFromEntryLists(context, id);
  }
}

export function erasePlayer(context: Context, id: PlayerId): void {
  const { db, now } = context;
  refuseErased(db, [getPlayer(db, id).id]);
  const all = eraseName(db, id, now);
  clearAwayErased(context);
  // The next hand-over must be able to say that he is erased.
  for (const one of all) if (!wasHandedOver(db, one)) deleteIfUnused(db, one);
}
