import type { PhoneSays } from '../../../core/api/phone-messages.ts';
import type { Right } from '../../../core/api/rights.ts';
import { awaitsDraw } from '../../../core/club/competitions/entry-list.ts';
import { refusal } from '../../../core/refusal.ts';
import { loadCompetition } from '../../../db/competitions/store.ts';
import type { Context } from '../../context.ts';
import { sendOrRefuse } from '../competitions/door.ts';

/** Only a desk can undo a check-in, so that no player can strike a rival from the draw. */
export function checkIn(context: Context, right: Right, { entryId, present }: PhoneSays<'check-in'>): void {
  if (!present && right.kind !== 'desk') throw refusal('no-right/action');
  if (!awaitsDraw(loadCompetition(context.db, right.competitionId))) throw refusal('drawn-already');
  sendOrRefuse(
    context,
    right.competitionId,
    { kind: 'entries.mark', entrantIds: [entryId], present },
    { author: right.kind, sender: right.name },
  );
}
