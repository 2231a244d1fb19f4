import type { Player } from '../../people/player.ts';
import { clubOf } from '../draw/clubs.ts';
import { awaitsDraw, dueToBeDrawn, inOrderOfEntry } from '../entry-list.ts';
import { type EntryTerms, termsOf } from '../setup.ts';
import { type CompetitionData, namedEntrant } from './competition-data.ts';
import type { Named } from './types.ts';

export interface EntryView extends Named {
  readonly players: readonly (Player | null)[];
  /** In the order of entry, from 1. */
  readonly position: number;
  readonly club: string | null;
  /** The categories that all its players are in. */
  readonly categories: readonly string[];
  /** Null for a team. */
  readonly ranking: number | null;
  /** Beyond the places that there are, and not drawn. */
  readonly waiting: boolean;
  readonly paid: boolean;
  readonly present: boolean;
  readonly drawn: boolean;
}

export interface EntryListView extends EntryTerms {
  readonly rows: readonly EntryView[];
  /** How many a draw would take now; 0 once it is made. */
  readonly toDraw: number;
  /** `owed` is the fees that are not paid by those who are drawn or, before the draw, have a place. */
  readonly fees: { readonly received: number; readonly owed: number };
}

/** A competition that was drawn at once has such a list too, on which everyone is present. */
export function entryListView({ state: { competition }, playersById }: CompetitionData): EntryListView {
  const { places, fee } = termsOf(competition.setup) ?? { places: null, fee: 0 };
  const [paid, present] = [new Set(competition.entryList.paid), new Set(competition.entryList.present)];
  const rows = inOrderOfEntry(competition).map((entrant, at): EntryView => {
    const players = entrant.players.map((player) => playersById.get(player ?? 0) ?? null);
    const [first, ...others] = players.filter((player) => player !== null);
    const drawn = !entrant.undrawn;
    return {
      ...namedEntrant(entrant, playersById),
      players,
      position: at + 1,
      club: clubOf(entrant, playersById) ?? null,
      categories: first?.categories.filter((one) => others.every(({ categories }) => categories.includes(one))) ?? [],
      ranking: entrant.kind !== 'team' ? (first?.ranking ?? null) : null,
      waiting: !drawn && places !== null && at >= places,
      paid: paid.has(entrant.id),
      present: drawn || present.has(entrant.id),
      drawn,
    };
  });
  const feesOf = (test: (row: EntryView) => boolean): number =>
    (rows.filter(test).length * Math.round(fee * 100)) / 100;
  return {
    places,
    fee,
    rows,
    toDraw: awaitsDraw(competition) ? dueToBeDrawn(competition).length : 0,
    fees: {
      received: feesOf((row) => row.paid),
      owed: feesOf((row) => !row.paid && (awaitsDraw(competition) ? !row.waiting : row.drawn)),
    },
  };
}
