import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ImportRequest } from '../../core/api/files.ts';
import {
  CONFLICT_CHOICES,
  type ConflictChoice,
  type ImportPreview,
  type LeaguePreview,
} from '../../core/files/importing.ts';
import { printNotices, readInput, withFlagHint } from './file-io.ts';
import { type ReadingFlags, type RuleFlags, withReadingFlags, withRuleFlags } from './file-options.ts';
import { withClub } from './with-club.ts';

interface Flags extends RuleFlags, ReadingFlags {
  readonly name?: string;
  readonly players?: boolean;
  readonly merge?: ImportRequest['merges'];
  readonly conflicts?: ConflictChoice;
  readonly copy?: boolean;
  readonly dryRun?: boolean;
}

function parseMerge(text: string, earlier: ImportRequest['merges'] = []): ImportRequest['merges'] {
  const [, name, into] = /^(.+?)=(.+)$/.exec(text) ?? [];
  if (name && into) return [...earlier, { name, into }];
  throw new InvalidArgumentError(
    'Give the name in the file and the one it stands for, such as "J. Müller=Jörg Müller".',
  );
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function leagueSummary({ name, existingId, effects, results, conflicts, notInFile }: LeaguePreview): string {
  if (existingId === null)
    return `New league “${name}”: ${counted(effects.added, 'fixture')}, ${counted(results, 'result')}`;
  const parts = [
    `${counted(effects.added, 'fixture')} added`,
    `${counted(effects.filled, 'result')} filled in`,
    effects.differs > 0 &&
      `${counted(effects.differs, 'differing result')} ${conflicts === 'file' ? 'replaced' : 'kept as stored'}`,
    `${effects.unchanged} unchanged`,
    notInFile > 0 && `${notInFile} not in the file and kept`,
  ];
  return `League “${name}”: ${parts.filter(Boolean).join(', ')}`;
}

function report({ league, players, offers, notices }: ImportPreview, { merge = [], dryRun }: Flags): void {
  printNotices(notices);
  for (const { name, into } of offers.filter((offer) => !merge.some((done) => done.name === offer.name))) {
    const remedy = dryRun ? `add --merge "${name}=${into}"` : 'merge them under Players in the app';
    console.error(`“${name}” is a new player, but resembles “${into}”; if they are one, ${remedy}.`);
  }
  const people = `${counted(players.length, 'player')}, ${players.filter(({ isNew }) => isNew).length} of them new`;
  console.log(`${league ? `${leagueSummary(league)}; ` : ''}${people}.${dryRun ? ' Nothing was stored.' : ''}`);
}

async function importFile(path: string, flags: Flags, command: Command): Promise<void> {
  const { name, points, tiebreaks, plusMinus, worksheet, dates, encoding, merge, conflicts, copy } = flags;
  if (name === undefined && !flags.players)
    throw new Error('Give the league a name with --name, or import a player list with --players.');
  const file = await readInput(path);
  const content = flags.players ? 'players' : 'results';
  const request = {
    file,
    content,
    name,
    rules: { points, tiebreaks, plusMinus },
    worksheets: worksheet,
    dates,
    encoding,
    merges: merge,
    conflicts,
    copy,
  } as const;
  const preview = await withClub(command, (call) => call(flags.dryRun ? 'files.preview' : 'files.import', request));
  const { listed, count } = preview.problems;
  if (count === 0) return report(preview, flags);
  for (const { text } of listed) console.error(text.en);
  throw new Error(`The file has ${counted(count, 'problem')}, and would not be imported.`);
}

export function addImportCommand(program: Command): void {
  const command = program
    .command('import')
    .description('store a results file as a league, update that league, or add a list of players')
    .argument('<file>', 'CSV, TSV, XLSX or text; - for standard input')
    .option('--name <name>', 'the league to create or to update')
    .addOption(new Option('--players', 'take only the players from the file').conflicts('name'));
  withReadingFlags(withRuleFlags(command))
    .option('--merge <name=other>', 'read a name in the file as another; can be repeated', parseMerge)
    .addOption(
      new Option('--conflicts <winner>', 'which result wins where file and league differ').choices(CONFLICT_CHOICES),
    )
    .option('--copy', 'make a second league from a file that is already imported')
    .option('--dry-run', 'say what would happen, list every problem, and store nothing')
    .action((path: string, flags: Flags) => importFile(path, flags, command).catch(withFlagHint));
}
