import type { Fixture } from './competition.ts';
import type { Appointment, Setup } from './setup.ts';
import { findFixture, type State } from './state/state.ts';

export function appointmentOfRound({ roundDates }: Setup, stage: number, round: number): Appointment | null {
  const found = roundDates?.find((one) => one.stage === stage && one.round === round);
  return found ? { date: found.date, time: found.time, venue: found.venue } : null;
}

/** When and where a fixture is to be played. A game of teams has the date of its meeting, and a play-off takes none from its round. */
export function appointmentOf(state: State, fixture: Fixture): Appointment | null {
  const meeting = fixture.game && findFixture(state, fixture.game.of)?.fixture;
  const { date, time = null, venue = null, postponedFrom, section, stage, round } = meeting ?? fixture;
  if (date) return { date, time, venue };
  if (postponedFrom !== undefined || section === 'play-off') return null;
  return appointmentOfRound(state.competition.setup, stage, round);
}

export const daysAfter = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);
