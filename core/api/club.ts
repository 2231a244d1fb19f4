import { z } from 'zod';
import type { ClubDetails } from '../club/club-details.ts';
import { ageLimitSchema } from '../club/people/ages.ts';
import { timeZoneSchema } from '../time-zone.ts';
import { nothing, read, write } from './call.ts';

/** In pixels, each way. The screen scales a larger picture down to it. */
export const LARGEST_LOGO = 1024;

export const clubCalls = {
  'club.get': read(nothing).returns<ClubDetails>(),
  /** Every screen with a time needs this, and should not fetch the logo for it. */
  'club.zone': read(nothing).returns<string>(),
  /** Guests who play for a club with the new name become members. */
  'club.update': write(
    z.object({
      name: z.string().optional(),
      timeZone: timeZoneSchema.optional(),
      logo: z.instanceof<new () => Uint8Array>(Uint8Array).nullable().optional(),
    }),
  ).returns<void>(),
  'categories.add': write(z.object({ name: z.string() })).returns<void>(),
  'categories.rename': write(z.object({ name: z.string(), newName: z.string() })).returns<void>(),
  /** Without either limit, the category no longer follows from age. Finished events stay as they are. */
  'categories.setAges': write(ageLimitSchema.omit({ category: true }).extend({ name: z.string() })).returns<void>(),
  /** Also takes the category away from every player. Finished events keep it. */
  'categories.remove': write(z.object({ name: z.string() })).returns<void>(),
};
