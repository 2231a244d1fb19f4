import type { PhoneSays } from '../../../core/api/phone-messages.ts';
import type { Right } from '../../../core/api/rights.ts';
import { markEntries } from '../../../core/club/competitions/changes/entry-list.ts';
import { awaitsDraw } from '../../../core/club/competitions/entry-list.ts';
import { refusal } from '../../../core/refusal.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import type { Context } from '../../context.ts';
import { applyOrRefuse } from '../competitions/apply.ts';

/** Only a desk can take it back, so that no player can strike a rival from the draw. */
export function checkIn({ db, now }: Context, right: Right, { entryId, present }: PhoneSays<'check-in'>): void {
  if (!present && right.kind !== 'desk') throw refusal('no-right/action');
  const data = loadData(db, right.competitionId);
  if (!awaitsDraw(data.state.competition)) throw refusal('drawn-already');
  applyOrRefuse(db, data, markEntries(data, [entryId], { present }), { now, author: right.kind, sender: right.name });
}
