import { deepEqual, ok } from 'node:assert/strict';
import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { appPath } from '../electron/paths.ts';
import { chromiumOptions } from './app/chromium.ts';

/** Installs the last commit outside the checkout, from `npm pack` and from a git URL, and uses each as a club would. */

const scratch = mkdtempSync(join(tmpdir(), 'tipp-club-installs-'));

/** The user's own Node and nothing of this checkout. With no display and no browser to start, the app prints its address. */
const env: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/.test(name)),
  ),
  PATH: (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !/node_modules|tipp-club[\\/]node-24/.test(folder))
    .join(delimiter),
  DISPLAY: '',
  WAYLAND_DISPLAY: '',
  BROWSER: 'true',
};

const run = (command: string, cwd: string): string => execSync(command, { cwd, env, encoding: 'utf8' }).trim();

function checkStandings(command: string, cwd: string): void {
  writeFileSync(join(cwd, 'results.csv'), 'Heim;Gast;Ergebnis\nMüller;Łukasz;3:2\n');
  const standings = (format: string): Buffer =>
    execFileSync(command, ['standings', 'results.csv', '--format', format], { cwd, env });
  const rows: { name: string; points: number }[] = JSON.parse(String(standings('json')));
  deepEqual(
    rows.map(({ name, points }) => `${name} ${points}`),
    ['Müller 2', 'Łukasz 0'],
  );
  ok(String(standings('xlsx')).startsWith('PK'), 'The workbook needs code that is loaded late.');
  ok(String(standings('pdf')).startsWith('%PDF'), 'The PDF needs fonts and code that are loaded late.');
}

async function checkApp(command: string, cwd: string): Promise<void> {
  const app = spawn(command, ['--data', 'club'], { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(app, 'exit');
  const browser = await chromium.launch(chromiumOptions);
  try {
    const { value: url } = await createInterface(app.stdout)[Symbol.asyncIterator]().next();
    ok(url, 'The app ended without printing its address.');
    const page = await browser.newPage({ locale: 'en-GB' });
    await page.goto(url);
    await page.getByRole('navigation').getByRole('link', { name: 'Players' }).waitFor();
  } finally {
    await browser.close();
    app.kill();
    await ended;
  }
}

async function tryInstall(name: string, source: string): Promise<void> {
  const prefix = join(scratch, name);
  mkdirSync(prefix);
  run(`npm install --global --no-audit --no-fund --prefix "${prefix}" "${source}"`, scratch);
  const command = join(prefix, 'bin', 'tipp-club');
  checkStandings(command, prefix);
  await checkApp(command, prefix);
  console.log(`From ${name}, on Node ${run('node --version', prefix)}: the app opens and standings work.`);
}

try {
  ok(process.platform === 'linux', 'This script needs Linux, where the app can be opened without a window.');
  const clone = join(scratch, 'clone');
  execFileSync('git', ['clone', '--quiet', appPath(), clone]);
  await tryInstall('git', `git+${pathToFileURL(clone)}`);
  const tarball = join(scratch, run(`npm pack --silent --pack-destination "${scratch}"`, clone));
  rmSync(clone, { recursive: true });
  await tryInstall('pack', tarball);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
