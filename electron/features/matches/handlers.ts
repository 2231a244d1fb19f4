import type { matchCalls } from '../../../core/api/matches.ts';
import { momentsOf } from '../../../core/game/show/moments.ts';
import { readKickLog, readStory } from '../../../db/reports/reports.ts';
import { discardUnfinished } from '../../../db/reports/unfinished.ts';
import type { Handlers } from '../../context.ts';
import { readRecord } from './record.ts';
import { storeReport } from './store-report.ts';
import { offeredMatch, offeredMatches, saveMatch } from './unfinished.ts';

export const matchHandlers: Handlers<typeof matchCalls> = {
  'matches.report': (sent, { db, now }) => ({ matchId: storeReport(db, sent, now) }),
  'matches.get': ({ matchId }, { db }) => readRecord(db, matchId),
  'matches.kicks': ({ matchId }, { db }) => readKickLog(db, matchId),
  'matches.moments': ({ matchId }, { db }) => momentsOf(readStory(db, matchId)),
  'matches.save': (saved, { club, read, write }) => {
    const now = read((context) => context.now);
    const isNoted = club.write((db) => saveMatch({ db, now }, saved));
    // An empty write sends the change event, which the windows need only for a note in the history.
    if (isNoted) write(() => undefined);
  },
  'matches.unfinished': (_, { db }) => offeredMatches(db),
  'matches.saved': ({ key }, { db }) => offeredMatch(db, key),
  'matches.discard': ({ key }, { db }) => discardUnfinished(db, key),
};
