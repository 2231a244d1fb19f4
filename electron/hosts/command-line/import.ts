import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ImportRequest } from '../../../core/api/files.ts';
import { isHandover } from '../../../core/api/handover.ts';
import { CONFLICT_CHOICES, type ImportPreview, type LeaguePreview } from '../../../core/files/importing.ts';
import { ROW_KINDS } from '../../../core/files/reading.ts';
import {
  type ReadingFlags,
  type RuleFlags,
  readingOptionsOf,
  roleWord,
  withReadingFlags,
  withRuleFlags,
} from './file-options.ts';
import { readInput } from './input.ts';
import { printNotices, withFlagHint, withFlags } from './messages.ts';
import { type TakeOverFlags, takeOver } from './take-over.ts';
import { withClub } from './with-club.ts';

interface Flags extends RuleFlags, ReadingFlags, TakeOverFlags {
  readonly players?: boolean;
  readonly sameSeason?: boolean;
  readonly addCategories?: boolean;
  readonly copy?: boolean;
}

function parseConflict(text: string, earlier: ImportRequest['rowConflicts']): ImportRequest['rowConflicts'] {
  const [, key, word] = /^(.+)=(\w+)$/.exec(text) ?? [];
  const choice = CONFLICT_CHOICES.find((known) => known === word);
  if (key && choice) return { ...earlier, [key]: choice };
  throw new InvalidArgumentError(`Give a row and one of ${CONFLICT_CHOICES.join(', ')}, such as 12=file.`);
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function conflictSummary({ effects, conflicts, fixtures, isDrawn }: LeaguePreview): string[] {
  const own = fixtures.flatMap(({ conflict }) => (conflict && conflict.choice !== conflicts ? [conflict.choice] : []));
  const fates = {
    file: 'replaced',
    stored: 'kept as stored',
    both: isDrawn ? 'taken as their next match' : 'added as another match',
  };
  return CONFLICT_CHOICES.flatMap((choice) => {
    const count =
      choice === conflicts
        ? effects.differs + effects.resembles - own.length
        : own.filter((one) => one === choice).length;
    return count > 0 ? `${counted(count, 'differing result')} ${fates[choice]}` : [];
  });
}

/** For a dry run: what each column was taken for, and what became of the rows. */
function printReading({ table, rows }: ImportPreview): void {
  const columns = table?.columns.map(
    ({ heading, role }, at) => `${at + 1}${heading && ` “${heading}”`} ${role ? roleWord(role) : 'not read'}`,
  );
  console.error(
    table?.basis === 'cross-table' ? 'Read as a cross table.' : `Columns: ${columns?.join(', ') ?? 'none chosen'}.`,
  );
  const kinds = ROW_KINDS.flatMap((kind) => (rows.counts[kind] > 0 ? `${kind} ${rows.counts[kind]}` : []));
  if (kinds.length > 0) console.error(`Rows: ${kinds.join(', ')}.`);
}

function leagueSummary(league: LeaguePreview): string {
  const { name, existingId, isDrawn, effects, results, notInFile } = league;
  if (existingId === null)
    return `New league “${name}”: ${counted(effects.added, 'fixture')}, ${counted(results, 'result')}`;
  const parts = [
    !isDrawn && `${counted(effects.added, 'fixture')} added`,
    `${counted(effects.filled, 'result')} filled in`,
    effects.moved > 0 && `${effects.moved} ${isDrawn ? 'dated' : 'moved'}`,
    ...conflictSummary(league),
    `${effects.unchanged} unchanged`,
    notInFile > 0 && `${notInFile} not in the file and kept`,
  ];
  return `${isDrawn ? 'Competition' : 'League'} “${name}”: ${parts.filter(Boolean).join(', ')}`;
}

function report({ league, players, offers, notices }: ImportPreview, { merge = [], dryRun }: Flags): void {
  printNotices(notices);
  for (const { name, into } of offers.filter((offer) => !merge.some((done) => done.name === offer.name))) {
    const remedy = dryRun ? `add --merge "${name}=${into}"` : 'merge them under Players in the app';
    console.error(`“${name}” is a new player, but resembles “${into}”; if they are one, ${remedy}.`);
  }
  const changed = players.filter(({ isChanged }) => isChanged).length;
  const people = `${counted(players.length, 'player')}, ${players.filter(({ isNew }) => isNew).length} of them new${changed > 0 ? ` and ${changed} updated` : ''}`;
  console.log(`${league ? `${leagueSummary(league)}; ` : ''}${people}.${dryRun ? ' Nothing was stored.' : ''}`);
}

async function importFile(path: string, flags: Flags, command: Command): Promise<void> {
  const { name, points, tiebreaks, plusMinus, merge, conflicts, conflict, copy, sameSeason, dryRun } = flags;
  const file = await readInput(path);
  if (isHandover(file) && !flags.players) return withClub(command, (call) => takeOver(call, file, flags));
  if (name === undefined && !flags.players)
    throw new Error('Give the league a name with --name, or import a player list with --players.');
  const content = flags.players ? 'players' : 'results';
  const request = {
    file,
    content,
    name,
    rules: { points, tiebreaks, plusMinus },
    ...readingOptionsOf(flags),
    adjustments: flags.adjust,
    rowConflicts: conflict,
    sameSeason,
    addCategories: flags.addCategories,
    merges: merge,
    conflicts,
    copy,
  } as const;
  const preview = await withClub(command, (call) => call(dryRun ? 'files.preview' : 'files.import', request));
  if (dryRun) printReading(preview);
  const { listed, count } = preview.problems;
  if (count === 0) return report(preview, flags);
  for (const problem of listed) console.error(withFlags(problem));
  throw new Error(`The file has ${counted(count, 'problem')}, and would not be imported.`);
}

export function addImportCommand(program: Command): void {
  const command = program
    .command('import')
    .description(
      'store a results file as a league, update that league or a drawn competition, add a list of players, or take over a competition',
    )
    .argument('<file>', 'CSV, TSV, XLSX, ODS, XLS, JSON, text or a hand-over file; - for standard input')
    .option('--name <name>', 'the league to create or to update, or the drawn competition to fill')
    .addOption(new Option('--players', 'take only the players from the file').conflicts(['name', 'adjust']));
  withReadingFlags(withRuleFlags(command))
    .addOption(
      new Option('--conflicts <winner>', 'which result wins where file and league differ').choices(CONFLICT_CHOICES),
    )
    .option('--conflict <row=winner>', 'the same for one row; can be repeated', parseConflict)
    .option('--same-season', 'update the league although the file’s dates look like a later season')
    .option('--add-categories', 'add a list’s unknown categories to the club’s')
    .option('--copy', 'make a second league from results that are already stored')
    .option('--yes', 'take over a competition although that discards what is listed')
    .option('--dry-run', 'say what would happen, list every problem, and store nothing')
    .action((path: string, flags: Flags) => importFile(path, flags, command).catch(withFlagHint));
}
