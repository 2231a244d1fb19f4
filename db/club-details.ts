import { z } from 'zod';
import type { ClubDetails } from '../core/club/club-details.ts';
import { type AgeLimit, ageLimitSchema } from '../core/club/people/ages.ts';
import { dayIn } from '../core/time-zone.ts';
import type { Db } from './connection.ts';
import { statement } from './statement.ts';

const categoryNames = z.array(z.string());

export const parseCategories = (json: string): string[] => (json === '[]' ? [] : categoryNames.parse(JSON.parse(json)));

export function readAgeLimits(db: Db): AgeLimit[] {
  const json = statement<[], string>(db, 'SELECT age_limits FROM club_details').pluck().get() ?? '[]';
  return json === '[]' ? [] : ageLimitSchema.array().parse(JSON.parse(json));
}

export function readClubDetails(db: Db): ClubDetails {
  const row = db
    .prepare<[], { name: string; categories: string; logo: Buffer | null }>(
      'SELECT name, categories, logo FROM club_details',
    )
    .get();
  const { name = '', categories = '[]', logo = null } = row ?? {};
  return {
    name,
    categories: parseCategories(categories),
    ageLimits: readAgeLimits(db),
    timeZone: clubZone(db),
    logo: logo && new Uint8Array(logo),
  };
}

export function saveClubDetails(db: Db, { name, categories, ageLimits, timeZone, logo }: ClubDetails): void {
  db.prepare('UPDATE club_details SET name = ?, categories = ?, age_limits = ?, time_zone = ?, logo = ?').run(
    name,
    JSON.stringify(categories),
    JSON.stringify(ageLimits),
    timeZone,
    logo,
  );
}

/** For every player and every competition that is for it, finished ones and their ways back too. */
export function renameCategory(db: Db, old: string, name: string): void {
  for (const table of ['players', 'past_details'])
    db.prepare(
      `UPDATE ${table} SET categories = (SELECT json_group_array(iif(value = @old, @name, value)) FROM json_each(categories))
       WHERE @old IN (SELECT value FROM json_each(categories))`,
    ).run({ old, name });
  db.prepare(
    `UPDATE competitions SET setup = json_set(setup, '$.category', @name), revision = lower(hex(randomblob(16)))
     WHERE iif(json_valid(setup), setup ->> 'category') = @old`,
  ).run({ old, name });
  db.prepare(
    `UPDATE changes SET patch = json_set(patch, '$.setup.category', @name)
     WHERE iif(instr(patch, '"category"') AND json_valid(patch), patch ->> '$.setup.category') = @old`,
  ).run({ old, name });
}

export const hostName = (db: Db): string =>
  statement<[], string>(db, 'SELECT name FROM club_details').pluck().get() ?? '';

export const clubZone = (db: Db): string =>
  statement<[], string>(db, 'SELECT time_zone FROM club_details').pluck().get() ?? 'UTC';

/** The day on the club's calendar, as YYYY-MM-DD. */
export const clubDay = (db: Db, moment: number): string => dayIn(clubZone(db), moment);
