import type { PlayerTraces } from '../../../core/api/players.ts';
import type { PlayerId } from '../../../core/club/player.ts';
import { removeEntrant } from '../../../core/tournament/changes/entrants.ts';
import { deleteCareer, listCareers } from '../../../db/careers.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { listCompetitions } from '../../../db/competitions/queries.ts';
import type { Db } from '../../../db/connection.ts';
import { noteErasure, takeNameAway, textsNaming } from '../../../db/erasure.ts';
import { matchesOfPlayer } from '../../../db/matches.ts';
import { changesThatEnter, closeHistoryUpTo, isInUse, removePlayer } from '../../../db/player-references.ts';
import { competitionsOfPlayer, getPlayer, refuseErased } from '../../../db/players.ts';
import { applyOrRefuse } from '../competitions/apply.ts';
import type { Context } from '../context.ts';

/** Says whether the player could go. */
export function deleteIfUnused(db: Db, id: PlayerId): boolean {
  if (isInUse(db, id)) return false;
  // An undo must not bring back someone who is gone.
  for (const change of changesThatEnter(db, id)) closeHistoryUpTo(db, change);
  removePlayer(db, id);
  return true;
}

export function tracesOf(db: Db, id: PlayerId): PlayerTraces {
  const own = new Set(competitionsOfPlayer(db, getPlayer(db, id).id, { undrawn: false }).map((one) => one.id));
  return {
    matches: matchesOfPlayer(db, id).length,
    hasCareer: listCareers(db).some(({ playerId }) => playerId === id),
    drawnInto: listCompetitions(db).flatMap((one) =>
      own.has(one.id) && one.status !== 'finished' && !one.archived ? one.name : [],
    ),
    texts: textsNaming(db, id),
  };
}

/** A team keeps its entry, and the organiser fills the gap. */
function strikeFromEntryLists({ db, now }: Context, id: PlayerId): void {
  const own = new Set(competitionsOfPlayer(db, id).map((one) => one.id));
  for (const list of listCompetitions(db).filter((one) => own.has(one.id) && one.status === 'entries')) {
    const data = loadData(db, list.id);
    const entry = data.state.competition.entrants.find(
      ({ teamName, players }) => teamName === null && players.includes(id),
    );
    if (entry) applyOrRefuse(db, data, removeEntrant(data, entry.id), { now });
  }
}

export function erasePlayer(context: Context, id: PlayerId): void {
  const { db, now } = context;
  refuseErased(db, [getPlayer(db, id).id]);
  noteErasure(db, id, now);
  for (const career of listCareers(db)) if (career.playerId === id) deleteCareer(db, career.id);
  strikeFromEntryLists(context, id);
  takeNameAway(db, id);
  deleteIfUnused(db, id);
}
