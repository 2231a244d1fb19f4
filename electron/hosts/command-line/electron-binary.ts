import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { appPath } from '../../paths.ts';

const RELEASES = 'https://github.com/electron/electron/releases/';
/** Electron's own installer would wait minutes on a network that never answers. */
const PROBE_MS = 3_000;
const DOWNLOAD_MS = 10 * 60_000;

/** Found without importing `electron`, which would start its download. */
export function electronPackage(): string | undefined {
  try {
    return dirname(createRequire(appPath('package.json')).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

export function installedBinary(folder: string | undefined = electronPackage()): string | undefined {
  if (!folder || !existsSync(join(folder, 'path.txt'))) return undefined;
  const binary = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'));
  return existsSync(binary) ? binary : undefined;
}

async function canDownload({ ELECTRON_MIRROR, ELECTRON_GET_USE_PROXY }: NodeJS.ProcessEnv): Promise<boolean> {
  // Only the installer knows the way through a proxy.
  if (ELECTRON_GET_USE_PROXY) return true;
  const signal = AbortSignal.timeout(PROBE_MS);
  return fetch(ELECTRON_MIRROR || RELEASES, { method: 'HEAD', redirect: 'manual', signal }).then(
    () => true,
    () => false,
  );
}

/** The binary of the `electron` package in `folder`, downloaded first if need be. */
export async function fetchBinary(folder: string, env: NodeJS.ProcessEnv = process.env): Promise<string | undefined> {
  if (!installedBinary(folder) && (await canDownload(env))) {
    console.error('Downloading Electron, this first time only…');
    const options = { env, encoding: 'utf8', timeout: DOWNLOAD_MS } as const;
    const { status, stderr, error } = spawnSync(process.execPath, [join(folder, 'install.js')], options);
    // After a global install by root, for one, nobody else may unpack into the package's folder.
    if (status !== 0) console.error(`Electron’s installer failed: ${error?.message ?? stderr.trim().split('\n')[0]}`);
  }
  return installedBinary(folder);
}
