/** Where each division plays, the highest first. */
const ROOMS = ['hall', 'club-room', 'living-room'] as const;
export type Room = (typeof ROOMS)[number];

/** A cup tie is played in the room of the player's division, but the final in the hall. Divisions count from 1. */
export const roomOf = (division: number, isCupFinal = false): Room =>
  (isCupFinal ? undefined : ROOMS[division - 1]) ?? ROOMS[0];
