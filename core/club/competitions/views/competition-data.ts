import type { BySide } from '../../../vocabulary.ts';
import type { Player, PlayerId, PlayersById } from '../../people/player.ts';
import { type EntrantId, type Entry, ownNameOf } from '../entrant.ts';
import { detailsOf, type EntrantDetails, playerRecords } from '../entrant-details.ts';
import type { Attendance } from '../match-day/attendance.ts';
import type { State } from '../state/state.ts';
import type { Named } from './types.ts';

/** A competition with its players' names: all that a view needs. */
export interface CompetitionData extends Attendance {
  readonly state: State;
  /** In a division, how many are promoted and relegated. */
  readonly exchange?: { readonly up: number; readonly down: number };
  /** The categories that it or another competition of its event is for. */
  readonly ownCompetitions?: readonly string[];
  /** Who played each match of teams or pairs, by its id, since their players may have changed since. */
  readonly matchPlayers: ReadonlyMap<number, BySide<readonly PlayerId[]>>;
}

export function namedEntrant(entrant: Entry & { readonly id: EntrantId }, known: PlayersById): Named {
  const { id, kind, players } = entrant;
  const name = ownNameOf(entrant) ?? players.map((player) => known.get(player ?? 0)?.name ?? '').join(' / ');
  return { id, name, playerId: kind === 'person' ? (players[0] ?? null) : null };
}

export const named = ({ state, playersById }: CompetitionData, id: EntrantId): Named =>
  namedEntrant(state.entries.get(id) ?? { id, kind: 'person', players: [] }, playersById);

export const nameOf = (data: CompetitionData, id: EntrantId): string => named(data, id).name;

export const peopleOf = ({ state, playersById }: CompetitionData, id: EntrantId): Player[] =>
  playerRecords(state.entrants.get(id) ?? { players: [] }, playersById);

export const detailsIn = ({ state, playersById }: CompetitionData, id: EntrantId): EntrantDetails =>
  detailsOf(state.entries.get(id) ?? { players: [] }, playersById);
