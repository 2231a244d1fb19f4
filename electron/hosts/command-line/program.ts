import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addExportCommand } from './export.ts';
import { addImportCommand } from './import.ts';
import { addOpenAction } from './open.ts';
import { addServeCommand } from './serve.ts';
import { addSimulateCommand } from './simulate.ts';
import { addStandingsCommand } from './standings.ts';

export function createProgram(): Command {
  const program = new Command('tipp-club')
    .description(`${manifest.description} Without a command, opens the app.`)
    .version(manifest.version)
    .option('--data <dir>', 'the club’s folder')
    .configureHelp({ showGlobalOptions: true });
  addServeCommand(program);
  addStandingsCommand(program);
  addImportCommand(program);
  addExportCommand(program);
  addSimulateCommand(program);
  // Last, or the commands above would inherit its tolerance of stray arguments.
  addOpenAction(program);
  return program;
}
