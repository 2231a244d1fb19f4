import type { playerCalls } from '../../core/api/players.ts';
import { getPlayer, listPlayers } from '../../db/players.ts';
import type { Handlers } from './context.ts';
import { deletePlayer } from './players/delete.ts';
import { changePlayer, ensurePeople } from './players/ensure.ts';
import { mergePlayers } from './players/merge.ts';
import { playerRecord, ratingList } from './players/record.ts';

export const playerHandlers: Handlers<typeof playerCalls> = {
  'players.list': (_, { db }) => listPlayers(db),
  'players.add': (fields, { db, now }) => changePlayer(db, undefined, fields, now),
  'players.ensure': ({ names, people, addCategories }, { db, now }) =>
    ensurePeople(db, [...names.map((name) => ({ name })), ...people], { addCategories, now }),
  'players.update': (fields, { db, now }) => changePlayer(db, getPlayer(db, fields.id), fields, now),
  'players.delete': ({ id }, { db }) => deletePlayer(db, id),
  'ratings.list': ({ guests, doubles }, { db }) => ratingList(db, guests, doubles),
  'players.record': ({ id }, { db }) => playerRecord(db, id),
  'players.merge': ({ keepId, mergeId, ...consent }, { db, now }) =>
    mergePlayers(db, keepId, mergeId, { ...consent, now }),
};
