import type { Entering, EntriesPreview } from '../../../core/api/entries.ts';
import type { CommandOf } from '../../../core/club/competitions/changes/command.ts';
import { newcomersTo } from '../../../core/club/competitions/changes/take-entries.ts';
import type {
  EntryPart,
  EventEntries,
  EventEntry,
  ListedCompetition,
} from '../../../core/club/competitions/event/entry-list.ts';
import { sharesOf, sumOf } from '../../../core/club/competitions/fees.ts';
import { stateOf } from '../../../core/club/competitions/state/state.ts';
import { nameKey, type Person, type Player, type PlayerId } from '../../../core/club/people/player.ts';
import { passKey } from '../../../core/club/people/private-details.ts';
import { someNames } from '../../../core/files/entry-form.ts';
import { refusal } from '../../../core/refusal.ts';
import { type Phrase, phrase } from '../../../core/text/phrase.ts';
import { readClubDetails } from '../../../db/club-details.ts';
import { loadCompetition } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';
import { getPlayer, refuseErased } from '../../../db/players.ts';
import { allPrivateDetails } from '../../../db/private-details.ts';
import { allSpellings } from '../../../db/spellings.ts';
import type { Context } from '../../context.ts';
import { type ChangePart, sendTogether } from '../competitions/door.ts';
import { ensurePeople, findPerson } from '../players/ensure.ts';
import { entriesOfEvent } from './list.ts';

type Taken = CommandOf<'entries.take'>['people'][number];

interface Found {
  /** Absent for someone who was given by his id. */
  readonly person?: Person;
  /** Absent for someone who is new to the club. */
  readonly known?: Player;
  /** Absent for someone who is new to the list. */
  readonly row?: EventEntry;
  readonly name: string;
  readonly competitions: readonly ListedCompetition[];
  readonly paid: boolean | number;
}

function chosenOf({ competitions }: EventEntries, ids: readonly number[]): ListedCompetition[] {
  if (ids.some((id) => !competitions.some((one) => one.id === id))) throw refusal('not-in-event');
  return competitions.filter(({ id }) => ids.includes(id));
}

/** A form keeps a name that has been corrected or merged here since, so former names find those on the list too. */
function findPeople(db: Db, list: EventEntries, entries: Entering['entries']): Found[] {
  const [own, taken] = [readClubDetails(db), new Set<PlayerId>()];
  const listed = new Map(list.rows.map((row) => [row.playerId, row]));
  const spellings = Map.groupBy(
    allSpellings(db).filter(({ playerId }) => listed.has(playerId)),
    ({ name }) => nameKey(name),
  );
  const formerly = ({ name }: Person): Player | undefined => {
    const [id, other] = new Set(spellings.get(nameKey(name))?.map(({ playerId }) => playerId));
    const player = id !== undefined && other === undefined ? getPlayer(db, id) : undefined;
    return player && nameKey(player.ownName) !== nameKey(name) ? player : undefined;
  };
  return entries.map(({ person, competitions: ids, paid }): Found => {
    const competitions = chosenOf(list, ids);
    if (typeof person === 'number') {
      refuseErased(db, [person]);
      const known = getPlayer(db, person);
      return { known, row: listed.get(person), name: known.name, competitions, paid };
    }
    const found = findPerson(db, own, person, taken);
    const known = found ?? formerly(person);
    if (known) taken.add(known.id);
    const current = known && !found ? { ...person, name: known.name, club: undefined } : person;
    return {
      person: current,
      known,
      row: known && listed.get(known.id),
      name: known?.name ?? person.name,
      competitions,
      paid,
    };
  });
}

/** A new name with a known pass number is most likely a known player, spelt another way. */
function refuseKnownPasses(db: Db, people: readonly Found[]): void {
  const holders = new Map([...allPrivateDetails(db)].map(([id, { passNumber }]) => [passKey(passNumber ?? ''), id]));
  for (const { person, known, name } of people) {
    const holder = !known && person?.passNumber && holders.get(passKey(person.passNumber));
    if (holder) throw refusal('pass-taken', { name, holder: getPlayer(db, holder).name });
  }
}

function noticesOn(db: Db, { rows }: EventEntries, people: readonly Found[]): Phrase[] {
  const stored = allPrivateDetails(db);
  const getsOtherDetails = ({ person, known }: Found): boolean => {
    const { passNumber, birthYear } = stored.get(known?.id ?? 0) ?? {};
    const isOtherPass = passNumber && person?.passNumber && passKey(passNumber) !== passKey(person.passNumber);
    return Boolean(isOtherPass || (birthYear && person?.birthYear && birthYear !== Number(person.birthYear)));
  };
  const joined = ({ row, competitions }: Found): ListedCompetition[] =>
    competitions.filter(({ id }) => !row?.parts.some((part) => part.competitionId === id));
  const waits = (one: Found): boolean => joined(one).some(({ awaitsDraw }) => !awaitsDraw);
  const groups = [
    ['newToList', people.filter(({ row }) => !row && rows.length > 0)],
    ['moreCompetitions', people.filter((one) => one.row && joined(one).length > 0)],
    ['otherDetails', people.filter(getsOtherDetails)],
    ['afterDraw', people.filter(waits)],
  ] as const;
  return groups.flatMap(([key, some]) =>
    some.length > 0 ? phrase(`competitions:form.${key}`, { names: someNames(some.map(({ name }) => name)) }) : [],
  );
}

export function previewEntries(db: Db, { id, entries }: Entering): EntriesPreview {
  const list = entriesOfEvent(db, id);
  const people = findPeople(db, list, entries);
  refuseKnownPasses(db, people);
  const competitions = list.competitions.flatMap((one) => {
    const own = people.filter((person) => person.competitions.includes(one));
    if (own.length === 0) return [];
    const state = stateOf(loadCompetition(db, one.id));
    const added = newcomersTo(
      state,
      own.map(({ known, name }) => ({ playerId: known?.id, name })),
    ).length;
    return { id: one.id, name: one.name, added, listed: own.length - added };
  });
  return { competitions, notices: noticesOn(db, list, people) };
}

interface Wish extends Taken {
  readonly competitions: readonly ListedCompetition[];
  /** His entries so far. An amount in `paid` comes on top of what these have received. */
  readonly parts: readonly EntryPart[];
}

/** For each of his competitions, what he has then paid for it. An amount goes to what is still open, in their order. */
function paymentsFor({ competitions, parts, paid }: Wish): Taken['paid'][] {
  if (typeof paid === 'boolean') return competitions.map(() => paid);
  const paidFor = ({ id }: ListedCompetition): number => parts.find((part) => part.competitionId === id)?.received ?? 0;
  const payable = competitions.filter(({ takesEntries }) => takesEntries);
  const open = payable.map((one) => Math.max(0, sumOf([one.fee, -paidFor(one)])));
  const shares = sharesOf(Math.max(0, paid), open);
  return competitions.map((one) => {
    const share = shares[payable.indexOf(one)] ?? 0;
    return share > 0 && sumOf([paidFor(one), share]);
  });
}

/** One part for each competition, with each player once. */
function partsFor(wishes: readonly Wish[]): ChangePart[] {
  const byCompetition = new Map<number, Map<PlayerId, Taken>>();
  for (const wish of wishes) {
    const [{ playerId, name, ranking }, payments] = [wish, paymentsFor(wish)];
    for (const [at, { id }] of wish.competitions.entries()) {
      const people = byCompetition.get(id) ?? new Map<PlayerId, Taken>();
      const paid = people.get(playerId)?.paid || (payments[at] ?? false);
      byCompetition.set(id, people.set(playerId, { playerId, name, ranking, paid }));
    }
  }
  return [...byCompetition].map(([id, people]) => ({
    id,
    command: { kind: 'entries.take', people: [...people.values()] },
  }));
}

/** These changes touch no draw, so there is nothing to ask about. */
function sendParts(context: Context, parts: readonly ChangePart[]): void {
  if (!sendTogether(context, parts).applied) throw refusal('changed-meanwhile');
}

export function enterPeople(context: Context, { id, entries }: Entering): void {
  const { db } = context;
  const list = entriesOfEvent(db, id);
  const people = findPeople(db, list, entries);
  refuseKnownPasses(db, people);
  const ensured = ensurePeople(
    db,
    people.flatMap(({ person }) => person ?? []),
  ).values();
  const wishes = people.map(({ person, known, row, paid, ...wish }): Wish => {
    const player = person ? ensured.next().value : known;
    // A form gives all that someone has paid, of which a part may be noted already.
    const more = typeof paid === 'number' ? sumOf([paid, -(row?.received ?? 0)]) : paid;
    return { ...wish, playerId: player?.id ?? 0, ranking: person?.ranking, parts: row?.parts ?? [], paid: more };
  });
  sendParts(context, partsFor(wishes));
}

export function chooseCompetitions(
  context: Context,
  { id, playerId, join, leave }: { id: number; playerId: PlayerId } & Record<'join' | 'leave', readonly number[]>,
): void {
  const { db } = context;
  const [list, { name }] = [entriesOfEvent(db, id), getPlayer(db, playerId)];
  if (join.length > 0) refuseErased(db, [playerId]);
  const row = list.rows.find((one) => one.playerId === playerId);
  const { left = [], kept = [] } = Object.groupBy(row?.parts ?? [], ({ competitionId }) =>
    leave.includes(competitionId) && !join.includes(competitionId) ? 'left' : 'kept',
  );
  if (left.some(({ drawn }) => drawn)) throw refusal('in-draw', { name });
  const competitions = chosenOf(list, [...join, ...kept.map(({ competitionId }) => competitionId)]);
  const paid = sumOf(left.map(({ received }) => received));
  const takes = partsFor([{ playerId, name, competitions, parts: kept, paid }]);
  const removals = left.map(
    (part): ChangePart => ({ id: part.competitionId, command: { kind: 'entrants.remove', entrantId: part.id } }),
  );
  // He joins first, so that his check-in is still there to be kept.
  sendParts(context, [...takes, ...removals]);
}
