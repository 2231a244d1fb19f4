import { createHmac } from 'node:crypto';
import { type FixtureId, isPlayed } from '../../../core/club/competitions/competition.ts';
import { playersOn } from '../../../core/club/competitions/match-day/occupancy.ts';
import type { FixtureState } from '../../../core/club/competitions/state/fixture-state.ts';
import type { State } from '../../../core/club/competitions/state/state.ts';
import type { PlayerId } from '../../../core/club/people/player.ts';
import { refusal } from '../../../core/refusal.ts';
import { type BySide, bySide } from '../../../core/vocabulary.ts';
import type { SealedRight } from '../../../db/phones/rights.ts';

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

export const ticketFor = (state: State, match: FixtureState): Ticket => ({
  fixtureId: match.fixture.id,
  players: bySide((side) => playersOn(state, match, side)),
  result: isPlayed(match.result) ? match.result.matchId : match.result && 'walkover',
});

const signed = ({ seal }: SealedRight, text: string): string =>
  `${text}#${createHmac('sha256', seal).update(text).digest('base64url').slice(0, 22)}`;

export const writeTicket = (right: SealedRight, ticket: Ticket): string => signed(right, JSON.stringify(ticket));

export function readTicket(right: SealedRight, written: string): Ticket {
  const [text = ''] = written.split('#');
  if (signed(right, text) !== written) throw refusal('no-right/match');
  return JSON.parse(text);
}
