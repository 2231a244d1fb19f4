import type { ImportRequest } from '../../../core/api/files.ts';
import { MOST_CATEGORIES, nameKey, type Person } from '../../../core/club/people/player.ts';
import type { PreviewPlayer } from '../../../core/files/importing.ts';
import { newCategories } from '../../../core/files/list-details.ts';
import { refusal } from '../../../core/refusal.ts';
import { readClubDetails } from '../../../db/club-details.ts';
import type { Db } from '../../../db/connection.ts';
import type { Reading } from '../../../files/import/read/read-file.ts';
import { findPerson, wouldChange } from '../players/ensure.ts';

/** What importing a list of players would do to the club. */
export interface PeoplePlan {
  readonly players: readonly PreviewPlayer[];
  readonly newCategories: readonly string[];
}

/** `stored` gives the club's spelling of each name in the file. */
export function planPeople(
  db: Db,
  { people = [], names, findings }: Reading,
  stored: ReadonlyMap<string, string>,
  { addCategories }: ImportRequest,
): PeoplePlan {
  const own = readClubDetails(db);
  const unknown = newCategories(people, own.categories);
  const oneTooMany = unknown[MOST_CATEGORIES - own.categories.length];
  if (oneTooMany) findings.refused(refusal('too-many-categories', { name: oneTooMany, most: MOST_CATEGORIES }));
  else if (unknown.length > 0 && (addCategories || own.categories.length === 0))
    findings.notice(null, 'categories-added', { names: unknown.join(', ') });
  else
    for (const text of unknown) {
      const place = people.find(({ categories }) => categories?.includes(text))?.place ?? null;
      findings.problem(place, 'unknown-category', { text, known: own.categories.join(', ') });
    }

  const listed: Person[] =
    people.length > 0 ? people.map(({ place: _, ...person }) => person) : names.map((name) => ({ name }));
  // Merged rows become one person with the details of all of them.
  const merged = new Map<string, Person>();
  for (const person of listed) {
    const name = stored.get(person.name) ?? person.name;
    const key = `${name}\n${nameKey(person.club ?? '')}`;
    const said = Object.entries(person).filter(([, value]) => value !== undefined);
    merged.set(key, { ...Object.fromEntries(said), ...merged.get(key), name });
  }
  const taken = new Set<number>();
  const players = [...merged.values()].map((person): PreviewPlayer => {
    const known = findPerson(db, own, person, taken);
    if (known) taken.add(known.id);
    return {
      ...person,
      isNew: !known || known.onlyInCareer === true,
      ...(known && wouldChange(db, person, known, own.name) && { isChanged: true }),
    };
  });
  if (own.name === '' && players.some(({ isNew, club, guest }) => isNew && club && guest === undefined))
    findings.notice(null, 'clubs-are-guests');
  return { players, newCategories: unknown.slice(0, MOST_CATEGORIES) };
}
