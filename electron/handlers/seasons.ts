import type { seasonCalls } from '../../core/api/seasons.ts';
import { mergePlayers } from '../../db/competitions/merge-players.ts';
import { playerRecord, ratingList } from '../../db/competitions/player-record.ts';
import {
  addSeasonEvent,
  createSeason,
  deleteSeason,
  listSeasons,
  removeSeasonEvent,
  seasonView,
  updateSeason,
} from '../../db/competitions/seasons.ts';
import type { Handlers } from './context.ts';

export const seasonHandlers: Handlers<typeof seasonCalls> = {
  'seasons.list': (_, { db }) => listSeasons(db),
  'seasons.get': ({ id }, { db }) => seasonView(db, id),
  'seasons.create': (season, { db }) => createSeason(db, season),
  'seasons.update': ({ id, ...changes }, { db }) => updateSeason(db, id, changes),
  'seasons.delete': ({ id }, { db }) => {
    deleteSeason(db, id);
    return null;
  },
  'seasons.addEvent': ({ id, competitionId }, { db }) => {
    addSeasonEvent(db, id, competitionId);
    return null;
  },
  'seasons.removeEvent': ({ id, competitionId }, { db }) => {
    removeSeasonEvent(db, id, competitionId);
    return null;
  },
  'ratings.list': (_, { db }) => ratingList(db),
  'players.record': ({ id }, { db }) => playerRecord(db, id),
  'players.merge': ({ keepId, mergeId }, { db, now }) => mergePlayers(db, keepId, mergeId, now),
};
