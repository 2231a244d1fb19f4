import type { PlaceName } from '../../../../core/api/scene-settings.ts';
import { CLUB_ROOM } from './club-room/club-room.ts';
import { HALL } from './hall/hall.ts';
import { LIVING_ROOM } from './living-room/living-room.ts';
import type { PlaceLook } from './place.ts';

export const PLACES_BY_NAME: Readonly<Record<PlaceName, PlaceLook>> = {
  'living-room': LIVING_ROOM,
  'club-room': CLUB_ROOM,
  hall: HALL,
};
