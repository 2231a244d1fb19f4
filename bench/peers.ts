import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Installs other people's packages into a temporary folder for one measurement. They are never our dependencies. */
export async function withPeers<Exports, Value>(
  versions: Readonly<Record<string, string>>,
  work: (peers: Exports) => Promise<Value>,
): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), 'tipp-club-peers-'));
  try {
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
    return await work(await import(pathToFileURL(entry).href));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
