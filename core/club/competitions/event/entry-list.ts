import { awaitsDraw } from '../entry-list.ts';
import { feeOf, sumOf } from '../fees.ts';
import { hasEntryList } from '../setup.ts';
import type { CompetitionData } from '../views/competition-data.ts';
import { type EntryView, entryListView } from '../views/entry-list.ts';

/** The one entry list of an event. It is not stored, but put together by person from the lists of its competitions. */

export interface EntryPart extends EntryView {
  readonly competitionId: number;
}

/** A person with all his entries, or one pair or team. */
export interface EventEntry extends Omit<EntryView, 'id' | 'position' | 'hasPlace' | 'waiting'> {
  readonly key: string;
  readonly parts: readonly [EntryPart, ...EntryPart[]];
}

export interface ListedCompetition {
  readonly id: number;
  readonly name: string;
  /** The category that it is for. */
  readonly category: string | null;
  readonly isForPersons: boolean;
  /** It has an entry list and is not over. After its draw, new entries wait on that list. */
  readonly takesEntries: boolean;
  readonly awaitsDraw: boolean;
  readonly fee: number;
}

export interface EventEntries {
  /** The main competition first. */
  readonly competitions: readonly ListedCompetition[];
  readonly rows: readonly EventEntry[];
  /** Over all competitions. What someone has paid beyond one fee counts towards his others. */
  readonly fees: Readonly<Record<'received' | 'owed' | 'spare', number>>;
}

function listed({ state: { competition, finished } }: CompetitionData): ListedCompetition {
  const { id, setup } = competition;
  return {
    id,
    name: setup.name,
    category: setup.category ?? null,
    isForPersons: setup.playedBy.kind === 'person',
    takesEntries: hasEntryList(setup) && !finished,
    awaitsDraw: awaitsDraw(competition),
    fee: feeOf(competition),
  };
}

/** `first` is the competition whose entries head the list, in its own order. */
export function eventEntries(all: readonly CompetitionData[], first: number): EventEntries {
  const competitions = all.map(listed);
  const byId = new Map(competitions.map((one) => [one.id, one]));
  const isFirst = ({ state }: CompetitionData): number => Number(state.competition.id === first);
  const parts = all
    .toSorted((a, b) => isFirst(b) - isFirst(a))
    .flatMap((data) => entryListView(data).rows.map((row) => ({ ...row, competitionId: data.state.competition.id })));
  const byPerson = Map.groupBy(parts, ({ playerId, competitionId, id }) => `${playerId ?? `${competitionId} ${id}`}`);
  const feeFor = ({ competitionId }: EntryPart): number => byId.get(competitionId)?.fee ?? 0;
  const dueFor = (own: readonly EntryPart[]): number => sumOf(own.filter(({ hasPlace }) => hasPlace).map(feeFor));
  const rows = [...byPerson].flatMap(([key, [head, ...rest]]): EventEntry | [] => {
    if (!head) return [];
    const own = [head, ...rest] as const;
    const { name, playerId, players, club, categories, ranking } = head;
    const received = sumOf(own.map((part) => part.received));
    // Those who missed a draw that is over need no tick there to be present for the rest.
    const open = own.filter(({ competitionId }) => byId.get(competitionId)?.takesEntries);
    const counted = open.length > 0 ? open : own;
    return {
      ...{ key, name, playerId, players, club, categories, ranking, received },
      parts: own,
      owed: Math.max(0, sumOf([dueFor(own), -received])),
      paid: (received > 0 || own.some(({ paid }) => paid)) && received >= sumOf(own.map(feeFor)),
      present: counted.every(({ present }) => present),
      drawn: counted.every(({ drawn }) => drawn),
    };
  });
  const [received, owed] = [sumOf(rows.map((row) => row.received)), sumOf(rows.map((row) => row.owed))];
  return { competitions, rows, fees: { received, owed, spare: sumOf([received, owed, -dueFor(parts)]) } };
}

/** The entry to which a row's tick is sent, and from which it reaches the others. Only one that is not drawn can lose it. */
export const partToMark = ({ parts }: EventEntry): EntryPart => parts.find(({ drawn }) => !drawn) ?? parts[0];
