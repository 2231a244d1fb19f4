import { z } from 'zod';
import { LANGUAGES } from '../language.ts';
import { id, nothing, read, task, write } from './call.ts';

export const SITE_SUBJECTS = ['competitions', 'players'] as const;
export type SiteSubject = (typeof SITE_SUBJECTS)[number];

export interface SiteSettings {
  /** Empty until the site has been published from the app. */
  readonly folder: string;
  /** The club has asked for search engines to list its pages. */
  readonly findable: boolean;
  readonly leftOut: Readonly<Record<SiteSubject, readonly number[]>>;
}

const publishing = z.object({
  folder: z.string().trim(),
  language: z.enum(LANGUAGES),
  /** By default as the club has chosen. */
  findable: z.boolean().optional(),
  /** Keeps the folder and `findable` for the next time. */
  remember: z.boolean().default(false),
});
export type Publishing = z.output<typeof publishing>;

export const siteCalls = {
  'site.get': read(nothing).returns<SiteSettings>(),
  /** Everyone whom the website would name, in alphabetical order. */
  'site.named': read(nothing).returns<{ id: number; name: string; hasPage: boolean }[]>(),
  'site.leaveOut': write(z.object({ kind: z.enum(SITE_SUBJECTS), id, isLeftOut: z.boolean() })).returns<void>(),
  /** Writes the club's website. It refuses, before it writes anything, if a file that is not its own is in the way. */
  'site.publish': task(publishing).returns<{ pages: number }>(),
};
