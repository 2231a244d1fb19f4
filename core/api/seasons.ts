import { z } from 'zod';
import { DEFAULT_SEASON_RULES } from '../club/seasons/season.ts';
import { SEASON_TIEBREAKS, type SeasonSummary, type SeasonView } from '../club/views.ts';
import { id, nothing, read, task, write } from './call.ts';

export const LARGEST_SEASON_POINTS = 10_000;

const points = z.int().min(0).max(LARGEST_SEASON_POINTS);

/** Without an id the season is new. */
const season = z.object({
  id: id.optional(),
  name: z.string(),
  placePoints: z.array(points).max(512).readonly().default(DEFAULT_SEASON_RULES.placePoints),
  otherPoints: points.default(DEFAULT_SEASON_RULES.otherPoints),
  tiebreaks: z
    .array(z.enum(SEASON_TIEBREAKS))
    .max(SEASON_TIEBREAKS.length)
    .readonly()
    .default(DEFAULT_SEASON_RULES.tiebreaks),
  bestOf: z.int().positive().nullable().default(DEFAULT_SEASON_RULES.bestOf),
});

export const seasonCalls = {
  /** Newest first. */
  'seasons.list': read(nothing).returns<SeasonSummary[]>(),
  /** It ranks the members, and with `guests` everyone. */
  'seasons.get': read(z.object({ id, guests: z.boolean().optional() })).returns<SeasonView>(),
  'seasons.save': write(season).returns<SeasonSummary>(),
  /** Takes a backup, and then deletes the season. Its competitions stay. */
  'seasons.delete': task(z.object({ id })).returns<void>(),
  /** Takes any finished or imported competition. */
  'seasons.addEvent': write(z.object({ id, competitionId: id })).returns<void>(),
  'seasons.removeEvent': write(z.object({ id, competitionId: id })).returns<void>(),
};
