import { z } from 'zod';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { DEVICES } from '../../../core/api/play-settings.ts';
import { PARTY_GAMES, type PartyGame, partyGameSchema } from '../../../core/game/party/game.ts';
import type { PartyPersonId } from '../../../core/game/party/turn.ts';
import { HELP_LEVELS } from '../../../core/game/rules/settings.ts';
import { type PartyPerson, peopleHere, personSchema } from './people.ts';

const partySchema = z.object({
  /** The phones' rights are held under it. */
  key: z.string().default(() => crypto.randomUUID()),
  people: z.array(personSchema).default([]),
  /** An id is never given twice, so that nobody inherits another's phone. */
  lastId: z.int().default(0),
  choice: z.enum(PARTY_GAMES).default('penalties'),
  help: z.enum(HELP_LEVELS).default('beginner'),
  hasPhones: z.boolean().default(false),
  /** The device that is passed round, or that stands in for a missing phone. */
  device: z.enum(DEVICES).default('pointer'),
  /** Until someone chooses it, each game takes the device that has started it. */
  isDeviceChosen: z.boolean().default(false),
  /** The away side's device in a duel. Null if the two share one. */
  second: z.enum(DEVICES).nullable().default(null),
  game: partyGameSchema.nullable().catch(null),
});
export type Party = z.output<typeof partySchema>;

export const newParty = (): Party => partySchema.parse({ game: null });

/** A party adds nothing to the club, so it is kept in the window's own storage. */
export const useParty = create<Party>()(
  persist(newParty, { name: 'party', merge: (stored) => partySchema.safeParse(stored).data ?? newParty() }),
);

export const changeGame = (change: (game: PartyGame) => PartyGame): void =>
  void useParty.setState(({ game }) => ({ game: game && change(game) }));

export const presentIn = (party: Pick<Party, 'people'>): PartyPersonId[] => peopleHere(party).map(({ id }) => id);

export const personIn = ({ people }: Pick<Party, 'people'>, id: PartyPersonId): PartyPerson =>
  people.find((person) => person.id === id) ?? { id, name: String(id), kit: 'white', isHere: false };
