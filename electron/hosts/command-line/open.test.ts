import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test, vi } from 'vitest';
import { appPath } from '../../paths.ts';
import { scratchFolder } from '../../testing/test-club.ts';
import { fetchBinary } from './electron-binary.ts';
import { runElectron } from './open.ts';

const INSTALLER = `
  const { mkdirSync, writeFileSync } = require('node:fs');
  mkdirSync(__dirname + '/dist');
  writeFileSync(__dirname + '/dist/electron', '');
  writeFileSync(__dirname + '/path.txt', 'electron');`;

async function fetchFrom(mirror, installer = INSTALLER) {
  const server = createServer(mirror).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const folder = scratchFolder();
  writeFileSync(join(folder, 'install.js'), installer);
  return {
    folder,
    binary: await fetchBinary(folder, { ELECTRON_MIRROR: `http://127.0.0.1:${server.address().port}/` }),
  };
}

test('Electron is downloaded when its mirror answers', async () => {
  const { folder, binary } = await fetchFrom((_, response) => response.end());
  expect(binary).toBe(join(folder, 'dist', 'electron'));
});

test('a mirror that stays silent, or a failed download, gives no binary', async () => {
  expect((await fetchFrom(() => {})).binary).toBeUndefined();
  expect((await fetchFrom((_, response) => response.end(), 'process.exit(1)')).binary).toBeUndefined();
});

test('an installer that cannot unpack is heard', async () => {
  const said = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => said.mockRestore());
  await fetchFrom((_, response) => response.end(), 'console.error("EACCES: mkdir dist\\n at unzip"); process.exit(1)');
  expect(said).toHaveBeenLastCalledWith('Electron’s installer failed: EACCES: mkdir dist');
});

test('a start that fails is told from one that ends well', async () => {
  expect(await runElectron(process.execPath, ['--eval', ''])).toBe(true);
  expect(await runElectron(process.execPath, ['--eval', 'process.exit(133)'])).toBe(false);
  expect(await runElectron(join(scratchFolder(), 'missing'), [])).toBe(false);
});

test.runIf(process.platform === 'linux')('a browser is given a private file, and never the address', async () => {
  const home = scratchFolder();
  const [browser, noted] = [join(home, 'browser'), join(home, 'arguments')];
  writeFileSync(browser, `#!/bin/sh\necho "$@" > ${noted}\n`, { mode: 0o700 });
  const command = [appPath('electron/hosts/command-line/main.ts'), 'serve', '--port', '0', '--data', scratchFolder()];
  const host = spawn(process.execPath, command, { env: { ...process.env, HOME: home, BROWSER: browser } });
  onTestFinished(() => void host.kill());
  const [url] = await once(createInterface(host.stdout), 'line');
  await vi.waitFor(() => expect(readFileSync(noted, 'utf8')).toMatch(/\.html\n$/), 10_000);
  const file = readFileSync(noted, 'utf8').trim();
  expect([dirname(file), statSync(file).mode & 0o777]).toEqual([home, 0o600]);
  expect(file).not.toContain(new URL(url).pathname.slice(1));
  expect(readFileSync(file, 'utf8')).toContain(`url=${url}"`);
  host.kill();
  await once(host, 'exit');
  expect(existsSync(file)).toBe(false);
});

test.each([
  [['tabel'], 'There is no command “tabel”'],
  [['serve', '--port', '70000'], 'A port is a whole number from 0 to 65535.'],
  [['serve', 'now'], 'too many arguments'],
])('%j is refused in one line', (args, cause) => {
  const command = [appPath('electron/hosts/command-line/main.ts'), '--data', scratchFolder(), ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringContaining(cause)]]);
});
