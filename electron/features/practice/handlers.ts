import type { practiceCalls } from '../../../core/api/practice.ts';
import type { PlayerId } from '../../../core/club/people/player.ts';
import { drillRecordsOf } from '../../../core/game/practice/record.ts';
import { puzzleAt } from '../../../core/game/puzzles/look-up.ts';
import { recordOf } from '../../../core/game/puzzles/record.ts';
import { clubDay } from '../../../db/club-details.ts';
import type { Db } from '../../../db/connection.ts';
import { getPlayer, refuseErased } from '../../../db/players.ts';
import {
  addDrillScore,
  addTry,
  drillScoresOf,
  hasTry,
  markSolved,
  mayPractise,
  triesOf,
} from '../../../db/practice.ts';
import { readSettings } from '../../../db/settings.ts';
import type { Handlers } from '../../context.ts';

function refuseGone(db: Db, playerId: PlayerId | null): void {
  if (playerId !== null) refuseErased(db, [getPlayer(db, playerId).id]);
}

export const practiceHandlers: Handlers<typeof practiceCalls> = {
  'practice.learner': (_, { db }) => {
    const { playerId } = readSettings(db).learn;
    return playerId !== null && mayPractise(db, playerId) ? getPlayer(db, playerId) : null;
  },
  'practice.drills': ({ playerId }, { db }) => drillRecordsOf(drillScoresOf(db, playerId)),
  'practice.score': ({ playerId, drill, score }, { db }) => {
    refuseGone(db, playerId);
    addDrillScore(db, playerId, drill, score);
  },
  'practice.puzzles': ({ playerId, day }, { db }) => recordOf(triesOf(db, playerId), day),
  'practice.try': ({ playerId, key, puzzle, day, outcome }, { db, now }) => {
    if (hasTry(db, key)) {
      if (outcome === 'solved') markSolved(db, key);
      return { isCounted: true };
    }
    refuseGone(db, playerId);
    // A day's puzzle counts for that day, though midnight has passed since it was opened.
    const { next, daily } = recordOf(triesOf(db, playerId), day ?? clubDay(db, now));
    const open = day === null ? next : daily;
    if (open.puzzle !== puzzle || open.end !== null) return { isCounted: false };
    addTry(db, playerId, key, { puzzle, rating: puzzleAt(puzzle).rating, day, outcome });
    return { isCounted: true };
  },
};
