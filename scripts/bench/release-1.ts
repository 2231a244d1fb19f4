import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { appPath } from '../../electron/paths.ts';

const RELEASE_1 = 'e60d98e';

/** Release 1 comes from the repository's history, into a temporary folder, and runs on today's packages. */
export async function withRelease1<Value>(work: (folder: string) => Promise<Value>): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), 'tipp-club-release-'));
  try {
    const input = execFileSync('git', ['archive', RELEASE_1], { cwd: appPath(), maxBuffer: 1e8 });
    execFileSync('tar', ['-xf', '-'], { cwd: folder, input });
    symlinkSync(appPath('node_modules'), join(folder, 'node_modules'), 'junction');
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
