import { once } from 'node:events';
import { chmodSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { eventsPath, fromWire, HTTP_PATHS, SECRET_HEADER, secretIn, toWire } from '../../../core/api/http.ts';
import { inputLimit } from '../../../core/api/input-limit.ts';
import { connectTo } from '../../../scripts/app/host-process.ts';
import { scratchFolder, testClub } from '../../testing/test-club.ts';
import { rawRequest } from '../web/testing/raw-request.ts';
import { startBrowserHost } from './browser-host.ts';

async function start({ folder = scratchFolder(), port: wanted = 0 } = {}) {
  const pages = join(folder, 'pages');
  mkdirSync(join(pages, 'assets'), { recursive: true });
  mkdirSync(`${pages}-private`, { recursive: true });
  writeFileSync(join(pages, 'assets', 'app.js'), 'start()');
  writeFileSync(join(pages, 'index.html'), '<title>The app</title>');
  writeFileSync(join(`${pages}-private`, 'notes.txt'), 'private');
  const host = await startBrowserHost({ folder, pages, port: Number(wanted) });
  const { url } = host;
  let stopping: Promise<void>;
  const stop = () => {
    stopping ??= host.stop();
    return stopping;
  };
  onTestFinished(stop);
  const { origin, port } = new URL(url);
  const askProof = (headers) => rawRequest(`${origin}${HTTP_PATHS.proof}/${port}`, { method: 'POST', headers });
  const secret = secretIn(new URL(url));
  const addAnna = async (changes = {}, body = toWire({ name: 'Anna' })) => {
    const headers = Object.fromEntries(
      Object.entries({ origin, [SECRET_HEADER]: secret, ...changes }).filter(([, value]) => value !== null),
    );
    const { status, bytes } = await rawRequest(`${origin}${HTTP_PATHS.calls}/players.add`, {
      method: 'POST',
      headers,
      body,
    });
    return [status, fromWire(bytes).refusal?.code];
  };
  const listen = (from = origin, path = eventsPath(secret)) =>
    new WebSocket(`ws://127.0.0.1:${port}${path}`, { origin: from });
  return { folder, url, origin, port, secret, stop, askProof, addAnna, listen, call: connectTo(url) };
}

test('a write from the app’s own page is stored, and every tab hears of it', async () => {
  const { addAnna, listen, call } = await start();
  const tabs = Array.from({ length: 10 }, () => listen());
  await Promise.all(tabs.map((tab) => once(tab, 'open')));
  const heard = Promise.all(tabs.map(async (tab) => JSON.parse((await once(tab, 'message'))[0])));
  expect(await addAnna()).toEqual([200, undefined]);
  expect(await heard).toEqual(tabs.map(() => ({ type: 'changed', call: 'players.add' })));
  expect(await call('players.list')).toMatchObject([{ name: 'Anna' }]);
});

test('tabs hear of a write by another program', async () => {
  const { folder, listen } = await start();
  const tab = listen();
  await once(tab, 'open');
  const heard = once(tab, 'message');
  await (await testClub({ folder })).call('players.add', { name: 'Anna' });
  expect(JSON.parse((await heard)[0])).toEqual({ type: 'changed' });
});

test('without the club’s address there is no call, no event and no app, but a page that says what to do', async () => {
  const [{ addAnna, call, listen, origin, secret }, otherClub] = [await start(), await start()];
  expect(await addAnna({ [SECRET_HEADER]: null })).toEqual([401, 'wrong-secret']);
  for (const wrong of ['', 'index.html', secret.slice(1), `${secret}0`, otherClub.secret]) {
    expect(await addAnna({ [SECRET_HEADER]: wrong })).toEqual([401, 'wrong-secret']);
    expect(String((await once(listen(origin, eventsPath(wrong)), 'error'))[0])).toContain('403');
    const { status, bytes } = await rawRequest(`${origin}/${wrong}`);
    expect([status, String(bytes)]).toEqual([403, expect.stringContaining('Use the whole address')]);
  }
  expect(await call('players.list')).toEqual([]);
});

test('no answer holds the secret or sets a cookie', async () => {
  const { origin, url, secret, askProof } = await start();
  const answers = [await askProof({ origin }), await rawRequest(url)];
  for (const path of ['/', '/api/secret', '/browser-secret', '/assets/app.js', HTTP_PATHS.events])
    for (const method of ['GET', 'POST']) answers.push(await rawRequest(origin, { method, path, headers: { origin } }));
  for (const { headers, bytes } of answers) {
    expect(`${JSON.stringify(headers)} ${bytes} ${bytes.toString('hex')}`).not.toContain(secret);
    expect(headers).not.toHaveProperty('set-cookie');
  }
});

test('the address outlives a restart and a damaged database, but opens no other port', async () => {
  const { folder, port, url, secret, stop } = await start();
  const beside = await start({ folder });
  expect(await beside.addAnna({ [SECRET_HEADER]: secret })).toEqual([401, 'wrong-secret']);
  await beside.stop();
  await stop();
  writeFileSync(join(folder, 'club.sqlite'), 'no database at all, but long enough to be taken for a damaged one');
  const again = await start({ folder, port });
  expect(again.url).toBe(url);
  expect((await again.call('safety.status')).trouble).toBeTruthy();
});

test('the secret’s file is private and in no backup, and an emptied one gives a new address', async () => {
  const { folder, port, url, call, stop } = await start();
  const file = join(folder, 'browser-secret');
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(Buffer.from((await call('safety.backUp')).bytes).includes(readFileSync(file))).toBe(false);
  await stop();
  writeFileSync(file, '');
  chmodSync(file, 0o644);
  expect((await start({ folder, port })).url).not.toBe(url);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test('a foreign Origin or Host gets no write, no proof and no events', async () => {
  const { addAnna, askProof, listen, call, port, url } = await start();
  const rebound = `club.example:${port}`;
  const foreign = [
    { origin: 'https://club.example' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { host: rebound, origin: `http://${rebound}` },
    { host: `localhost.example:${port}`, origin: `http://localhost.example:${port}` },
  ];
  for (const headers of foreign) {
    expect(await addAnna(headers)).toEqual([403, 'foreign-page']);
    expect((await askProof(headers)).status).toBe(403);
    expect(String((await once(listen(headers.origin), 'error'))[0])).toContain('403');
  }
  expect(await addAnna({ origin: null })).toEqual([403, 'foreign-page']);
  expect((await rawRequest(url, { headers: { host: rebound } })).status).toBe(403);
  expect(await call('players.list')).toEqual([]);
});

test('an oversized or unreadable body is refused, and the host goes on', async () => {
  const { addAnna } = await start();
  const size = inputLimit('players.add') + 1;
  expect(await addAnna({ 'content-length': String(size) }, new Uint8Array(1))).toEqual([413, 'too-large']);
  expect(await addAnna({ 'transfer-encoding': 'chunked' }, new Uint8Array(size))).toEqual([413, 'too-large']);
  expect(await addAnna({}, '{"name": "Anna"}')).toEqual([400, 'unreadable-request']);
  expect(await addAnna()).toEqual([200, undefined]);
});

test('no path leads outside the app’s files', async () => {
  const { url, folder } = await start();
  const outside = [
    '/../club.sqlite',
    '/..%2fclub.sqlite',
    '/%2e%2e/club.sqlite',
    '/..%5cclub.sqlite',
    '/..%2fpages-private/notes.txt',
  ];
  const fromAssets = ['/assets/../../club.sqlite', '/assets/..%2f..%2fclub.sqlite', '/assets/..%2findex.html'];
  for (const path of [
    ...outside,
    ...fromAssets,
    `/${encodeURIComponent(join(folder, 'club.sqlite'))}`,
    '/index.html%00',
    '/%',
  ]) {
    // The HTTP adapter turns some of them away before they reach the files.
    expect((await rawRequest(url, { path })).status, path).toBeOneOf([400, 403, 404]);
  }
  const { status, headers } = await rawRequest(url);
  expect([status, headers['content-type']]).toEqual([200, 'text/html; charset=utf-8']);
  expect(String((await rawRequest(url, { path: '/assets/app.js' })).bytes)).toBe('start()');
  expect(headers['content-security-policy']).toContain("default-src 'none'");
});

test('bytes cross both ways: a backup of one club restores another', async () => {
  const [from, to] = [await start(), await start()];
  await from.addAnna();
  await to.call('safety.restore', { bytes: (await from.call('safety.backUp')).bytes });
  expect(await to.call('players.list')).toMatchObject([{ name: 'Anna' }]);
});

test('a port that is taken is named', async () => {
  const { port } = await start();
  await expect(startBrowserHost({ folder: scratchFolder(), port: Number(port) })).rejects.toThrow(
    `Port ${port} is already in use by another program.`,
  );
});
