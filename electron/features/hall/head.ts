import type { HallHead } from '../../../core/api/hall-head.ts';
import { progressText } from '../../../core/club/competitions/progress.ts';
import { competitionsOfEvent, headOf } from '../../../db/competitions/events.ts';
import { loadCompetition } from '../../../db/competitions/store.ts';
import { summaryRow } from '../../../db/competitions/summaries.ts';
import type { Db } from '../../../db/connection.ts';
import { isRehearsal } from '../../../db/laptop.ts';
import { competitionSummary } from '../competitions/views.ts';

/** An event is over once each of its competitions is finished or archived. */
export const isOver = (db: Db, anyId: number): boolean =>
  competitionsOfEvent(db, anyId).every((id) => {
    const { status, archived } = summaryRow(db, id);
    return archived || status === 'finished';
  });

export function hallHead(db: Db, anyId: number): HallHead {
  const { id, setup } = loadCompetition(db, headOf(db, anyId));
  const event = competitionsOfEvent(db, id).map((one) => competitionSummary(db, one));
  const all = event.every(({ archived }) => archived) ? event : event.filter(({ archived }) => !archived);
  const sum = (field: 'played' | 'total'): number => all.reduce((count, one) => count + one[field], 0);
  const [played, total, isOpenEnded] = [sum('played'), sum('total'), all.some((one) => one.isOpenEnded)];
  return {
    name: (event.length > 1 && setup.event?.name) || setup.name,
    played,
    progress: total > 0 ? progressText({ played, total, isOpenEnded }) : null,
    isOpenEnded,
    isRehearsal: isRehearsal(db) || undefined,
    announcement: setup.announcement?.text,
  };
}
