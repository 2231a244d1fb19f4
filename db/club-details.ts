import { z } from 'zod';
import type { ClubDetails } from '../core/club/club-details.ts';
import type { Db } from './connection.ts';

const categoryNames = z.array(z.string());

export const parseCategories = (json: string): string[] => (json === '[]' ? [] : categoryNames.parse(JSON.parse(json)));

export function readClubDetails(db: Db): ClubDetails {
  const row = db
    .prepare<[], { name: string; categories: string; logo: Buffer | null }>('SELECT * FROM club_details')
    .get();
  const { name = '', categories = '[]', logo = null } = row ?? {};
  return { name, categories: parseCategories(categories), logo: logo && new Uint8Array(logo) };
}

export function saveClubDetails(db: Db, { name, categories, logo }: ClubDetails): void {
  db.prepare('UPDATE club_details SET name = ?, categories = ?, logo = ?').run(name, JSON.stringify(categories), logo);
}

/** For every player, in past competitions too. Without a new name the category is taken away. */
export function replaceCategory(db: Db, old: string, name: string | null): void {
  for (const table of ['players', 'past_details'])
    db.prepare(
      `UPDATE ${table} SET categories = (
         SELECT json_group_array(iif(value = @old, @name, value)) FROM json_each(categories) WHERE value != @old OR @name IS NOT NULL
       ) WHERE @old IN (SELECT value FROM json_each(categories))`,
    ).run({ old, name });
}
