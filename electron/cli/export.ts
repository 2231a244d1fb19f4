import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import type { Caller } from '../../core/api/caller.ts';
import type { ExportSubject } from '../../core/api/files.ts';
import { nameKey } from '../../core/club/player.ts';
import { SHEETS } from '../../core/files/exporting.ts';
import { choicesOf, writeOutput } from './file-io.ts';
import { type OutputFlags, withOutputFlags } from './file-options.ts';
import { folderOf, withClub } from './with-club.ts';

interface Flags extends OutputFlags {
  readonly name?: string;
  readonly season?: string;
  readonly players?: boolean;
}

const MOST_NAMES_LISTED = 8;

function idNamed(name: string, noun: string, all: readonly { id: number; name: string }[]): number {
  const found = all.find((candidate) => nameKey(candidate.name) === nameKey(name));
  if (found) return found.id;
  const listed = all.slice(0, MOST_NAMES_LISTED).map((candidate) => `“${candidate.name}”`);
  const more = all.length > listed.length ? ` and ${all.length - listed.length} more` : '';
  throw new Error(`There is no ${noun} called “${name}”; the club has ${listed.join(', ') || 'none'}${more}.`);
}

async function subjectOf({ name, season, players }: Flags, call: Caller): Promise<ExportSubject> {
  if (name !== undefined)
    return { kind: 'competition', id: idNamed(name, 'competition', await call('competitions.list')) };
  if (season !== undefined) return { kind: 'season', id: idNamed(season, 'season', await call('seasons.list')) };
  if (players) return { kind: 'players' };
  throw new Error('Say what to export: --name for a competition, --season for a season, or --players.');
}

export function addExportCommand(program: Command): void {
  const command = program
    .command('export')
    .description('write a competition, a season’s ranking or the player list to a file')
    .addOption(new Option('--name <name>', 'the competition').conflicts(['season', 'players']))
    .addOption(new Option('--season <name>', 'a season’s ranking instead').conflicts('players'))
    .option('--players', 'the player list instead');
  withOutputFlags(command, SHEETS).action(async (flags: Flags) => {
    // Opening a mistyped folder would leave an empty club there.
    const folder = folderOf(command);
    const wanted = flags.name ?? flags.season;
    if (!existsSync(folder))
      throw new Error(`There is no club in ${folder}${wanted ? `, and so no “${wanted}”` : ''}.`);
    const file = await withClub(command, async (call) => {
      const { appearance } = await call('settings.get');
      return call('files.export', { subject: await subjectOf(flags, call), ...choicesOf(flags, appearance.language) });
    });
    await writeOutput(file, flags.out);
  });
}
