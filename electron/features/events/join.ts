import { LIMITS } from '../../../core/club/competitions/limits.ts';
import { refusal } from '../../../core/refusal.ts';
import { careerOfCompetition } from '../../../db/careers.ts';
import { mainOf, sidesOf } from '../../../db/competitions/events.ts';
import { loadSetup } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';

/** The main competition of the event that `id` is to join, of which `other` is any part. */
export function mainToJoin(db: Db, id: number | null, other: number): number {
  const main = mainOf(db, other);
  const { name } = loadSetup(db, main);
  if (main === id) throw refusal(other === id ? 'joins-itself' : 'has-sides', { name });
  if (careerOfCompetition(db, main) !== null) throw refusal('career-is-played');
  if (sidesOf(db, main).filter((side) => side !== id).length + 2 > LIMITS.inEvent)
    throw refusal('event-full', { most: LIMITS.inEvent });
  return main;
}
