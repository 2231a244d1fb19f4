import type { Competition } from '../../core/club/competitions/competition.ts';
import type { Elsewhere } from '../../core/club/competitions/event/elsewhere.ts';
import { elsewhereOf } from '../../core/club/competitions/event/others.ts';
import { stateOf } from '../../core/club/competitions/state/state.ts';
import { isSameName } from '../../core/club/people/player.ts';
import { clubZone } from '../club-details.ts';
import type { Db } from '../connection.ts';
import { statement } from '../statement.ts';
import { unlessDamaged } from './damage.ts';
import { loadCompetition } from './store.ts';

/** An event is a main competition and the side competitions that name it in `partOf`. */

const canBeMain = (db: Db, id: number): boolean =>
  statement(db, 'SELECT 1 FROM competitions WHERE id = ? AND part_of IS NULL AND deleted_at IS NULL').get(id) !==
  undefined;

const mainNamed = (db: Db, id: number, partOf?: number | null): number =>
  partOf && canBeMain(db, partOf) ? partOf : id;

/** The main competition of its event, or itself. */
export const mainOf = (db: Db, id: number): number =>
  mainNamed(
    db,
    id,
    statement<[number], number | null>(db, 'SELECT part_of FROM competitions WHERE id = ?').pluck().get(id),
  );

export const sidesOf = (db: Db, id: number): number[] =>
  canBeMain(db, id)
    ? statement<[number], number>(
        db,
        'SELECT id FROM competitions WHERE part_of = ? AND deleted_at IS NULL ORDER BY id',
      )
        .pluck()
        .all(id)
    : [];

const readable = (db: Db, id: number): Competition | undefined =>
  unlessDamaged(() => stateOf(loadCompetition(db, id)).competition);

/** The competition whose name and days the hall is shown: the main one, or a side competition while that is damaged. */
export function headOf(db: Db, id: number): number {
  const main = mainOf(db, id);
  return [main, id, ...sidesOf(db, main)].find((one) => readable(db, one)) ?? id;
}

function inOrder(db: Db, main: number, ids: readonly number[]): number[] {
  const order = ids.length > 1 ? (readable(db, main)?.setup.event?.order ?? []) : [];
  return [...order.filter((id) => ids.includes(id)), ...ids.filter((id) => !order.includes(id))];
}

/** In their order of priority, without others that are damaged. A competition that is in no event is alone in the list. */
export function competitionsOfEvent(db: Db, id: number): number[] {
  const main = mainOf(db, id);
  return inOrder(db, main, [main, ...sidesOf(db, main)]).filter((one) => one === id || readable(db, one));
}

/** The main competition of the event that was given this name. */
export const findEventByName = (db: Db, name: string): number | undefined =>
  statement<[], [number, string | null]>(
    db,
    `SELECT id, iif(json_valid(setup), setup ->> '$.event.name') FROM competitions
     WHERE deleted_at IS NULL AND id IN (SELECT part_of FROM competitions WHERE deleted_at IS NULL)`,
  )
    .raw()
    .all()
    .find(([, own]) => typeof own === 'string' && isSameName(own, name))?.[0];

/** The categories that its competitions are for. */
export const categoriesOfEvent = (db: Db, id: number): string[] =>
  statement<[{ main: number }], string | null>(
    db,
    `SELECT iif(json_valid(setup), setup ->> 'category') FROM competitions
     WHERE (id = @main OR part_of = @main) AND deleted_at IS NULL`,
  )
    .pluck()
    .all({ main: mainOf(db, id) })
    .filter((category) => category !== null);

/** The rest of its event. The competition may have a `partOf` that is not stored yet. */
export function othersInEvent(db: Db, { id, setup }: Pick<Competition, 'id' | 'setup'>): Competition[] {
  const main = mainNamed(db, id, setup.partOf);
  return [main, ...sidesOf(db, main)].flatMap((other) => (other !== id && readable(db, other)) || []);
}

const isArchived = (db: Db, id: number): boolean =>
  statement(db, 'SELECT 1 FROM competitions WHERE id = ? AND archived').get(id) !== undefined;

/** An archived competition has left the hall: nothing of it is called, and nobody waits for it. */
export const competitionsInHall = (db: Db, id: number): number[] =>
  competitionsOfEvent(db, id).filter((one) => !isArchived(db, one));

/** What the rest of its event is doing. The competition may have a `partOf` that is not stored yet. */
export function elsewhereIn(
  db: Db,
  { id, setup: { partOf } }: Pick<Competition, 'id' | 'setup'>,
): Elsewhere | undefined {
  const main = mainNamed(db, id, partOf);
  const sides = [...new Set([...sidesOf(db, main), ...(main === id ? [] : [id])])].sort((a, b) => a - b);
  if (sides.length === 0) return undefined;
  const ids = inOrder(db, main, [main, ...sides]);
  const inHall = (some: readonly number[]): Competition[] =>
    some.flatMap((other) => (!isArchived(db, other) && readable(db, other)) || []);
  const others = [inHall(ids.slice(0, ids.indexOf(id))), inHall(ids.slice(ids.indexOf(id) + 1))] as const;
  const elsewhere = elsewhereOf((main !== id && readable(db, main)) || null, others, clubZone(db));
  return isArchived(db, id) ? { ...elsewhere, goesFirst: false } : elsewhere;
}

/** The running competitions that call matches by themselves and have something on this day. */
export const competitionsOn = (db: Db, day: string): number[] =>
  statement<[{ day: string }], number>(
    db,
    `SELECT id FROM competitions WHERE status IN ('drawn', 'running') AND NOT archived AND deleted_at IS NULL
       AND iif(json_valid(setup), json_array_length(setup, '$.hall.tables') > 0 AND setup ->> '$.hall.autoCall')
       AND (instr(setup, @day) OR EXISTS (SELECT 1 FROM fixtures WHERE competition_id = competitions.id AND instr(facts, @day)))`,
  )
    .pluck()
    .all({ day });
