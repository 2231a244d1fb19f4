import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractAll } from '@electron/asar';
import { appPath } from '../../electron/paths.ts';
import { binOf } from '../launcher/packages.js';

/** Electron's binary marks its fuses with this text, then a version, a count and a character for each. */
const FUSE_WIRE = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x0810110001';

export interface Package {
  /** A placeholder that holds nothing but the fuses. */
  readonly executable: string;
  readonly asar: string;
  /** The archive's files, since only Electron can read inside one. */
  readonly unpacked: string;
}

/** Builds the real `app.asar` with `electron-builder.yml`, offline, round a placeholder for Electron's binary. */
export function pack(folder: string): Package {
  if (!existsSync(appPath('out', 'main', 'index.js'))) throw new Error('There is no build to pack: run npm run build.');
  const placeholder = join(folder, 'placeholder');
  mkdirSync(join(placeholder, 'resources'), { recursive: true });
  writeFileSync(join(placeholder, 'electron'), FUSE_WIRE);
  const target = ['--dir', '--linux', '--x64', '--publish', 'never'];
  const settings = [`-c.electronDist=${placeholder}`, `-c.directories.output=${folder}`];
  execFileSync(process.execPath, [binOf('electron-builder'), ...target, ...settings], {
    cwd: appPath(),
    env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
  });
  const built = join(folder, 'linux-unpacked');
  const asar = join(built, 'resources', 'app.asar');
  const unpacked = join(folder, 'app');
  extractAll(asar, unpacked);
  return { executable: join(built, 'tipp-club-desktop'), asar, unpacked };
}
