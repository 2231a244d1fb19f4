import { z } from 'zod';
import type { EventEntries } from '../club/competitions/event/entry-list.ts';
import { LIMITS } from '../club/competitions/limits.ts';
import { personSchema } from '../club/people/person-schema.ts';
import type { PlayerId } from '../club/people/player.ts';
import type { Phrase } from '../text/phrase.ts';
import { id, read, task, write } from './call.ts';
import { namedFile } from './files.ts';

const competitions = z.array(id).max(LIMITS.inEvent);

const entering = z.object({
  /** Any competition of the event. */
  id,
  entries: z
    .array(
      z.object({
        /** A player's id, or someone as a list names him. */
        person: id.or(personSchema),
        competitions: competitions.min(1),
        /** True for all that these competitions cost, or else the amount. */
        paid: z.boolean().or(z.number().min(0).max(LIMITS.fee)).default(false),
      }),
    )
    .max(LIMITS.entrants * LIMITS.inEvent),
});
export type Entering = z.output<typeof entering>;

export interface EventEntriesView extends EventEntries {
  /** Those of the competition's category who are not in it: from the event's list, or else from the club's members. */
  readonly ofCategory: readonly PlayerId[];
}

export interface EntriesPreview {
  /** For each competition that is chosen, how many are new to its list and how many are on it already. */
  readonly competitions: readonly { id: number; name: string; added: number; listed: number }[];
  readonly notices: readonly Phrase[];
}

/** For a competition that stands alone, the event's list is its own. */
export const entryCalls = {
  'entries.list': read(z.object({ id })).returns<EventEntriesView>(),
  /** What `entries.enter` would do. */
  'entries.preview': read(entering).returns<EntriesPreview>(),
  /** Adds entries and payments as one change, and takes none away. */
  'entries.enter': write(entering).returns<void>(),
  /** Moves a person into some competitions and out of others as one change. What he has paid moves with him. */
  'entries.choose': write(z.object({ id, playerId: id, join: competitions, leave: competitions })).returns<void>(),
  /** A spreadsheet as the text that pasting it would give. It stores nothing. */
  'entries.readFile': task(z.object({ file: namedFile })).returns<string>(),
};
