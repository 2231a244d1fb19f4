import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { constants, homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { withLock } from './lock.js';
import { findOnPath, runQuietly, say } from './system.js';

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'tipp-club');
const prefix = join(cache, 'node-24');
const cachedNode = process.platform === 'win32' ? join(prefix, 'node.exe') : join(prefix, 'bin', 'node');

/**
 * better-sqlite3 crashes without Node-API 10, which came with Node 22.14 and 23.6.
 * @param {Readonly<Record<string, string | undefined>>} versions
 * @returns {boolean}
 */
export function isRecentEnough({ napi }) {
  return Number(napi) >= 10;
}

/**
 * Conda writes a package's record last, so an interrupted download has none.
 * @returns {boolean}
 */
function isCached() {
  const records = join(prefix, 'conda-meta');
  return (
    existsSync(cachedNode) && existsSync(records) && readdirSync(records).some((name) => name.startsWith('nodejs-'))
  );
}

/** @returns {Promise<void>} */
async function fetchNode() {
  const micromamba = findOnPath('micromamba');
  const advice = `Node ${process.versions.node} is too old for Tipp Club: install Node 24 from nodejs.org`;
  if (!micromamba) throw new Error(`${advice}, or put micromamba on PATH and it will be fetched for you.`);
  mkdirSync(cache, { recursive: true });
  await withLock(`${prefix}.lock`, async () => {
    if (isCached()) return;
    say(`Getting Node 24 from conda-forge into ${prefix}…`);
    await rm(prefix, { recursive: true, force: true });
    const args = ['create', '--yes', '--quiet', '--prefix', prefix, '--channel', 'conda-forge', 'nodejs=24'];
    if (!runQuietly(micromamba, args)) throw new Error(`${advice}, since micromamba could not fetch it.`);
  });
}

/**
 * Runs the current script again under Node 24, and ends as it ends.
 * @returns {Promise<void>}
 */
export async function rerunOnNewerNode() {
  if (process.execPath === cachedNode) throw new Error(`The Node in ${prefix} is unusable; delete that folder.`);
  if (!isCached()) await fetchNode();
  const child = spawn(cachedNode, process.argv.slice(1), {
    env: { ...process.env, PATH: `${dirname(cachedNode)}${delimiter}${process.env.PATH}` },
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
  });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']))
    process.on(signal, () => child.kill(signal));
  process.exitCode = await new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', (status, signal) => resolve(signal ? 128 + constants.signals[signal] : (status ?? 1)));
  });
}

/**
 * A killed launcher cannot pass the signal on, but its channel closes. Without this, the app would keep its port.
 * @returns {void}
 */
export function endWithLauncher() {
  if (!process.channel) return;
  process.on('disconnect', () => process.kill(process.pid, 'SIGTERM'));
  process.channel.unref();
}
