import { existsSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Caller } from '../../../core/api/caller.ts';
import type { NamedFile } from '../../../core/api/desktop.ts';
import type { ExportSubject } from '../../../core/api/files.ts';
import { HANDOVER_EXTENSION } from '../../../core/api/handover.ts';
import { nameKey } from '../../../core/club/people/player.ts';
import { PODIUM, SHEETS } from '../../../core/files/exporting.ts';
import { type OutputFlags, withOutputFlags } from './file-options.ts';
import { withFlagHint } from './messages.ts';
import { choicesOf, writeOutput } from './output.ts';
import { folderOf, withClub } from './with-club.ts';

interface Flags extends OutputFlags {
  readonly name?: string;
  readonly season?: string;
  readonly players?: boolean;
  readonly site?: string;
  readonly findable?: boolean;
  readonly places?: number;
  readonly prizes: boolean;
}

const MOST_NAMES_LISTED = 8;

function parsePlaces(text: string): number {
  const [, last] = /^(?:1-)?([1-9]\d{0,5})$/.exec(text) ?? [];
  if (last) return Number(last);
  throw new InvalidArgumentError('Give the last place that gets a certificate, such as 8.');
}

function idNamed(name: string, noun: string, all: readonly { id: number; name: string }[]): number {
  const found = all.find((candidate) => nameKey(candidate.name) === nameKey(name));
  if (found) return found.id;
  const listed = all.slice(0, MOST_NAMES_LISTED).map((candidate) => `“${candidate.name}”`);
  const more = all.length > listed.length ? ` and ${all.length - listed.length} more` : '';
  throw new Error(`There is no ${noun} called “${name}”; the club has ${listed.join(', ') || 'none'}${more}.`);
}

async function subjectOf({ name, season, players, ...output }: Flags, call: Caller): Promise<ExportSubject> {
  if (name !== undefined)
    return { kind: 'competition', id: idNamed(name, 'competition', await call('competitions.list')) };
  if (season !== undefined) return { kind: 'season', id: idNamed(season, 'season', await call('seasons.list')) };
  if (players) return { kind: 'players' };
  if (choicesOf(output).format === 'ics') return { kind: 'club' };
  throw new Error('Say what to export: --name for a competition, --season for a season, --players, or --site.');
}

async function handOver(flags: Flags, call: Caller): Promise<NamedFile> {
  const subject = await subjectOf(flags, call);
  if (subject.kind === 'competition' && !flags.sheet) return call('handover.export', { id: subject.id });
  throw new Error(`A .${HANDOVER_EXTENSION} file holds one whole competition; give --name, and no --sheet.`);
}

async function exportWith(flags: Flags, call: Caller): Promise<void> {
  const { site, out, findable, format, places, prizes } = flags;
  const choices = choicesOf(flags, (await call('settings.get')).appearance.language);
  if (site !== undefined) {
    const { pages } = await call('site.publish', {
      folder: site && resolve(site),
      language: choices.language,
      findable,
    });
    return console.log(`Wrote ${pages} pages; the site begins at ${join(site, 'index.html')}.`);
  }
  if (findable !== undefined) throw new Error('--findable and --no-findable go with --site.');
  const isHandedOver = format === undefined && extname(out ?? '').toLowerCase() === `.${HANDOVER_EXTENSION}`;
  const file = isHandedOver
    ? await handOver(flags, call)
    : await call('files.export', { subject: await subjectOf(flags, call), places, prizes, ...choices });
  await writeOutput(file, out);
}

export function addExportCommand(program: Command): void {
  const command = program
    .command('export')
    .description('write a competition, a season’s ranking or the player list to a file, or the club as a website')
    .addOption(new Option('--name <name>', 'the competition').conflicts(['season', 'players']))
    .addOption(new Option('--season <name>', 'a season’s ranking instead').conflicts('players'))
    .option('--players', 'the player list instead')
    .addOption(
      new Option('--site <folder>', 'the whole club as a website instead').conflicts([
        'name',
        'season',
        'players',
        'out',
        'sheet',
        'format',
      ]),
    )
    .option('--findable', 'with --site: let search engines list it (default: as chosen in the app, at first not)')
    .option('--no-findable', 'with --site: ask them not to')
    .option('--places <last>', `certificates down to this place (default: ${PODIUM})`, parsePlaces)
    .option('--no-prizes', 'no certificates for side events and categories');
  withOutputFlags(command, SHEETS).action(async (flags: Flags) => {
    // Opening a mistyped folder would leave an empty club there.
    const folder = folderOf(command);
    const wanted = flags.name ?? flags.season;
    if (!existsSync(folder))
      throw new Error(`There is no club in ${folder}${wanted ? `, and so no “${wanted}”` : ''}.`);
    await withClub(command, (call) => exportWith(flags, call)).catch(withFlagHint);
  });
}
