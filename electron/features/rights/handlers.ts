import type { RightKind } from '../../../core/api/phone-link.ts';
import type { rightCalls } from '../../../core/api/rights.ts';
import { refusal } from '../../../core/refusal.ts';
import { loadSetup } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';
import {
  allowCorrections,
  deleteRight,
  insertRight,
  padModeOf,
  rightsOf,
  setPadMode,
} from '../../../db/phones/rights.ts';
import type { Handlers } from '../../context.ts';
import { phonesOf } from '../hall/handlers.ts';
import { isOver } from '../hall/head.ts';
import { runningScores } from './counts.ts';
import { acceptResult, dismissResult, waitingResults } from './sent-results.ts';

const realTables = (db: Db, competitionId: number): number[] =>
  loadSetup(db, competitionId).hall.tables.flatMap((kind, at) => (kind === 'real' ? at + 1 : []));

function tablesWithout(db: Db, competitionId: number): number[] {
  const pads = new Set(rightsOf(db, competitionId).flatMap(({ kind, name }) => (kind === 'pad' ? Number(name) : [])));
  return realTables(db, competitionId).filter((table) => !pads.has(table));
}

function grant(db: Db, competitionId: number, kind: RightKind, name: string): void {
  for (const old of rightsOf(db, competitionId)) if (old.kind === kind && old.name === name) deleteRight(db, old.id);
  insertRight(db, competitionId, kind, name);
}

export const rightHandlers: Handlers<typeof rightCalls> = {
  'rights.list': ({ competitionId }, { db }) => ({
    pads: padModeOf(db, competitionId),
    rights: rightsOf(db, competitionId).map(({ seal: _, ...right }) => right),
    tablesWithout: tablesWithout(db, competitionId),
    isOver: isOver(db, competitionId),
  }),
  'rights.setPads': ({ competitionId, pads }, { db }) => {
    if (padModeOf(db, competitionId) === 'off' && pads !== 'off')
      for (const table of tablesWithout(db, competitionId)) insertRight(db, competitionId, 'pad', String(table));
    setPadMode(db, competitionId, pads);
  },
  'rights.grant': ({ competitionId, table }, { db }) => {
    const tables = realTables(db, competitionId);
    if (table === undefined) return grant(db, competitionId, 'check-in', '');
    if (!tables.includes(table)) throw refusal('no-real-table', { table });
    return grant(db, competitionId, 'pad', String(table));
  },
  'rights.revoke': ({ id }, { db }) => deleteRight(db, id),
  'rights.allowCorrections': ({ id, mayCorrect }, { db }) => allowCorrections(db, id, mayCorrect),

  'desks.expect': ({ isExpected }, { host }) => phonesOf(host).holders?.door.expect(isExpected),
  'desks.knocks': (_, { host }) => host.phones?.holders?.door.knocks() ?? [],
  'desks.admit': ({ code }, { host }) => {
    if (!phonesOf(host).holders?.door.admit(code)) throw refusal('desk-gone');
  },

  'pads.scores': ({ competitionId }, { db }) => runningScores(db, competitionId),
  'sent.waiting': ({ competitionId }, { db }) => waitingResults(db, competitionId),
  'sent.accept': ({ id, ...sender }, context) => acceptResult(context, id, sender),
  'sent.dismiss': ({ id }, { db }) => dismissResult(db, id),
};
