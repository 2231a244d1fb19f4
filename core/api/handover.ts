import { z } from 'zod';
import { senderSchema } from '../club/competitions/changes/command.ts';
import type { ChangeQuestion } from '../club/competitions/changes/question.ts';
import { ORIGINS, type Origin } from '../club/competitions/handover/merge.ts';
import type { Phrase } from '../text/phrase.ts';
import { id, task } from './call.ts';
import type { NamedFile } from './desktop.ts';
import { namedFile } from './files.ts';

export const HANDOVER_EXTENSION = 'tippevent';

/** Recognises a hand-over file by its extension, or by its gzip header, since a mail program may have renamed it. */
export const isHandover = ({ name, bytes }: NamedFile): boolean =>
  name.toLowerCase().endsWith(`.${HANDOVER_EXTENSION}`) ||
  (bytes[0] === 0x1f && bytes[1] === 0x8b && !/\.t?gz$/i.test(name));

/** Something that the file and this club have changed in different ways. */
export interface HandoverConflict extends Readonly<Record<Origin, Phrase | null>> {
  readonly key: string;
  readonly about: Phrase;
  readonly choice: Origin | null;
}

export interface HandoverPreview {
  readonly name: string;
  /** The club does not have this competition yet. */
  readonly isNew: boolean;
  /** The stored competition's version that this preview rests on; null if it is new. */
  readonly version: string | null;
  readonly hasChanges: boolean;
  /** How many results come from the file. */
  readonly results: number;
  readonly newPlayers: readonly string[];
  /** The people, and the competition, whom this club's website leaves out from now on. */
  readonly newlyHidden: readonly string[];
  readonly conflicts: readonly HandoverConflict[];
  /** The file's results that have no fixture here, given the choices made so far. */
  readonly leftOut: readonly Phrase[];
}

export interface HandoverOutcome extends HandoverPreview {
  readonly applied: true;
  readonly competitionId: number;
}

const request = z.object({
  file: namedFile,
  /** The name for a competition that is new here. By default the file's name for it, with a number if that is taken. */
  name: z.string().optional(),
  conflicts: z.enum(ORIGINS).optional(),
  /** The choice for single conflicts, by their keys. It overrides `conflicts`. */
  choices: z.record(z.string(), z.enum(ORIGINS)).default({}),
  ...senderSchema.shape,
  /** The preview's `version`. */
  saw: senderSchema.shape.saw.default(null),
});
export type HandoverRequest = z.output<typeof request>;

export const handoverCalls = {
  /** Writes a whole competition to a file. The club keeps a copy, to tell later who has changed what. */
  'handover.export': task(z.object({ id })).returns<NamedFile>(),
  /** What `handover.import` would do with the same input. Stores nothing. */
  'handover.preview': task(request).returns<HandoverPreview>(),
  /** Refuses while a conflict has no choice. */
  'handover.import': task(request).returns<HandoverOutcome | ChangeQuestion>(),
};
