import type { NamedFile } from '../../../core/api/desktop.ts';
import type { HandoverOutcome, HandoverPreview, HandoverRequest } from '../../../core/api/handover.ts';
import type { ChangeQuestion } from '../../../core/club/competitions/changes/question.ts';
import { refusal } from '../../../core/refusal.ts';
import { tentatively } from '../../../db/competitions/store.ts';
import { readHandover } from '../../../files/handover/handover-file.ts';
import type { ThreadContext } from '../files/thread.ts';
import { handOut } from './hand-out.ts';
import { previewTakingIn, takeIn } from './take-in.ts';
import { withoutErased } from './without-erased.ts';

/**
 * A file is unpacked, checked and made ready before the database is locked. What it means for the competition is worked
 * out in the one transaction that stores it, so a result that is entered meanwhile is merged like any other.
 */
export const HANDOVER_TASKS = {
  handOut: async ({ id }: { id: number }, context: ThreadContext): Promise<NamedFile> => handOut(context, id),

  async previewHandover(request: HandoverRequest, context: ThreadContext): Promise<HandoverPreview> {
    const file = readHandover(request.file.bytes);
    return context.tryOut((inner) => previewTakingIn(inner, withoutErased(inner.db, file), request));
  },

  async takeIn(request: HandoverRequest, context: ThreadContext): Promise<HandoverOutcome | ChangeQuestion> {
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
