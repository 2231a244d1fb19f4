import type { playerCalls } from '../../../core/api/players.ts';
import { tallyKicks } from '../../../core/game/coach/progress.ts';
import { readKicks } from '../../../core/game/match/kick-log.ts';
import { refusal } from '../../../core/refusal.ts';
import { correctDetailsIn } from '../../../db/event-details.ts';
import { competitionsOfPlayer, findPlayerByName, getPlayer, listPlayers } from '../../../db/players.ts';
import { allPrivateDetails, privateDetailsOf } from '../../../db/private-details.ts';
import { loggedMatchesOf, readKickLog } from '../../../db/reports/reports.ts';
import type { Handlers } from '../../context.ts';
import { erasePlayer, tracesOf } from './delete.ts';
import { changePlayer, ensurePeople } from './ensure.ts';
import { mergePlayers } from './merge.ts';
import { playerRecord, ratingList, rivalry } from './record.ts';

export const playerHandlers: Handlers<typeof playerCalls> = {
  'players.list': (_, { db }) => listPlayers(db),
  'players.privateDetails': (_, { db }) => Object.fromEntries(allPrivateDetails(db)),
  'players.add': (fields, { db }) => {
    const known = fields.computer ? undefined : findPlayerByName(db, fields.name);
    return changePlayer(db, known?.onlyInCareer && known, fields);
  },
  'players.ensure': ({ people, addCategories }, { db }) => ensurePeople(db, people, { addCategories }),
  'players.update': ({ correctsIn, ...fields }, { db }) => {
    const before = getPlayer(db, fields.id);
    if (before.onlyInCareer && before.computer) throw refusal('unknown-player', { id: before.id });
    const { birthYear } = privateDetailsOf(db, before.id);
    const player = changePlayer(db, before, fields);
    if (!correctsIn) return player;
    if (!competitionsOfPlayer(db, player.id).some(({ id }) => id === correctsIn))
      throw refusal('unknown-competition', { id: correctsIn });
    correctDetailsIn(db, correctsIn, before, player, privateDetailsOf(db, player.id).birthYear !== birthYear);
    return player;
  },
  'players.traces': ({ id }, { db }) => tracesOf(db, id),
  'players.delete': ({ id }, { club, write }) => {
    write((context) => erasePlayer(context, id));
    club.scrub();
  },
  'ratings.list': ({ guests, doubles }, { db }) => ratingList(db, guests, doubles),
  'players.rivalry': ({ players, careerId }, { db }) => rivalry(db, players, careerId),
  'players.record': ({ id }, { db }) => playerRecord(db, id),
  'players.kicks': ({ id }, { db }) =>
    loggedMatchesOf(db, getPlayer(db, id).id).map(({ matchId, side, playedAt }) => ({
      playedAt,
      tally: tallyKicks(readKicks(readKickLog(db, matchId)), side),
    })),
  'players.merge': ({ keepId, mergeId, ...sender }, context) => mergePlayers(context, keepId, mergeId, sender),
};
