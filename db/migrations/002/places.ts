import { Refusal } from '../../../core/refusal.ts';
import { loadCompetition, writePlaces } from '../../competitions/store.ts';
import type { Db } from '../../connection.ts';

/** Whoever never came is now placed last, so the stored places of competitions with walkovers are worked out again. */
export function placesAfresh(db: Db): void {
  const ids = db.prepare<[], number>(`SELECT DISTINCT competition_id FROM fixtures WHERE instr(facts, '"absent"')`);
  for (const id of ids.pluck().all()) {
    try {
      writePlaces(db, loadCompetition(db, id));
    } catch (error) {
      // A competition that cannot be read keeps its places, and must not keep the club from opening.
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
