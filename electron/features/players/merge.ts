import { dropDoubleEntry } from '../../../core/club/competitions/changes/double-entry.ts';
import { fusedEntrants } from '../../../core/club/competitions/changes/fuse-entrants.ts';
import type { ChangeQuestion } from '../../../core/club/competitions/changes/question.ts';
import type { Player, PlayerId } from '../../../core/club/people/player.ts';
import { refusal } from '../../../core/refusal.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { unlessDamaged } from '../../../db/competitions/damage.ts';
import { bringBack, deletedWithBoth, markDeleted } from '../../../db/competitions/deleted.ts';
import { closeHistory, logChange } from '../../../db/competitions/history.ts';
import { saveCompetition, tentatively } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';
import { matchesOfPlayer } from '../../../db/matches.ts';
import { changesThatEnter, closeHistoryUpTo, passOnPlayer, replaceWayBack } from '../../../db/player-references.ts';
import { competitionsOfPlayer, getPlayer, refuseErased } from '../../../db/players.ts';
import { type Applying, applyOrAsk } from '../competitions/apply.ts';
import { changePlayer } from './ensure.ts';

const havePlayed = (db: Db, one: Player, other: Player): boolean =>
  matchesOfPlayer(db, one.id).some(({ players }) => [...players.home, ...players.away].includes(other.id));

/** In an imported league the two entries become one. A drawn competition has a place for each, and one of them goes. */
function leaveOneEntry(db: Db, id: number, kept: Player, merged: Player, applying: Applying): ChangeQuestion | null {
  const data = loadData(db, id);
  const before = data.state.competition;
  const fused = fusedEntrants(before, kept.id, merged.id);
  if (!fused) return applyOrAsk(db, data, dropDoubleEntry(data, kept, merged), applying);
  saveCompetition(db, before, fused);
  closeHistory(db, id);
  const fact = { kind: 'merged', kept: kept.name, merged: merged.name } as const;
  logChange(db, id, { at: applying.now, author: 'organiser', fact }, null);
  return null;
}

/** So that they can still be brought back. One that cannot come back as it is does not stand in the way of the merge. */
function leaveOneEntryInDeleted(db: Db, kept: Player, merged: Player, now: number): void {
  for (const { id, deletedAt, name } of deletedWithBoth(db, kept.id, merged.id)) {
    const haveMet = unlessDamaged(
      db.transaction(() => {
        bringBack(db, id);
        if (havePlayed(db, kept, merged)) return true;
        leaveOneEntry(db, id, kept, merged, { now, confirm: true });
        markDeleted(db, id, deletedAt);
        return false;
      }),
    );
    if (haveMet) throw refusal('have-met/deleted', { kept: kept.name, merged: merged.name, name });
  }
}

/** Undoing must never bring back the player who is gone, nor enter the one who stays twice. */
function repointHistory(db: Db, keep: PlayerId, merge: PlayerId): void {
  for (const change of changesThatEnter(db, merge)) {
    const entrants = change.patch.entrants?.map((one) => ({
      ...one,
      players: one.players.map((player) => (player === merge ? keep : player)),
    }));
    if (change.players.includes(keep)) closeHistoryUpTo(db, change);
    else replaceWayBack(db, change.id, { ...change.patch, entrants });
  }
}

function checkMerge(db: Db, kept: Player, merged: Player): void {
  refuseErased(db, [kept.id, merged.id]);
  if (kept.id === merged.id) throw refusal('same-player/merge');
  if (!kept.computer !== !merged.computer) throw refusal('person-and-computer');
  if (havePlayed(db, kept, merged)) throw refusal('have-met/merge', { kept: kept.name, merged: merged.name });
}

export function mergePlayers(db: Db, keep: PlayerId, merge: PlayerId, applying: Applying): Player | ChangeQuestion {
  const [kept, merged] = [getPlayer(db, keep), getPlayer(db, merge)];
  checkMerge(db, kept, merged);
  const own = new Set(competitionsOfPlayer(db, keep).map(({ id }) => id));
  const shared = competitionsOfPlayer(db, merge).filter(
    ({ id }) => own.has(id) && unlessDamaged(() => loadData(db, id)),
  );
  const [question, ...more] = tentatively(
    db,
    () => shared.flatMap(({ id }) => leaveOneEntry(db, id, kept, merged, applying) ?? []),
    (questions) => questions.length > 0,
  );
  if (question) {
    const all = [question, ...more];
    const [consequences, wouldUndo] = [all.flatMap((one) => one.consequences), all.flatMap((one) => one.wouldUndo)];
    return { ...question, consequences, wouldUndo };
  }
  leaveOneEntryInDeleted(db, kept, merged, applying.now);
  repointHistory(db, keep, merge);
  passOnPlayer(db, merge, keep);
  const { club, categories, ranking } = merged;
  const missing = { club: kept.club ?? club, ranking: kept.ranking ?? ranking, guest: kept.guest && merged.guest };
  return changePlayer(
    db,
    getPlayer(db, keep),
    { ...missing, categories: [...kept.categories, ...categories] },
    applying.now,
  );
}
