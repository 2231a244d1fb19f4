import type { NamedFile } from '../../../core/api/desktop.ts';
import type { HandoverOutcome, HandoverPreview, HandoverRequest } from '../../../core/api/handover.ts';
import type { ChangeQuestion } from '../../../core/club/competitions/changes/question.ts';
import { refusal } from '../../../core/refusal.ts';
import { tentatively } from '../../../db/competitions/store.ts';
import { readHandover } from '../../../files/handover/handover-file.ts';
import type { FileContext } from '../../context.ts';
import { handOut } from './hand-out.ts';
import { previewTakingIn, takeIn } from './take-in.ts';
import { withoutErased } from './without-erased.ts';

/**
 * A file is unpacked and checked before the database is locked. It is merged inside the transaction that stores it, so
 * the merge includes any result that was entered meanwhile.
 */
export const HANDOVER_TASKS = {
  handOut: async ({ id }: { id: number }, context: FileContext): Promise<NamedFile> => handOut(context, id),

  async previewHandover(request: HandoverRequest, context: FileContext): Promise<HandoverPreview> {
    const file = readHandover(request.file.bytes);
    const now = context.read((inner) => inner.now);
    // The preview writes and then rolls back. It bypasses `context.write`, which would tell the windows of a change.
    return context.club.write((db) =>
      tentatively(
        db,
        () => previewTakingIn({ db, now }, withoutErased(db, file), request),
        () => true,
      ),
    );
  },

  async takeIn(request: HandoverRequest, context: FileContext): Promise<HandoverOutcome | ChangeQuestion> {
    const file = readHandover(request.file.bytes);
    return context.write((inner) => {
      const outcome = tentatively(
        inner.db,
        () => takeIn(inner, withoutErased(inner.db, file), request),
        ({ applied }) => !applied,
      );
      const open = outcome.applied ? outcome.conflicts.find(({ choice }) => choice === null) : undefined;
      if (open) throw refusal('handover-conflict', { about: open.about });
      return outcome;
    });
  },
};
