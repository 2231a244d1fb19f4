/** Who exists and who is a member, by the manual's rules. No two people of a walk share a name. */

export interface KnownPerson {
  /** The number by which the app knows them. */
  readonly id: number;
  /** The present name first, and then former and merged spellings. */
  names: string[];
  club: string | null;
  isMember: boolean;
  isJunior: boolean;
  isErased: boolean;
  isLeftOut: boolean;
}

export interface People {
  clubName: string;
  all: KnownPerson[];
  /** Those whom a restore has taken away. Their wishes hold if another restore brings them back. */
  gone: KnownPerson[];
}

/** One line of a pasted or imported list. */
export interface Line {
  readonly name: string;
  readonly club: string;
  readonly category: string;
  readonly ranking: string;
}

export const NO_CLUB = ['', '-', 'vereinslos'];

export const nameOf = ({ names }: KnownPerson): string => names[0] ?? '';

export const living = ({ all }: People): KnownPerson[] => all.filter(({ isErased }) => !isErased);

export const personNamed = ({ all }: People, name: string): KnownPerson | undefined =>
  all.find(({ names }) => names.includes(name));

/** The number of someone who was erased without a match may be given out again. */
export const personWithId = ({ all }: People, id: number): KnownPerson | undefined =>
  all.findLast((one) => one.id === id);

export function addPerson(people: People, id: number, name: string, club: string | null, isMember: boolean): void {
  people.all.push({ id, names: [name], club, isMember, isJunior: false, isErased: false, isLeftOut: false });
}

/**
 * In a list that names clubs, a newcomer without one is a guest. In a list of bare names he is a member.
 * A list that names categories decides them for all who are on it.
 */
export function addLines(people: People, lines: readonly Line[], idOf: (name: string) => number): void {
  const namesClubs = lines.some(({ club }) => club !== '');
  for (const { name, club } of lines.filter((line) => !personNamed(people, line.name)))
    addPerson(people, idOf(name), name, NO_CLUB.includes(club) ? null : club, !namesClubs || club === people.clubName);
  for (const { name, category } of lines.some((line) => line.category !== '') ? lines : []) {
    const person = personNamed(people, name);
    if (person) person.isJunior = category === 'Junior';
  }
}

export function changeClub(people: People, person: KnownPerson, club: string | null): void {
  if (club !== null && club !== person.club) person.isMember = club === people.clubName;
  person.club = club;
}

/** Members who carry the old name get the new one, and guests who carry the new one become members. */
export function renameClub(people: People, name: string): void {
  for (const person of name === people.clubName ? [] : people.all) {
    if (person.isMember && person.club === people.clubName) person.club = name;
    person.isMember ||= person.club === name;
  }
  people.clubName = name;
}

export function merge(people: People, kept: KnownPerson, merged: KnownPerson): void {
  kept.names.push(...merged.names);
  kept.club ??= merged.club;
  kept.isMember ||= merged.isMember;
  kept.isJunior ||= merged.isJunior;
  kept.isLeftOut ||= merged.isLeftOut;
  people.all = people.all.filter((one) => one !== merged);
}

/** A restore brings back everything but the name of someone who has been erased or left out since. */
export function keepWishes(restored: People, latest: People): void {
  const known = [...latest.all, ...latest.gone];
  restored.gone = known
    .map((one) => ({ ...one, names: one.names.filter((name) => !personNamed(restored, name)) }))
    .filter(({ names }) => names.length > 0);
  for (const person of restored.all) {
    const now = known.filter(({ names }) => names.some((name) => person.names.includes(name)));
    person.isErased ||= now.some(({ isErased }) => isErased);
    person.isLeftOut ||= now.some(({ isLeftOut }) => isLeftOut);
  }
}

/** Answers whether a restore had taken someone of that name away. */
export function bringBack(
  people: People,
  name: string,
  details: Pick<KnownPerson, 'id' | 'club' | 'isMember' | 'isJunior'>,
): boolean {
  const person = people.gone.find(({ names }) => names.includes(name));
  if (person) people.all.push({ ...person, ...details, names: [name] });
  return person !== undefined;
}
