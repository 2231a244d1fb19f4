import { z } from 'zod';
import { KIT_NAMES } from '../club/kit.ts';
import type { Player } from '../club/player.ts';
import { LEVELS } from '../vocabulary.ts';
import { id, nothing, read, write } from './call.ts';

const kit = z.enum(KIT_NAMES);

export const playerCalls = {
  'players.list': read(nothing).returns<Player[]>(),
  'players.add': write(
    z.object({ name: z.string(), kit: kit.optional(), computer: z.enum(LEVELS).nullable().optional() }),
  ).returns<Player>(),
  /** Finds each name among the players, or adds it. */
  'players.ensure': write(z.object({ names: z.array(z.string()).max(10_000) })).returns<Player[]>(),
  'players.update': write(
    z.object({ id, name: z.string().optional(), kit: kit.optional(), archived: z.boolean().optional() }),
  ).returns<Player>(),
};
