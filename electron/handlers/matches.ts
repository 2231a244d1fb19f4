import type { matchCalls } from '../../core/api/matches.ts';
import { readReplay } from '../../db/reports/coverage.ts';
import { readRecord } from '../../db/reports/record.ts';
import { storeReport } from '../../db/reports/store-report.ts';
import { discardUnfinished, listUnfinished, readUnfinished, saveUnfinished } from '../../db/reports/unfinished.ts';
import type { Handlers } from './context.ts';

export const matchHandlers: Handlers<typeof matchCalls> = {
  'matches.report': (sent, { db, now }) => ({ matchId: storeReport(db, sent, now) }),
  'matches.get': ({ matchId }, { db }) => readRecord(db, matchId),
  'matches.replay': ({ matchId, goal }, { db }) => readReplay(db, matchId, goal),
  'matches.save': (saved, { club, read }) => {
    const now = read((context) => context.now);
    club.write((db) => saveUnfinished(db, saved, now));
  },
  'matches.unfinished': (_, { db }) => listUnfinished(db),
  'matches.saved': ({ key }, { db }) => readUnfinished(db, key),
  'matches.discard': ({ key }, { db }) => discardUnfinished(db, key),
};
