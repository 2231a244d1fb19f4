import type { Venue } from '../../../../core/api/scene-settings.ts';
import type { Level } from '../../../../core/vocabulary.ts';
import { useRead } from '../../../api/hooks.ts';

/**
 * Where a match and its replays are shown: a career's fixture in its division's room, and any match of a computer at
 * home on that computer's table.
 */
export function useVenue(fixtureId: number | null, host: Level | null): Venue {
  const place = useRead('careers.room', fixtureId === null ? null : { fixtureId }).data;
  return place ? { place, host } : { host };
}
