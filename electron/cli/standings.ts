import type { Command } from 'commander';

export function addStandingsCommand(program: Command): void {
  program.command('standings');
}
