import { z } from 'zod';
import { LANGUAGES } from '../language.ts';
import { id, nothing, read, task, write } from './call.ts';

const SITE_SUBJECTS = ['competitions', 'players'] as const;
export type SiteSubject = (typeof SITE_SUBJECTS)[number];

export interface SiteSettings {
  /** Empty until the site has been published from the app. */
  readonly folder: string;
  readonly leftOut: Readonly<Record<SiteSubject, readonly number[]>>;
}

const publishing = z.object({
  folder: z.string().trim(),
  language: z.enum(LANGUAGES),
  /** Offers that folder the next time. */
  remember: z.boolean().default(false),
});
export type Publishing = z.output<typeof publishing>;

export const siteCalls = {
  'site.get': read(nothing).returns<SiteSettings>(),
  'site.leaveOut': write(z.object({ kind: z.enum(SITE_SUBJECTS), id, isLeftOut: z.boolean() })).returns<null>(),
  /** Writes the club's website. It refuses, before it writes anything, if a file that is not its own is in the way. */
  'site.publish': task(publishing).returns<{ pages: number }>(),
};
