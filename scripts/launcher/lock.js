import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { say } from './system.js';

const POLL_MS = 200;
/** No set-up takes this long; an older lock's process id has gone to another program. */
const ABANDONED_MS = 20 * 60_000;

/**
 * @param {unknown} error
 * @returns {string | undefined}
 */
const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code;

/**
 * @param {string} file
 * @returns {boolean}
 */
function isAbandoned(file) {
  try {
    if (Date.now() - statSync(file).mtimeMs > ABANDONED_MS) return true;
    process.kill(Number(readFileSync(file, 'utf8')), 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/**
 * @param {string} file
 * @returns {Promise<boolean>}
 */
async function take(file) {
  if (isAbandoned(file)) await rm(file, { force: true });
  try {
    writeFileSync(file, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}

/**
 * Two commands started together on a fresh clone must not install or build over each other.
 * @param {string} file
 * @param {() => unknown} work
 * @returns {Promise<void>}
 */
export async function withLock(file, work) {
  if (!(await take(file))) {
    say('Waiting for another set-up to finish…');
    while (!(await take(file))) await setTimeout(POLL_MS);
  }
  try {
    await work();
  } finally {
    await rm(file, { force: true });
  }
}
