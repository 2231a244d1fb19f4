import { z } from 'zod';
import { nameKey, tidyName } from '../../../core/club/people/player.ts';
import { PARTY_SIZE, type PartyGame } from '../../../core/game/party/game.ts';
import { type PartyPersonId, peopleIn, personIdSchema } from '../../../core/game/party/turn.ts';
import { KIT_NAMES, PLAIN_KITS } from '../../../core/kit.ts';
import { type Phrase, phrase } from '../../../core/text/phrase.ts';

/** A name has to be read from the sofa. */
const LONGEST_NAME = 24;

export const personSchema = z.object({
  id: personIdSchema,
  name: z.string(),
  kit: z.enum(KIT_NAMES),
  /** Someone who has left keeps his points, and can come back. */
  isHere: z.boolean(),
});
export type PartyPerson = z.output<typeof personSchema>;

interface People {
  readonly people: PartyPerson[];
  readonly lastId: number;
}

export const peopleHere = ({ people }: Pick<People, 'people'>): PartyPerson[] => people.filter(({ isHere }) => isHere);

const named = ({ people }: People, name: string): PartyPerson | undefined =>
  people.find((person) => nameKey(person.name) === nameKey(name));

/** Several names can be typed or pasted at once. */
export const namesIn = (typed: string): string[] =>
  typed
    .split(/[,;\t\r\n]/)
    .map(tidyName)
    .filter(Boolean);

/** Why these people cannot join, if they cannot. */
export function objectionTo(party: People, names: readonly string[]): Phrase | null {
  if (peopleHere(party).length + names.length > PARTY_SIZE.most)
    return phrase('party:people.full', { most: PARTY_SIZE.most });
  if (names.some((name) => name.length > LONGEST_NAME)) return phrase('party:people.long', { most: LONGEST_NAME });
  const keys = names.map(nameKey);
  const twice = names.find((name, at) => named(party, name)?.isHere || keys.indexOf(nameKey(name)) < at);
  return twice === undefined ? null : phrase('party:people.twice', { name: twice });
}

/** Someone who comes back under his name has his points again. A newcomer gets a kit that nobody here wears. */
export function withPerson(party: People, name: string): People {
  const known = named(party, name);
  const free = PLAIN_KITS.filter((kit) => peopleHere(party).every((person) => person.kit !== kit));
  const kit = free.find((each) => each === known?.kit) ?? free[0] ?? 'white';
  const lastId = party.lastId + Number(!known);
  const person = { id: known?.id ?? lastId, name: known?.name ?? name, kit, isHere: true };
  return { lastId, people: [...party.people.filter((other) => other !== known), person] };
}

/** The first of "Player 1", "Player 2" and so on that nobody has. */
export function spareName(party: People, word: (number: number) => string): string {
  let number = peopleHere(party).length + 1;
  while (named(party, word(number))) number++;
  return word(number);
}

/** Someone who has left is remembered only for the game in which he has played. */
export function withoutPerson(
  { people, game }: People & { readonly game: PartyGame | null },
  id: PartyPersonId,
): Pick<People, 'people'> {
  const hasPlayed = game?.turns.some((turn) => peopleIn(turn).includes(id));
  return {
    people: people.flatMap((person) => (person.id !== id ? person : hasPlayed ? { ...person, isHere: false } : [])),
  };
}
