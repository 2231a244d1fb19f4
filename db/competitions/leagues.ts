import type { Competition } from '../../core/club/competitions/competition.ts';
import type { Db } from '../connection.ts';
import { damageOf, unlessDamaged } from './damage.ts';
import { loadSetup } from './store.ts';

/** After an undo, two competitions may name the same division above them. The older one counts. */
export const divisionBelow = (db: Db, id: number): number | undefined =>
  db
    .prepare<[number], number>(
      "SELECT id FROM competitions WHERE json_valid(setup) AND setup ->> '$.division.above' = ? AND deleted_at IS NULL ORDER BY id",
    )
    .pluck()
    .get(id);

/** Undefined if the division above has been deleted. */
function divisionAbove(db: Db, { id, setup: { division } }: Pick<Competition, 'id' | 'setup'>): number | undefined {
  const exists =
    division && db.prepare('SELECT 1 FROM competitions WHERE id = ? AND deleted_at IS NULL').get(division.above);
  return exists && divisionBelow(db, division.above) === id ? division.above : undefined;
}

export function exchangeOf(db: Db, competition: Competition): { up: number; down: number } {
  const below = divisionBelow(db, competition.id);
  return {
    up: (divisionAbove(db, competition) && competition.setup.division?.up) || 0,
    down: (below && unlessDamaged(() => loadSetup(db, below))?.division?.down) || 0,
  };
}

/** The divisions that belong together with this one, the highest first. A damaged one ends the chain. */
export function divisionsAround(db: Db, id: number): number[] {
  const above = (one: number): number | undefined => divisionAbove(db, { id: one, setup: loadSetup(db, one) });
  const chain = [id];
  const joins = (one: number): boolean => !chain.includes(one) && !damageOf(db, one);
  for (let next = above(id); next && joins(next); next = above(next)) chain.unshift(next);
  for (let next = divisionBelow(db, id); next && joins(next); next = divisionBelow(db, next)) chain.push(next);
  return chain;
}

/** The running competitions with a round or an open fixture on or after this day, or with a postponed fixture. */
export const datedCompetitions = (db: Db, since: string): number[] =>
  db
    .prepare<{ since: string }, number>(
      `SELECT id FROM competitions WHERE NOT archived AND status != 'finished' AND deleted_at IS NULL AND (
         EXISTS (SELECT 1 FROM json_each(setup, '$.roundDates') WHERE iif(type = 'object', value ->> 'date') >= :since) OR
         EXISTS (SELECT 1 FROM fixtures WHERE competition_id = competitions.id AND iif(json_valid(facts),
           facts -> 'result' IS NULL AND (facts ->> 'date' >= :since OR facts -> 'postponedFrom' IS NOT NULL))))`,
    )
    .pluck()
    .all({ since });
