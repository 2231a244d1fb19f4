import { z } from 'zod';
import type { Player } from '../club/player.ts';
import type { PlayerRecord, RatingRow, SeasonSummary, SeasonView } from '../tournament/views/club-types.ts';
import { id, nothing, read, write } from './call.ts';

const points = z.int().min(0).max(10_000);

const seasonRules = {
  placePoints: z.array(points).max(512).optional(),
  otherPoints: points.optional(),
  bestOf: z.int().positive().nullable().optional(),
};

export const seasonCalls = {
  /** Newest first. */
  'seasons.list': read(nothing).returns<SeasonSummary[]>(),
  'seasons.get': read(z.object({ id })).returns<SeasonView>(),
  'seasons.create': write(z.object({ name: z.string(), ...seasonRules })).returns<SeasonSummary>(),
  'seasons.update': write(z.object({ id, name: z.string().optional(), ...seasonRules })).returns<SeasonSummary>(),
  /** Its competitions stay. */
  'seasons.delete': write(z.object({ id })).returns<null>(),
  /** Takes any finished or imported competition. */
  'seasons.addEvent': write(z.object({ id, competitionId: id })).returns<null>(),
  'seasons.removeEvent': write(z.object({ id, competitionId: id })).returns<null>(),

  /** Everyone with a rated match, best first. */
  'ratings.list': read(nothing).returns<RatingRow[]>(),
  'players.record': read(z.object({ id })).returns<PlayerRecord>(),
  /** Everything of `mergeId` passes to `keepId`, and `mergeId` is gone. */
  'players.merge': write(z.object({ keepId: id, mergeId: id })).returns<Player>(),
};
