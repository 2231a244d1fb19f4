import { z } from 'zod';
import { patchSchema } from '../../core/club/competitions/changes/patch.ts';
import { hallClockSchema } from '../../core/club/competitions/consistency/clock.ts';
import { demand, isMoment } from '../../core/club/competitions/consistency/values.ts';
import { AUTHORS, historyFactSchema } from '../../core/club/competitions/history.ts';
import type { Db } from '../connection.ts';
import { statement } from '../statement.ts';
import { parsed } from './columns.ts';

const [fact, patch] = [z.compile(historyFactSchema), z.compile(patchSchema)];

interface Row {
  readonly id: number;
  readonly at: number;
  readonly author: string | null;
  readonly fact: string;
  readonly patch: string | null;
}

/** Reads a competition's history after the given entry, and returns the id of its last. */
export function checkHistory(db: Db, competitionId: number, after: number): number {
  const rows = statement<[number, number], Row>(
    db,
    'SELECT id, at, author, fact, patch FROM changes WHERE competition_id = ? AND id > ? ORDER BY id',
  );
  let last = after;
  for (const row of rows.iterate(competitionId, after)) {
    const hasAuthor = row.author === null || AUTHORS.some((author) => author === row.author);
    const hasWayBack = row.patch === null || z.validate(patch, parsed(row.patch));
    demand(isMoment(row.at) && hasAuthor && z.validate(fact, parsed(row.fact)) && hasWayBack, 'history');
    last = row.id;
  }
  return last;
}

export function checkClock(db: Db, competitionId: number): void {
  const stored = statement<[number]>(db, 'SELECT clock FROM competitions WHERE id = ?').pluck().get(competitionId);
  demand(stored === null || z.validate(hallClockSchema, parsed(stored)), 'field', { field: 'competitions.clock' });
}
