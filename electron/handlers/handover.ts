import type { handoverCalls } from '../../core/api/handover.ts';
import { refusal } from '../../core/refusal.ts';
import { tentatively } from '../../db/competitions/store.ts';
import type { Db } from '../../db/connection.ts';
import type { Handlers } from './context.ts';
import { handOut } from './handover/hand-out.ts';
import { takeIn } from './handover/take-in.ts';

export const handoverHandlers: Handlers<typeof handoverCalls> = {
  'handover.export': ({ id }, { db }) => handOut(db, id),
  'handover.preview': (request, { club, read }) => {
    const now = read((context) => context.now);
    const tryOut = (db: Db): ReturnType<typeof takeIn> =>
      takeIn({ db, now }, { ...request, confirm: true, seen: undefined });
    // Past the task's own `write`, which would tell the windows of a change.
    const outcome = club.write((db) =>
      tentatively(
        db,
        () => tryOut(db),
        () => true,
      ),
    );
    if (!outcome.applied) throw new Error('A confirmed change was asked about.');
    const { applied: _applied, competitionId: _id, ...preview } = outcome;
    return preview;
  },
  'handover.import': (request, context) => {
    const outcome = tentatively(
      context.db,
      () => takeIn(context, request),
      ({ applied }) => !applied,
    );
    const open = outcome.applied ? outcome.conflicts.find(({ choice }) => choice === null) : undefined;
    if (open) throw refusal('handover-conflict', { about: open.about });
    return outcome;
  },
};
