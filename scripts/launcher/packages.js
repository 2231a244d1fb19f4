import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, runQuietly, say } from './system.js';

/** @typedef {{ version?: string, optional?: boolean, os?: string[], cpu?: string[] }} LockedPackage */

const STAMP = join('node_modules', '.tipp-club-lock');

/**
 * @param {string} file
 * @returns {string | undefined}
 */
const readIfThere = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : undefined);

/**
 * An older Node's npm silently skips the optional native parts that ask for a newer one, so those count too.
 * @param {string} path
 * @param {LockedPackage} locked
 * @returns {boolean}
 */
function isNeeded(path, { optional, os, cpu }) {
  if (!optional) return path !== '';
  return Boolean(os?.includes(process.platform) && cpu?.includes(process.arch)) && !path.includes('musl');
}

/**
 * @param {string} folder
 * @returns {string}
 */
const lockHash = (folder) =>
  createHash('sha256')
    .update(readFileSync(join(folder, 'package-lock.json')))
    .digest('hex');

/**
 * True when the lock file's packages are all there, whoever installed them.
 * @param {string} folder
 * @returns {boolean}
 */
export function hasPackages(folder) {
  if (readIfThere(join(folder, STAMP)) === lockHash(folder)) return true;
  /** @type {{ packages: Record<string, LockedPackage> }} */
  const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
  return Object.entries(packages)
    .filter(([path, locked]) => isNeeded(path, locked))
    .every(
      ([path, { version }]) => JSON.parse(readIfThere(join(folder, path, 'package.json')) ?? '{}').version === version,
    );
}

/** @returns {void} */
export function installPackages() {
  say('Installing packages…');
  // `ci` would first delete what is there. The flags override whatever an outer npm command hands down.
  const verb = existsSync(join(root, 'node_modules')) ? 'install --no-save' : 'ci';
  const flags = '--include=dev --include=optional --ignore-scripts --no-audit --no-fund --no-global --no-dry-run';
  if (!runQuietly(`npm ${verb} ${flags} --prefix .`, [], { shell: true })) {
    throw new Error('The packages could not be installed; npm’s message is above.');
  }
  writeFileSync(join(root, STAMP), lockHash(root));
}

/**
 * The script behind a package's command, to be run by this Node on any system.
 * @param {string} name
 * @param {string} [command]
 * @returns {string}
 */
export function binOf(name, command = name) {
  const folder = join(root, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : bin[command]);
}
