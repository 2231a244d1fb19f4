import { join } from 'node:path';
import { build, isBuilt } from './build.js';
import { withLock } from './lock.js';
import { endWithLauncher, isRecentEnough, rerunOnNewerNode } from './node.js';
import { hasPackages, installPackages } from './packages.js';
import { isCheckout, root, say } from './system.js';

/**
 * @typedef {object} Needs
 * @property {boolean} [build]
 * @property {boolean} [typeScript] a Node that runs TypeScript files as they are
 */

/**
 * @param {Needs} needs
 * @returns {Promise<void>}
 */
async function setUp(needs) {
  if (!isCheckout || (hasPackages(root) && (!needs.build || isBuilt()))) return;
  await withLock(join(root, '.set-up.lock'), () => {
    if (!hasPackages(root)) installPackages();
    if (needs.build && !isBuilt()) build();
  });
}

/**
 * Does `work` on a recent Node, with the packages installed and, if it needs one, a current build.
 * @param {Needs} needs
 * @param {() => Promise<unknown>} work
 * @returns {Promise<void>}
 */
export async function launch(needs, work) {
  const suits = isRecentEnough(process.versions) && (!needs.typeScript || process.features.typescript);
  try {
    if (!suits) return await rerunOnNewerNode();
    endWithLauncher();
    await setUp(needs);
    await work();
  } catch (error) {
    say(error instanceof Error ? error.message : String(error));
    process.exitCode = 1;
  }
}
