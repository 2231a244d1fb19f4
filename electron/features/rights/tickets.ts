import { createHmac } from 'node:crypto';
import { type FixtureId, isPlayed } from '../../../core/club/competitions/competition.ts';
import type { FixtureState } from '../../../core/club/competitions/state/fixture-state.ts';
import { playersOn } from '../../../core/club/competitions/state/players.ts';
import { findFixture, type State } from '../../../core/club/competitions/state/state.ts';
import type { PlayerId } from '../../../core/club/people/player.ts';
import { refusal } from '../../../core/refusal.ts';
import { type BySide, bySide, SIDES } from '../../../core/vocabulary.ts';
import { ownerOfFixture } from '../../../db/competitions/competition-data.ts';
import { competitionsInHall } from '../../../db/competitions/events.ts';
import type { Db } from '../../../db/connection.ts';
import type { SealedRight } from '../../../db/phones/rights.ts';
import { playersByIds } from '../../../db/players.ts';

/**
 * A ticket is a match as one right was shown it, signed. So a phone can send a result only for a match that it was
 * offered, and the host can tell what has changed since, even after a restart.
 */
export interface Ticket {
  readonly fixtureId: FixtureId;
  readonly players: BySide<PlayerId[]>;
  /** The match on record, a walkover, or null while it is open. */
  readonly result: number | 'walkover' | null;
}

export const resultOf = ({ result }: FixtureState): Ticket['result'] =>
  isPlayed(result) ? result.matchId : result && 'walkover';

export const ticketFor = (state: State, match: FixtureState): Ticket => ({
  fixtureId: match.fixture.id,
  players: bySide((side) => playersOn(state, match, side)),
  result: resultOf(match),
});

/** The match that a ticket was written for, unless it is gone or has other players now. */
export function matchOf(
  db: Db,
  state: State,
  { fixtureId, players }: Omit<Ticket, 'result'>,
): FixtureState | undefined {
  const match = findFixture(state, fixtureId);
  if (!match) return undefined;
  // A player who was merged into another has no id any more, and is still the same person.
  const isSame = (was: PlayerId, now?: PlayerId): boolean => was === now || playersByIds(db, [was]).size === 0;
  const hasSamePlayers = SIDES.every((side) => {
    const now = playersOn(state, match, side);
    return now.length === players[side].length && players[side].every((was, at) => isSame(was, now[at]));
  });
  return hasSamePlayers ? match : undefined;
}

/** The competition of the right's event that has the fixture. If none has it any more, it is the right's own. */
export function competitionOfTicket(db: Db, right: SealedRight, fixtureId: FixtureId): number {
  const owner = ownerOfFixture(db, fixtureId);
  return owner && competitionsInHall(db, right.competitionId).includes(owner) ? owner : right.competitionId;
}

const signed = ({ seal }: SealedRight, text: string): string =>
  `${text}#${createHmac('sha256', seal).update(text).digest('base64url').slice(0, 22)}`;

export const writeTicket = (right: SealedRight, ticket: Ticket): string => signed(right, JSON.stringify(ticket));

/** Null if it was not written for this right. */
export function ticketIn(right: SealedRight, written: string): Ticket | null {
  const [text = ''] = written.split('#');
  return signed(right, text) === written ? JSON.parse(text) : null;
}

export function readTicket(right: SealedRight, written: string): Ticket {
  const ticket = ticketIn(right, written);
  if (!ticket) throw refusal('no-right/match');
  return ticket;
}
