import type { Command } from 'commander';
import {
  type OutputFlags,
  type ReadingFlags,
  type RuleFlags,
  readingOptionsOf,
  withOutputFlags,
  withReadingFlags,
  withRuleFlags,
} from './file-options.ts';
import { readInput } from './input.ts';
import { printNotices, withFlagHint } from './messages.ts';
import { choicesOf, insistOnOtherFile, writeOutput } from './output.ts';

type Flags = RuleFlags & ReadingFlags & OutputFlags & { readonly name?: string };

async function printStandings(path: string, flags: Flags): Promise<void> {
  const { name, points, tiebreaks, plusMinus, out } = flags;
  const choices = choicesOf(flags);
  await insistOnOtherFile(path, out);
  const file = await readInput(path);
  const { convertResults } = await import('../../../files/import/convert-results.ts');
  const { written, notices } = await convertResults(
    file,
    {
      name,
      rules: { points, tiebreaks, plusMinus },
      adjustments: flags.adjust,
      merges: flags.merge,
      ...readingOptionsOf(flags),
    },
    choices,
  );
  printNotices(notices);
  await writeOutput(written, out);
}

export function addStandingsCommand(program: Command): void {
  const command = program
    .command('standings')
    .description('work out the table of a results file, without storing anything')
    .argument('<file>', 'CSV, TSV, XLSX, ODS, XLS, JSON or text; - for standard input')
    .option('--name <name>', 'the title of a page (default: the file’s name)');
  withReadingFlags(withOutputFlags(withRuleFlags(command), ['standings', 'cross-table', 'results', 'everything']));
  command.action((path: string, flags: Flags) => printStandings(path, flags).catch(withFlagHint));
}
