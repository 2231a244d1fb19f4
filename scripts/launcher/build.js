import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { binOf } from './packages.js';
import { root, runQuietly, say } from './system.js';

const SOURCE_FOLDERS = ['assets', 'core', 'db', 'files', 'electron', 'renderer', 'phones'];
const SETTINGS = /^(package.*\.json|.*vite\..*config\.ts)$/;
const TESTS = /\.test\.|[\\/]testing[\\/]/;
/** The stamp is stored among the main process's built files, so that any other build removes it. */
const STAMP = join(root, 'out', 'main', '.sources');

/**
 * @param {string} folder
 * @returns {string}
 */
export function hashSources(folder) {
  const sources = SOURCE_FOLDERS.filter((name) => existsSync(join(folder, name))).flatMap((name) =>
    readdirSync(join(folder, name), { recursive: true, encoding: 'utf8' }).map((path) => join(name, path)),
  );
  const hash = createHash('sha256');
  for (const path of [...readdirSync(folder).filter((name) => SETTINGS.test(name)), ...sources].sort()) {
    const file = join(folder, path);
    if (!TESTS.test(path) && statSync(file, { throwIfNoEntry: false })?.isFile())
      hash.update(path).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** @returns {boolean} */
export function isBuilt() {
  const pages = ['renderer', 'phones'].map((name) => join(root, 'out', name, 'index.html'));
  return [STAMP, ...pages].every((file) => existsSync(file)) && readFileSync(STAMP, 'utf8') === hashSources(root);
}

/** @returns {void} */
export function build() {
  say('Building…');
  const sources = hashSources(root);
  const steps = [
    [binOf('electron-vite'), 'build'],
    [binOf('vite'), 'build', '--config', 'vite.phones.config.ts'],
  ];
  const env = { ...process.env, NODE_ENV: 'production' };
  if (!steps.every((args) => runQuietly(process.execPath, args, { env }))) {
    throw new Error('The build failed; its message is above.');
  }
  writeFileSync(STAMP, sources);
}
