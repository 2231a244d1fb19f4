import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { withScratchFolder } from '../scripts/app/scratch-folder.ts';

/** Installs other people's packages into a temporary folder for one measurement. They are never our dependencies. */
export function withPeers<Exports, Value>(
  versions: Readonly<Record<string, string>>,
  work: (peers: Exports) => Promise<Value>,
): Promise<Value> {
  return withScratchFolder(async (folder) => {
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies: versions }));
    execSync('npm install --prefix . --ignore-scripts --no-audit --no-fund', {
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    const entry = join(folder, 'peers.mjs');
    writeFileSync(
      entry,
      Object.keys(versions)
        .map((name) => `export * from '${name}';`)
        .join('\n'),
    );
    return work(await import(pathToFileURL(entry).href));
  });
}
