import { z } from 'zod';
import { type CallName, contract } from '../../../core/api/contract.ts';
import { competitionsOfEvent } from '../../../db/competitions/events.ts';
import { findCompetitionByName } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';

/**
 * Who answers a call during a rehearsal. A call that can write and is not listed here is refused, since real work would
 * be lost with the copy.
 */

/** These are about the laptop and not about the club's facts. */
const FOR_THE_REAL_CLUB = /^(rehearsal|settings|desktop)\.|^safety\.(status|backUp|likelyFolders|chooseCopy)$/;

/** These only look, or are about the phones, which serve nothing but the rehearsal. */
const ALWAYS: readonly CallName[] = [
  'files.export',
  'files.preview',
  'entries.readFile',
  'matchDay.callDue',
  'hall.bestGoals',
  'hall.isBusy',
  'hall.live',
  'hall.phones',
  'hall.resumePhones',
  'hall.stopPhones',
  'rights.revoke',
  'rights.allowCorrections',
  'desks.expect',
  'desks.knocks',
  'desks.admit',
  'sent.accept',
  'sent.dismiss',
];

const naming = z.object({ id: z.int(), competitionId: z.int(), partOf: z.int(), name: z.string() }).partial();

/** These may change what is rehearsed. Each has the field of its input that names the competition. */
const IF_REHEARSED: Partial<Record<CallName, keyof z.output<typeof naming>>> = {
  'competitions.change': 'id',
  'competitions.create': 'partOf',
  'entries.enter': 'id',
  'entries.choose': 'id',
  'matchDay.clock': 'id',
  'files.import': 'name',
  'hall.startPhones': 'competitionId',
  'rights.setPads': 'competitionId',
  'rights.grant': 'competitionId',
};

/** The hall clock is read against the real time by every screen. */
export const KEEP_REAL_TIME: readonly string[] = ['matchDay.clock', 'hall.isBusy'] satisfies CallName[];

export const isForRealClub = (name: string): boolean => FOR_THE_REAL_CLUB.test(name);

export function isPartOfRehearsal(db: Db, rehearsedId: number, name: CallName, input: unknown): boolean {
  if (contract[name].kind === 'read' || ALWAYS.includes(name)) return true;
  const field = IF_REHEARSED[name];
  const named = field && naming.safeParse(input).data?.[field];
  const id = typeof named === 'string' ? findCompetitionByName(db, named) : named;
  return id !== undefined && competitionsOfEvent(db, rehearsedId).includes(id);
}
