import type { Sender } from '../../../core/club/competitions/changes/command.ts';
import type { ChangeQuestion } from '../../../core/club/competitions/changes/question.ts';
import type { Player, PlayerId } from '../../../core/club/people/player.ts';
import { refusal } from '../../../core/refusal.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { unlessDamaged } from '../../../db/competitions/damage.ts';
import { bringBack, deletedWithBoth, markDeleted } from '../../../db/competitions/deleted.ts';
import { tentatively } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';
import { matchesOfPlayer } from '../../../db/matches.ts';
import { changesThatEnter, closeHistoryUpTo, passOnPlayer, replaceWayBack } from '../../../db/player-references.ts';
import { competitionsOfPlayer, getPlayer, refuseErased } from '../../../db/players.ts';
import { privateDetailsOf } from '../../../db/private-details.ts';
import type { Context } from '../../context.ts';
import { send } from '../competitions/door.ts';
import { changePlayer } from './ensure.ts';

const havePlayed = (db: Db, one: Player, other: Player): boolean =>
  matchesOfPlayer(db, one.id).some(({ players }) => [...players.home, ...players.away].includes(other.id));

/** Deleted competitions are merged too, so that they can still be brought back. One that could not come back anyway is skipped. */
function leaveOneEntryInDeleted(context: Context, kept: Player, merged: Player): void {
  const { db } = context;
  for (const { id, deletedAt, name } of deletedWithBoth(db, kept.id, merged.id)) {
    const haveMet = unlessDamaged(
      db.transaction(() => {
        bringBack(db, id);
        if (havePlayed(db, kept, merged)) return true;
        send(context, id, { kind: 'entrants.merge', kept, merged }, { agreed: 'all' });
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

const readableCompetitions = (db: Db, listed: readonly { id: number }[]): number[] =>
  listed.map(({ id }) => id).filter((id) => unlessDamaged(() => loadData(db, id)));

/** If it answers with questions, it must be rolled back. */
function makeOne(context: Context, kept: Player, merged: Player, sender: Sender): ChangeQuestion[] {
  const { db } = context;
  const own = new Set(competitionsOfPlayer(db, kept.id).map(({ id }) => id));
  const shared = competitionsOfPlayer(db, merged.id).filter(({ id }) => own.has(id));
  leaveOneEntryInDeleted(context, kept, merged);
  const questions = readableCompetitions(db, shared)
    .map((id) => send(context, id, { kind: 'entrants.merge', kept, merged }, sender))
    .filter((one) => !one.applied);
  if (questions.length > 0) return questions;
  repointHistory(db, kept.id, merged.id);
  passOnPlayer(db, merged.id, kept.id);
  // Once one competition has given him up, the next can keep him, so only the first question counts.
  const running = competitionsOfPlayer(db, kept.id).filter(({ place }) => place === null);
  for (const id of readableCompetitions(db, running)) {
    const outcome = send(context, id, { kind: 'matchDay.merge', kept, merged }, sender);
    if (!outcome.applied) return [outcome];
  }
  return [];
}

export function mergePlayers(
  context: Context,
  keep: PlayerId,
  merge: PlayerId,
  sender: Sender,
): Player | ChangeQuestion {
  const { db } = context;
  const [kept, merged] = [getPlayer(db, keep), getPlayer(db, merge)];
  checkMerge(db, kept, merged);
  const [own, other] = [privateDetailsOf(db, keep), privateDetailsOf(db, merge)];
  const [question, ...more] = tentatively(
    db,
    () => makeOne(context, kept, merged, sender),
    (questions) => questions.length > 0,
  );
  if (question) return { ...question, consequences: [question, ...more].flatMap((one) => one.consequences) };
  const { club, categories, ranking } = merged;
  const missing = { club: kept.club ?? club, ranking: kept.ranking ?? ranking, guest: kept.guest && merged.guest };
  return changePlayer(db, getPlayer(db, keep), {
    ...missing,
    passNumber: own.passNumber ?? other.passNumber,
    birthYear: own.birthYear ?? other.birthYear,
    categories: [...kept.categories, ...categories],
  });
}
