import type { PlayerId } from '../../club/player.ts';
import type { BySide } from '../../vocabulary.ts';
import type { EntrantId } from '../competition.ts';
import type { Attendance } from '../match-day/floor.ts';
import type { State } from '../state/state.ts';
import type { Named } from './types.ts';

/** A competition with its players' names: all that a view needs. */
export interface Sheet extends Attendance {
  readonly state: State;
  /** Between teams, who played each match, by its id: the line-up may have changed since. */
  readonly matchPlayers: ReadonlyMap<number, BySide<PlayerId>>;
}

export function named({ state, roster }: Sheet, id: EntrantId): Named {
  const { teamName = null, players = [] } = state.entrants.get(id) ?? {};
  const playerId = teamName === null ? (players[0] ?? null) : null;
  return { id, name: teamName ?? roster.get(playerId ?? 0)?.name ?? '', playerId };
}

export const nameOf = (sheet: Sheet, id: EntrantId): string => named(sheet, id).name;
