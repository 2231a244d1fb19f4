import type { playerCalls } from '../../core/api/players.ts';
import { addPlayer, ensurePlayers, listPlayers, updatePlayer } from '../../db/players.ts';
import type { Handlers } from './context.ts';

export const playerHandlers: Handlers<typeof playerCalls> = {
  'players.list': (_, { db }) => listPlayers(db),
  'players.add': (player, { db }) => addPlayer(db, player),
  'players.ensure': ({ names }, { db }) => ensurePlayers(db, names),
  'players.update': ({ id, ...changes }, { db }) => updatePlayer(db, id, changes),
};
