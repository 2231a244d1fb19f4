import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from './system.js';

/**
 * To install from a git URL, npm runs a second npm in a temporary clone, which wrongly inherits `--global`. That one
 * leaves a link to the clone where the package belongs, and the install ends up in a folder about to be deleted.
 * This takes the link away. `bundleDependencies` makes npm unpack this package before the others, so none is lost.
 * @returns {void}
 */
export function unlinkTemporaryClone() {
  const { npm_config_global, npm_config_global_prefix = '', _PACOTE_NO_PREPARE_: isSecondNpm } = process.env;
  if (npm_config_global !== 'true' || isSecondNpm || !basename(root).startsWith('git-clone')) return;
  const link = join(npm_config_global_prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'tipp-club');
  if (!existsSync(link) || !lstatSync(link).isSymbolicLink() || realpathSync(link) !== root) return;
  unlinkSync(link);
  mkdirSync(link);
}
