import { existsSync } from 'node:fs';
import { binOf } from './packages.js';
import { findOnPath, runQuietly, say } from './system.js';

/** @returns {string | undefined} */
export const chromiumOnPath = () => findOnPath('chromium') ?? findOnPath('chromium-browser');

/** @returns {boolean} */
function installFromDebian() {
  // Ubuntu's package of that name only points to a snap.
  const isDebian = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  if (!isDebian || process.getuid?.() !== 0) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  runQuietly('apt-get', ['update'], { env });
  return runQuietly('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium'], { env });
}

/** @returns {Promise<void>} */
export async function ensureChromium() {
  if (chromiumOnPath()) return;
  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath())) return;
  say('Getting Chromium…');
  if (installFromDebian()) return;
  if (runQuietly(process.execPath, [binOf('@playwright/test', 'playwright'), 'install', 'chromium'])) return;
  throw new Error('Chromium could not be fetched; install it so that “chromium” is on PATH.');
}
