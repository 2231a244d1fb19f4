import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

function packageAbove(folder: string): string {
  const found = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return found ? folder : packageAbove(dirname(folder));
}

const appRoot = packageAbove(import.meta.dirname);

/** A file of the app itself, the same from source, from the build and inside `app.asar`. */
export const appPath = (...parts: string[]): string => join(appRoot, ...parts);

function systemDataFolder(): string {
  if (process.platform === 'win32') return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share');
}

/** The folder named by `--data`, or else the one that the app and the command line share. */
export const clubFolder = (chosen?: string): string => resolve(chosen || join(systemDataFolder(), 'Tipp Club'));
