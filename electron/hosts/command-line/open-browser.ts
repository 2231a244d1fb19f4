import { rm, writeFile } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { PRIVATE_FILE } from '../../../db/private-folder.ts';

/** Long enough for a browser's first start on a slow laptop. */
const KEPT_MS = 60_000;

/** A browser from a snap can read neither /tmp nor a hidden folder such as the club's. */
const readableByBrowsers = (): string => (process.platform === 'linux' ? homedir() : tmpdir());

/**
 * Every account can read a command line, so the browser is given a private file that leads to the address.
 * Resolves once that file is gone again: after a while, or when `stopped` resolves.
 */
export async function openBrowser(url: string, stopped: Promise<void>): Promise<void> {
  const file = join(readableByBrowsers(), `tipp-club-start-${new URL(url).port}.html`);
  const page = `<!doctype html><meta http-equiv="refresh" content="0; url=${url}"><a href="${url}">Tipp Club</a>\n`;
  // A run that was killed may have left one.
  const remove = (): Promise<void> => rm(file, { force: true }).catch(() => {});
  try {
    await remove();
    await writeFile(file, page, { flag: 'wx', mode: PRIVATE_FILE });
    const { default: open } = await import('open');
    const { BROWSER: name } = process.env;
    await open(file, name ? { app: { name } } : {});
    await Promise.race([stopped, setTimeout(KEPT_MS, undefined, { ref: false })]);
  } catch {
    console.error('No browser could be started, so open the address yourself.');
  }
  await remove();
}
