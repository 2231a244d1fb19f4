import type { PlaceName } from '../../../../core/api/scene-settings.ts';
import type { Level } from '../../../../core/vocabulary.ts';
import { CLUB_ROOM } from './club-room/club-room.ts';
import { HALL } from './hall/hall.ts';
import { HOME_TABLES } from './home-tables.ts';
import { LIVING_ROOM } from './living-room/living-room.ts';
import type { PlaceLook, PlacePiece } from './place.ts';

export const PLACES_BY_NAME: Readonly<Record<PlaceName, PlaceLook>> = {
  'living-room': LIVING_ROOM,
  'club-room': CLUB_ROOM,
  hall: HALL,
};

/** Kept, since a piece's shape is built once for each piece. */
const laidOut = new Map<string, readonly PlacePiece[]>();

/** All the pieces of a place, with its own table or with that of a computer opponent. */
export function piecesOf(place: PlaceName, host?: Level | null): readonly PlacePiece[] {
  const { board, tableFor, pieces } = PLACES_BY_NAME[place];
  const key = `${place} ${host ?? ''}`;
  const all = laidOut.get(key) ?? [...tableFor(host ? HOME_TABLES[host] : board), ...pieces];
  laidOut.set(key, all);
  return all;
}
