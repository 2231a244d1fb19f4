import type { Side } from '../vocabulary.ts';

/** Where a person plays on screen. The partners' seats are taken only in doubles. */
export const SEAT_IDS = ['home', 'home-partner', 'away', 'away-partner'] as const;
export type SeatId = (typeof SEAT_IDS)[number];
export type BySeat<Value> = Readonly<Record<SeatId, Value>>;

export const sideOfSeat = (seat: SeatId): Side => (seat.startsWith('home') ? 'home' : 'away');

export const bySeat = <Value>(make: (seat: SeatId) => Value): BySeat<Value> => ({
  home: make('home'),
  'home-partner': make('home-partner'),
  away: make('away'),
  'away-partner': make('away-partner'),
});
