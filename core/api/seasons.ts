import { z } from 'zod';
import { SEASON_TIEBREAKS, type SeasonSummary, type SeasonView } from '../club/views.ts';
import { id, nothing, read, task, write } from './call.ts';

export const LARGEST_SEASON_POINTS = 10_000;

const points = z.int().min(0).max(LARGEST_SEASON_POINTS);

const seasonRules = {
  placePoints: z.array(points).max(512).optional(),
  otherPoints: points.optional(),
  tiebreaks: z.array(z.enum(SEASON_TIEBREAKS)).max(SEASON_TIEBREAKS.length).optional(),
  bestOf: z.int().positive().nullable().optional(),
};

export const seasonCalls = {
  /** Newest first. */
  'seasons.list': read(nothing).returns<SeasonSummary[]>(),
  /** It ranks the members, and with `guests` everyone. */
  'seasons.get': read(z.object({ id, guests: z.boolean().optional() })).returns<SeasonView>(),
  'seasons.create': write(z.object({ name: z.string(), ...seasonRules })).returns<SeasonSummary>(),
  'seasons.update': write(z.object({ id, name: z.string().optional(), ...seasonRules })).returns<SeasonSummary>(),
  /** Takes a backup, and then deletes the season. Its competitions stay. */
  'seasons.delete': task(z.object({ id })).returns<void>(),
  /** Takes any finished or imported competition. */
  'seasons.addEvent': write(z.object({ id, competitionId: id })).returns<void>(),
  'seasons.removeEvent': write(z.object({ id, competitionId: id })).returns<void>(),
};
