import { COMMAND_ACTIONS } from '../commands/commands.ts';
import type { WalkAction } from '../life.ts';
import type { Actions } from './calls.ts';
import { clubActions } from './club.ts';
import { competitionActions } from './competitions.ts';
import { entryActions } from './entries.ts';
import { fileActions } from './files.ts';
import { handoverActions } from './hand-over.ts';
import { peopleActions } from './people.ts';
import { PHONE_ACTIONS } from './phones.ts';
import { rehearsalActions } from './rehearsal.ts';
import { rightActions } from './rights.ts';
import { screenActions } from './screen.ts';

/** A call that can write and is missing here fails the type check, unless `NO_ACTION` gives a reason. */
const CALLS: Actions = {
  ...clubActions,
  ...peopleActions,
  ...competitionActions,
  ...entryActions,
  ...screenActions,
  ...rightActions,
  ...handoverActions,
  ...fileActions,
  ...rehearsalActions,
};

/** Everything that a club can do, by name. */
export const ACTIONS: ReadonlyMap<string, WalkAction> = new Map([
  ...COMMAND_ACTIONS,
  ...Object.entries(CALLS).filter((entry): entry is [string, WalkAction] => 'take' in entry[1]),
  ...PHONE_ACTIONS,
]);

/** The calls that the actions make between them. */
export const CLUB_CALLS: readonly string[] = Object.keys(CALLS);
