import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Command } from 'commander';
import { appPath } from '../../paths.ts';
import { electronPackage, fetchBinary } from './electron-binary.ts';
import { serve, whenAskedToStop } from './serve.ts';
import { folderOf } from './with-club.ts';

/** A failure this early is a start that the system refused, such as Ubuntu's over the sandbox. */
const FAILED_START_MS = 10_000;

function obstacle(): string | undefined {
  if (process.platform !== 'linux') return undefined;
  if (!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return 'There is no display for Electron';
  return process.getuid?.() === 0 ? 'Electron’s sandbox does not run as root' : undefined;
}

/** Resolves when Electron has ended: to false if it never got going. */
export async function runElectron(binary: string, args: readonly string[]): Promise<boolean> {
  // Some editors' terminals set this, and Electron would then behave as plain Node.
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const startedAt = Date.now();
  const child = spawn(binary, args, { env, stdio: 'inherit' });
  const release = whenAskedToStop(() => child.kill());
  const [status] = await once(child, 'exit').catch(() => [1]);
  release();
  if (status === 0 || child.killed) return true;
  if (Date.now() - startedAt < FAILED_START_MS) return false;
  throw new Error('The app ended unexpectedly; its log is in the club’s folder.');
}

/** Resolves to the reason why Electron could not be used, if it could not. */
async function openInElectron(folder: string): Promise<string | undefined> {
  const reason = obstacle();
  if (reason) return reason;
  const electron = electronPackage();
  const binary = electron && (await fetchBinary(electron));
  if (!binary) return 'Electron’s binary could not be installed';
  return (await runElectron(binary, [appPath(), `--data=${folder}`])) ? undefined : 'Electron did not start';
}

export function addOpenAction(program: Command): void {
  program
    .helpCommand(true)
    .allowExcessArguments()
    .action(async () => {
      const [word] = program.args;
      if (word !== undefined) throw new Error(`There is no command “${word}”; “tipp-club --help” lists them.`);
      const folder = folderOf(program);
      const reason = await openInElectron(folder);
      if (!reason) return;
      console.error(`${reason}, so Tipp Club opens in your browser.`);
      await serve(folder, { open: true });
    });
}
