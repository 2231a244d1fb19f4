import type { Caller } from '../../../core/api/caller.ts';
import type { NamedFile } from '../../../core/api/desktop.ts';
import type { HandoverPreview } from '../../../core/api/handover.ts';
import type { ConsequenceView } from '../../../core/club/competitions/changes/question.ts';
import type { Origin } from '../../../core/club/competitions/handover/merge.ts';
import type { ConflictChoice } from '../../../core/files/importing.ts';
import { inEnglish, inWords } from '../../../core/text/translate.ts';

export interface TakeOverFlags {
  readonly name?: string;
  readonly conflicts?: ConflictChoice;
  readonly conflict?: Readonly<Record<string, ConflictChoice>>;
  readonly dryRun?: boolean;
  readonly yes?: boolean;
}

function originOf(choice: ConflictChoice): Origin {
  if (choice !== 'both') return choice;
  throw new Error('In a hand-over only one side can count; choose file or stored.');
}

function consequenceLine(one: ConsequenceView): string {
  if (one.kind === 'late') return `Changed meanwhile: ${inEnglish(one.change.text)}.`;
  if (one.kind === 'draw') return `The draw of ${inEnglish(one.stageName)}, which was made by hand, would be dropped.`;
  const { home, away, scoreText } = one.fixture;
  const fate = {
    result: `${inWords(scoreText, 'en')} would be discarded`,
    table: 'would be taken off its table',
    pairing: 'would get other players',
  };
  return `${inEnglish(home.label)} – ${inEnglish(away.label)} ${fate[one.kind]}.`;
}

function summary({ name, isNew, hasChanges, results, newPlayers }: HandoverPreview): string {
  if (!hasChanges) return `“${name}”: nothing is new.`;
  return `${isNew ? 'New competition' : 'Competition'} “${name}”: results from the file ${results}, new players ${newPlayers.length}.`;
}

/** Imports a hand-over file. Whatever would be lost is listed, and needs `--yes`. */
export async function takeOver(call: Caller, file: NamedFile, flags: TakeOverFlags): Promise<void> {
  const choices = Object.fromEntries(
    Object.entries(flags.conflict ?? {}).map(([key, choice]) => [key, originOf(choice)]),
  );
  const request = { file, name: flags.name, conflicts: flags.conflicts && originOf(flags.conflicts), choices };
  const preview = await call('handover.preview', request);
  const open = preview.conflicts.filter(({ choice }) => choice === null);
  const lines = open.map(
    ({ key, about, file: there, stored }) =>
      `${inEnglish(about)}${there && stored ? ` is ${inEnglish(there)} in the file but ${inEnglish(stored)} here` : ' differs'} (${key})`,
  );
  const leftOut = preview.leftOut.map((result) => `${inEnglish(result)} has no fixture here, and is left out.`);
  if (open.length > 0)
    throw new Error(
      `Changed both here and in the file: ${lines.join('; ')}; choose with --conflicts file or --conflicts stored, or --conflict KEY=file.`,
    );
  for (const line of leftOut) console.error(line);
  for (const name of preview.newlyHidden) console.error(`“${name}” is left out of the website from now on.`);
  if (flags.dryRun) return console.log(`${summary(preview)} Nothing was stored.`);
  const outcome =
    leftOut.length > 0 && !flags.yes
      ? null
      : await call('handover.import', { ...request, saw: preview.version, agreed: flags.yes ? 'all' : [] });
  if (outcome?.applied) return console.log(summary(outcome));
  for (const one of outcome?.consequences ?? []) console.error(consequenceLine(one));
  throw new Error('Nothing was stored; add --yes to go ahead all the same.');
}
