import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { appPath } from '../electron/paths.ts';
import { withScratchFolder } from '../scripts/app/scratch-folder.ts';

const RELEASE_1 = 'e60d98e';

/** Release 1 comes from the repository's history, into a temporary folder, and runs on today's packages. */
export const withRelease1 = <Value>(work: (folder: string) => Promise<Value>): Promise<Value> =>
  withScratchFolder((folder) => {
    const input = execFileSync('git', ['archive', RELEASE_1], { cwd: appPath(), maxBuffer: 1e8 });
    execFileSync('tar', ['-xf', '-'], { cwd: folder, input });
    symlinkSync(appPath('node_modules'), join(folder, 'node_modules'), 'junction');
    return work(folder);
  });
