import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../../../electron/testing/test-club.ts';
import { scriptCallerOf } from '../../app/script-caller.ts';
import { Computer } from '../stand-in/computer.ts';
import { menuItems, standInForElectron } from '../stand-in/electron.ts';

export const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 5 });

/** A copy of its own gives each run fresh modules, with the stand-in where Node looks for `electron`. */
function install(unpacked, computer) {
  const root = scratchFolder();
  for (const name of ['package.json', 'out/main']) cpSync(join(unpacked, name), join(root, name), { recursive: true });
  mkdirSync(join(root, 'node_modules/electron'), { recursive: true });
  const modules = readdirSync(join(unpacked, 'node_modules')).map((name) => `node_modules/${name}`);
  for (const name of ['assets', 'out/preload', 'out/renderer', 'out/phones', ...modules]) {
    symlinkSync(join(unpacked, name), join(root, name), 'junction');
  }
  const electron = standInForElectron(computer, root);
  vi.stubGlobal('standIn', electron);
  writeFileSync(join(root, 'node_modules/electron/package.json'), '{"type": "module", "exports": "./index.js"}');
  writeFileSync(join(root, 'node_modules/electron/index.js'), `export const { ${Object.keys(electron)} } = standIn;`);
  // Node's own import, out of the test runner's reach.
  writeFileSync(join(root, 'start.cjs'), `module.exports = import('./' + require('./package.json').main);`);
  return () => createRequire(import.meta.url)(join(root, 'start.cjs'));
}

function borrowProcess(folder) {
  const { argv } = process;
  const events = ['uncaughtException', 'unhandledRejection'];
  const listeners = events.flatMap((event) => process.listeners(event));
  process.argv = ['tipp-club', '--no-first-run', '--data', folder];
  onTestFinished(() => {
    process.argv = argv;
    for (const event of events) {
      for (const listener of process.listeners(event)) if (!listeners.includes(listener)) process.off(event, listener);
    }
  });
}

/** What the page in a window can do: only what the preload has exposed. */
export async function pageOf(window) {
  await until(() => expect(window.page.loads).toBeGreaterThan(0));
  const events = [];
  window.page.world.tippClub.subscribe((...args) => events.push(...args));
  return { window, events, call: scriptCallerOf((name, input) => window.page.world.tippClub.call(name, input)) };
}

/** Runs the packaged main script as Electron would: loaded first, and told that the app is ready only then. */
export async function start(unpacked, { folder = scratchFolder(), ...settings } = {}) {
  const computer = Object.assign(new Computer(), settings);
  const load = install(unpacked, computer);
  borrowProcess(folder);
  await load();
  computer.isReady = true;
  onTestFinished(() => computer.windows[0]?.destroy());
  return { computer, folder };
}

export async function launch(unpacked, options) {
  const { computer, folder } = await start(unpacked, options);
  await until(() => expect(computer.windows.length + computer.errorBoxes.length).toBe(1));
  expect(computer.errorBoxes).toEqual([]);
  const item = (label) => menuItems(computer.menu).find((candidate) => candidate.label === label);
  return { computer, folder, item, ...(await pageOf(computer.windows[0])) };
}
