import { z } from 'zod';
import { senderSchema } from '../club/competitions/changes/command.ts';
import type { ChangeQuestion } from '../club/competitions/changes/question.ts';
import { details, personSchema } from '../club/people/person-schema.ts';
import type { Player, PlayerId } from '../club/people/player.ts';
import type { PrivateDetails } from '../club/people/private-details.ts';
import type { PlayerRecord, RatingRow, Rivalry } from '../club/views.ts';
import type { KickTally } from '../game/coach/progress.ts';
import { bySideSchema } from '../game/rules/terms.ts';
import { KIT_NAMES } from '../kit.ts';
import { LEVELS } from '../vocabulary.ts';
import { id, nothing, read, task, write } from './call.ts';

const fields = { ...details, kit: z.enum(KIT_NAMES).optional() };
const newPlayer = z.object({ ...fields, name: z.string(), computer: z.enum(LEVELS).nullable().optional() });
const changes = z.object({ ...fields, id, name: z.string().optional(), archived: z.boolean().optional() });
export type PlayerFields = Partial<z.output<typeof newPlayer> & z.output<typeof changes>>;

export interface PlayerTraces {
  readonly matches: number;
  readonly hasCareer: boolean;
  /** The club has published a website, which may name the player. */
  readonly hasSite: boolean;
  /** The competitions under way in which the player keeps a place. */
  readonly drawnInto: readonly string[];
  /** The names of teams, reasons and other typed texts that name the player. */
  readonly texts: readonly string[];
}

const MOST_LISTED = 10_000;

export const playerCalls = {
  'players.list': read(nothing).returns<Player[]>(),
  /** For the organiser's own screens. A player who has none is not listed. */
  'players.privateDetails': read(nothing).returns<Partial<Record<PlayerId, PrivateDetails>>>(),
  'players.add': write(newPlayer).returns<Player>(),
  /** Finds each person, or bare name, among the players, or adds them. */
  'players.ensure': write(
    z.object({
      people: z.array(personSchema.or(z.string().transform((name) => ({ name })))).max(MOST_LISTED),
      /** Adds unknown categories to the club's. Without it they are refused. */
      addCategories: z.boolean().default(false),
    }),
  ).returns<Player[]>(),
  /** Finished events keep the details that the player had in them, except for the one that it `correctsIn`. */
  'players.update': write(changes.extend({ correctsIn: id.optional() })).returns<Player>(),
  /** What `players.delete` would change besides the player. */
  'players.traces': read(z.object({ id })).returns<PlayerTraces>(),
  /** Erases the name for good. Results stay under a stand-in, and a player without any is gone altogether. */
  'players.delete': task(z.object({ id })).returns<void>(),
  /** Every member with a rated match, best first. Doubles are rated apart from singles. */
  'ratings.list': read(z.object({ guests: z.boolean().optional(), doubles: z.boolean().optional() })).returns<
    RatingRow[]
  >(),
  'players.record': read(z.object({ id })).returns<PlayerRecord>(),
  'players.rivalry': read(
    z.object({ players: bySideSchema(z.array(id).min(1).max(2)), careerId: id.nullable().default(null) }),
  ).returns<Rivalry>(),
  /** The latest singles on screen, those of a career too, oldest first. */
  'players.kicks': read(z.object({ id })).returns<{ playedAt: number; tally: KickTally }[]>(),
  /** Passes everything from `mergeId` to `keepId` and deletes `mergeId`. It asks first only if both are in one draw. */
  'players.merge': write(senderSchema.omit({ saw: true }).extend({ keepId: id, mergeId: id })).returns<
    Player | ChangeQuestion
  >(),
};
